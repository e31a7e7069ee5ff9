"""The chrF example. `cat` is the translator, so the reference decides which side is right."""

import subprocess
import sys
from pathlib import Path


def chrf(source, reference, *rest):
    Path("source").write_text(source, encoding="utf-8")
    Path("reference").write_text(reference, encoding="utf-8")
    command = [sys.executable, "crates/tanbun-cli/examples/chrf.py", "source", "reference", *rest]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_gain_is_significant(news):
    report = chrf(news * 20, news.replace("決定し、", "決定した。政府は") * 20, "--", "cat").stdout
    assert "20 of 80 lines changed" in report
    assert "chrF with tanbun    100.00" in report
    assert "difference +" in report and "p = 0.001" in report


def test_a_loss_shows_as_one(news):
    report = chrf(news * 20, news * 20, "--", "cat").stdout
    assert "chrF without tanbun 100.00" in report and "difference -" in report


def test_options_reach_tanbun(news):
    assert chrf(news, news, "--min-length", "999", "--", "cat").stdout == "0 of 4 lines changed\n"


def test_files_that_are_not_parallel_are_refused(news):
    done = chrf(news, news * 2, "--", "cat")
    assert (done.returncode, done.stderr) == (1, "source has 4 lines, but reference has 8\n")
