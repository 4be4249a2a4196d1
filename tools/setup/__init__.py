"""Finds or installs what the build and the tests need, inside the ignored .toolchain folder."""
