"""The command that the wheel installs."""

import os
import signal
import subprocess
import sysconfig
from pathlib import Path
from subprocess import PIPE

import pytest
import tanbun

COMMAND = Path(sysconfig.get_path("scripts")) / "tanbun"
NEWS = Path(__file__).resolve().parents[3] / "fixtures/news.ja"


def test_it_rewrites_a_file_of_any_name(tmp_path):
    path = tmp_path / os.fsdecode(b"news-\x90\xad.txt")
    path.write_bytes(NEWS.read_bytes())
    output = subprocess.check_output([COMMAND, path])
    assert output.decode() == tanbun.Splitter().rewrite(NEWS.read_text(encoding="utf-8"))
    assert output != NEWS.read_bytes()


@pytest.mark.parametrize(
    ("argument", "code", "words"), [("missing", 1, b"tanbun: missing"), ("-x", 2, b"Usage: tanbun")]
)
def test_exit_codes(argument, code, words):
    done = subprocess.run([COMMAND, argument], capture_output=True)
    assert done.returncode == code and words in done.stderr


@pytest.mark.parametrize("arguments", [[], ["translate", "--", "cat"]])
def test_ctrl_c_ends_it_at_once_and_quietly(arguments):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [COMMAND, *arguments], stdin=PIPE, stdout=PIPE, stderr=PIPE, preexec_fn=as_in_a_terminal
    ) as run:
        os.write(run.stdin.fileno(), b"rain\n")
        assert run.stdout.readline() == b"rain\n"
        run.send_signal(signal.SIGINT)
        assert (run.wait(timeout=120), run.stderr.read()) == (-signal.SIGINT, b"")


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([COMMAND], stdin=PIPE, stdout=PIPE, stderr=PIPE) as run:
        run.stdout.close()
        os.write(run.stdin.fileno(), b"rain\n")
        assert (run.wait(timeout=120), run.stderr.read()) == (0, b"")
