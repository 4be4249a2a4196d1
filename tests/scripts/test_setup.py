"""serve.py and the set-up steps behind it."""

import contextlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
import unittest
import urllib.request
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from tools.setup import emscripten, sources, steps  # noqa: E402


class Setup(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        quiet = contextlib.redirect_stdout(io.StringIO())
        quiet.__enter__()
        self.addCleanup(quiet.__exit__, None, None, None)

    def test_an_interrupted_step_starts_again_from_nothing(self):
        target = self.folder / "tool"

        def interrupted(folder):
            folder.mkdir()
            (folder / "half").touch()
            raise KeyboardInterrupt

        with self.assertRaises(KeyboardInterrupt):
            steps.once(target, "1", interrupted)
        install = mock.Mock(side_effect=Path.mkdir)
        for version in ("1", "1", "2"):
            steps.once(target, version, install)
        self.assertEqual(install.call_count, 2)
        self.assertFalse((target / "half").exists())

    def test_a_failed_command_gives_its_output_and_advice(self):
        with self.assertRaisesRegex(steps.SetupError, r"(?s)out of luck.*Trying failed. Mend it"):
            steps.run("Trying", [sys.executable, "-c", "exit('out of luck')"], "Mend it.")

    def test_an_upstream_archive_unpacks_without_its_links(self):
        archive = self.folder / "library.tar.gz"
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(__file__, "library-1.0/include/library.h")
            link = tarfile.TarInfo("library-1.0/dangling")
            link.type, link.linkname = tarfile.SYMTYPE, "nowhere"
            tar.addfile(link)
        with mock.patch("tools.setup.debian.is_host", return_value=False):
            sources.install(
                sources.Library("library", "", "", archive.as_uri()), self.folder / "out"
            )
            with self.assertRaisesRegex(steps.SetupError, "Could not download .*missing"):
                sources.install(
                    sources.Library("", "", "", archive.as_uri() + "-missing"), self.folder
                )
        self.assertEqual(
            [path.name for path in (self.folder / "out").rglob("*")], ["include", "library.h"]
        )

    def test_only_a_recent_emcc_is_used(self):
        emcc = self.folder / "emcc"
        for version, recent in (("3.1.6", False), ("4.0.12", True)):
            emcc.write_text(f"#!/bin/sh\necho 'emcc (Emscripten) {version}'\n")
            emcc.chmod(0o755)
            found = emscripten.is_recent(
                "emcc", emscripten.OLDEST_EMSCRIPTEN, {"PATH": str(self.folder)}
            )
            self.assertEqual(found, recent)


class Serve(unittest.TestCase):
    def test_serves_dist_on_loopback_and_explains_a_busy_port(self):
        command = [sys.executable, ROOT / "serve.py", "--port"]
        with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True) as server:
            try:
                line = next(line for line in server.stdout if "http://" in line)
                address, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", line).groups()
                with urllib.request.urlopen(address) as page:
                    self.assertIn(b"<raster-lab", page.read())
                with urllib.request.urlopen(address + "NOTICES.txt") as notices:
                    text = notices.read().decode()
                for holder in ("Sam Lantinga", "Recep Aslantas", "Sean Barrett"):
                    self.assertIn(holder, text)
                second = subprocess.run([*command, port], capture_output=True, text=True)
                self.assertIn("Pick another with --port", second.stderr)
            finally:
                server.terminate()
