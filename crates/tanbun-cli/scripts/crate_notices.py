"""Writes CRATE-NOTICES: the licence texts of the crates that are built into the command and the Python package.

Run it whenever Cargo.lock gains or loses a crate. With --check it only says whether the file is up to date.
"""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HOME = Path(__file__).resolve().parents[1]
NOTICES = HOME / "CRATE-NOTICES"
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
LICENCE_FILE = re.compile("licen[cs]e|unlicense|copying|copyright|notice", re.IGNORECASE)
ONE_OF_SEVERAL = re.compile("(un)?licen[cs]e[-_.].*(apache|mit|zlib|0bsd|isc|boost)|unlicense", re.IGNORECASE)
HEADING = """\
The tanbun command and the Python package are built with Rust's standard library (MIT or Apache-2.0) and with the
crates below, some of them only on Linux, macOS or Windows. Where a crate offers a choice of licences that includes
the MIT licence, that one is given.
"""


@dataclass
class Crate:
    name: str
    licence: str
    repository: str | None
    folder: Path

    def texts(self) -> list[str]:
        files = [path for path in self.folder.rglob("*") if path.is_file() and self.is_notice(path)]
        choices = [path for path in files if ONE_OF_SEVERAL.match(path.name) and path.parent == self.folder]
        mit = [path for path in choices if "mit" in path.name.lower()]
        if mit and " AND " not in self.licence:
            files = [path for path in files if path in mit or path not in choices]
        texts = [path.read_text(encoding="utf-8", errors="replace") for path in sorted(files)]
        holder = f"Copyright the authors of {self.repository or self.name}"
        return texts or [f"{holder}. The crate has no licence file, and declares: {self.licence}"]

    def is_notice(self, path: Path) -> bool:
        """Below the top folder lie the notices of code and data that a crate has taken in."""
        folders = set(path.relative_to(self.folder).parts[:-1])
        is_built = not folders & {"tests", "benches", "examples", ".github"}
        return is_built and bool(LICENCE_FILE.match(path.name)) and path.suffix not in (".rs", ".py", ".sh")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--all-features"], cwd=HOME, encoding="utf-8")


def built_in() -> list[Crate]:
    tree = ["tree", "--package=tanbun-python", "--edges=normal,no-proc-macro", "--prefix=none"]
    lines = cargo(*tree, *(f"--target={target}" for target in TARGETS)).splitlines()
    used = {tuple(line.split()[:2]) for line in lines}
    metadata = json.loads(cargo("metadata", "--format-version=1", *(f"--filter-platform={it}" for it in TARGETS)))
    return [
        Crate(package["name"], package["license"], package["repository"], Path(package["manifest_path"]).parent)
        for package in metadata["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in used
    ]


def notices() -> str:
    """Each text once, under the names of all the crates that have it."""
    texts: dict[str, str] = {}
    holders: dict[str, set[str]] = {}
    for crate in sorted(built_in(), key=lambda crate: crate.folder.name):
        for text in crate.texts():
            words = " ".join(text.split())
            texts.setdefault(words, "\n".join(line.rstrip() for line in text.splitlines()).strip("\n"))
            holders.setdefault(words, set()).add(crate.name)
    sections = [f"\n==== {', '.join(sorted(holders[words]))}\n\n{text}\n" for words, text in texts.items()]
    return HEADING + "".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if the file is out of date")
    if not parser.parse_args().check:
        NOTICES.write_text(notices(), encoding="utf-8", newline="\n")
    elif NOTICES.read_text(encoding="utf-8") != notices():
        sys.exit(f"{NOTICES.name} is out of date: run {Path(__file__).resolve()}")


if __name__ == "__main__":
    main()
