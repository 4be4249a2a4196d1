"""Source archives and system packages from the machine's own Debian mirror."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from .steps import TOOLCHAIN, SetupError, once, run

SUITE = "trixie"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def is_host() -> bool:
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def mirror() -> str:
    """The main archive in apt's configuration: the first source with a release's plain name."""
    query = [
        "apt-get",
        "indextargets",
        "--no-release-info",
        "--format",
        "$(RELEASE) $(COMPONENT) $(REPO_URI)",
    ]
    releases = (
        platform.freedesktop_os_release().get("VERSION_CODENAME"),
        "stable",
        "testing",
        "sid",
    )
    for line in subprocess.check_output(query, text=True).splitlines():
        release, component, address = line.split(" ", 2)
        if release in releases and component == "main":
            return address
    raise SetupError("apt knows no Debian mirror. Add one to /etc/apt/sources.list.")


def private_apt(folder: Path) -> list[str]:
    """apt-get with its own source list and state: it needs no root and changes nothing else."""
    return [
        "apt-get",
        f"-oDir::Etc::SourceList={folder}/sources.list",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={folder}/lists",
        f"-oDir::Cache={folder}/cache",
        "-oAPT::Update::Error-Mode=any",
    ]


def read_index(folder: Path) -> None:
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "cache").mkdir()
    (folder / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {mirror()} {SUITE} main\n")
    run("Reading Debian's source index", [*private_apt(folder), "update"])


def source(package: str, version: str, folder: Path) -> Path:
    """Downloads the upstream archive of a source package into a folder."""
    state = TOOLCHAIN / "apt"
    run(
        f"Downloading {package} {version}",
        [*private_apt(once(state, SUITE, read_index)), "source", "--download-only", package],
        f"Check the network connection, delete {state} and run the same command again.",
        cwd=folder,
    )
    for archive in folder.glob(f"{package}_{version}.orig.tar.?z"):
        return archive
    raise SetupError(f"Debian {SUITE} no longer has {package} {version}: update the pin.")


def install(packages: list[str]) -> None:
    """Installs those of these system packages that are missing."""
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    missing = [package for package in packages if f"{package} installed" not in states]
    if not missing:
        return
    advice = f"Install them with: sudo apt-get install {' '.join(missing)}"
    if os.geteuid() != 0 and not shutil.which("sudo"):
        raise SetupError(f"Some system packages are missing. {advice}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.geteuid() != 0:
        apt = ["sudo", "--non-interactive", *apt]
    run("Reading Debian's package index", [*apt, "update"], advice)
    run(
        f"Installing {', '.join(missing)}",
        [*apt, "install", "--yes", "--no-install-recommends", *missing],
        advice,
    )
