"""The tests of the command that need Python's tools: a browser, a terminal, sacrebleu, doctest."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def built():
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug"


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch, built):
    """A scratch folder that looks like the project's root, with the built programs on the PATH."""
    for name in ("README.md", "crates", "docs", "fixtures"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(built), prepend=os.pathsep)


@pytest.fixture
def news():
    return (ROOT / "fixtures/news.ja").read_text(encoding="utf-8")
