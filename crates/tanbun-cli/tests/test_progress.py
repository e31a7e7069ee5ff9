"""The progress bar, on a real terminal."""

import contextlib
import os
import pty
import subprocess
from pathlib import Path

import pytest


def terminal_shows(*args):
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        ["tanbun", *args], stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        shown = b""
        # Linux ends a terminal's output with an error.
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


@pytest.fixture(autouse=True)
def long_file(checkout, news):
    Path("long.txt").write_text(news * 5000, encoding="utf-8")


@pytest.mark.parametrize("args", [["long.txt"], ["translate", "long.txt", "--", "cat"]])
def test_a_long_file_gets_a_bar(args):
    assert "MiB" in terminal_shows(*args)


def test_a_short_file_gets_none():
    assert terminal_shows("fixtures/news.ja") == ""


def test_a_log_gets_none():
    assert subprocess.run(["tanbun", "long.txt"], capture_output=True, check=True).stderr == b""
