"""Private environments of conda-forge packages."""

import shutil
from pathlib import Path

from .steps import TOOLCHAIN, once, run


def find() -> str | None:
    """Returns the path of a conda tool, if there is one."""
    return next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)


def environment(tool: str, name: str, packages: list[str]) -> Path:
    """Returns the prefix of an environment that holds these packages."""

    def install(prefix: Path) -> None:
        channel = ["--override-channels", "--channel", "conda-forge"]
        run(
            f"Installing {', '.join(packages)}",
            [tool, "create", "--yes", "--prefix", prefix, *channel, *packages],
        )

    return once(TOOLCHAIN / name, " ".join(packages), install)
