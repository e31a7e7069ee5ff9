"""Runs the examples in the docs. A `...` in the expected output stands for anything."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", Path(page).read_text(encoding="utf-8"), re.M | re.S)
    assert found
    return found


@pytest.mark.parametrize(
    "page", ["README.md", "docs/cli.md", "docs/documents.md", "docs/review.md", "docs/translate.md", "docs/training.md"]
)
def test_shell(page):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.M):
        shown = subprocess.check_output(["bash", "-eo", "pipefail", "-c", command], stderr=subprocess.STDOUT).decode()
        assert re.fullmatch(".*".join(map(re.escape, expected.split("..."))), shown, re.S), f"{command}\n{shown}"


def test_python():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("docs/python.md", "pycon")), {}, "python", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


def test_dask_on_a_cluster_of_processes(news):
    Path("corpus").mkdir()
    for part in range(4):
        Path(f"corpus/{part}.txt").write_text(f"第{part}部\r二\n" + news * 500, encoding="utf-8")
    Path("recipe.py").write_text(*blocks("docs/python.md", "python"), encoding="utf-8")
    subprocess.run([sys.executable, "recipe.py"], check=True, timeout=300)
    for part in range(4):
        assert Path(f"split/{part}.txt").read_bytes() == subprocess.check_output(["tanbun", f"corpus/{part}.txt"])
