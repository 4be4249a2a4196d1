"""Runs set-up steps: shows their progress, and repeats any that was interrupted."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLCHAIN = ROOT / ".toolchain"

Command = Sequence[str | Path]


class SetupError(Exception):
    """Something is missing or failed. The message says what to do about it."""


def require(program: str, advice: str) -> str:
    """Returns the path of a program on PATH."""
    path = shutil.which(program)
    if path is None:
        raise SetupError(f"{program} was not found. {advice}")
    return path


def run(
    title: str,
    command: Command,
    advice: str = "Check the network connection and run the same command again.",
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
) -> None:
    """Runs a command behind one line of progress. Its output appears only if it fails."""
    print(f"{title} ", end="", flush=True)
    start = time.monotonic()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        with subprocess.Popen(
            command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        ) as process:
            while process.poll() is None:
                try:
                    process.wait(timeout=2)
                except subprocess.TimeoutExpired:
                    print(".", end="", flush=True)
        print(f" {time.monotonic() - start:.0f} s", flush=True)
        if process.returncode != 0:
            log.seek(0)
            raise SetupError(f"{log.read()[-6000:]}\n{title} failed. {advice}")


def once(folder: Path, version: str, install: Callable[[Path], None]) -> Path:
    """Makes sure that `install` has filled a folder for this version.

    The stamp is written last, so a folder left by an interrupted run is thrown away. It holds the
    folder's own path because toolchains do not survive being moved.
    """
    stamp = folder / ".installed"
    wanted = f"{version}\n{folder}\n"
    if not stamp.is_file() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        install(folder)
        stamp.write_text(wanted)
    return folder


def main(program: Callable[[], int]) -> None:
    """Runs a script's entry point, turning set-up failures into plain messages."""
    try:
        sys.exit(program())
    except SetupError as error:
        sys.exit(f"\n{error}")
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to carry on.")
        sys.exit(130)
