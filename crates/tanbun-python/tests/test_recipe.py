"""The Dask recipe in the docs, on files that are empty, oddly named or oddly ended."""

import re
import subprocess
import sys
from pathlib import Path

import tanbun

ROOT = Path(__file__).resolve().parents[3]


def test_each_file_keeps_its_name_and_its_lines(tmp_path):
    news = (ROOT / "fixtures/news.ja").read_text(encoding="utf-8")
    texts = {"empty.txt": "", "朝刊 1.txt": news.rstrip(), "windows.txt": news.replace("\n", "\r\n")}
    (tmp_path / "corpus").mkdir()
    for name, text in texts.items():
        (tmp_path / "corpus" / name).write_bytes(text.encode())
    [recipe] = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.M | re.S)
    (tmp_path / "recipe.py").write_text(recipe, encoding="utf-8")
    subprocess.run([sys.executable, "recipe.py"], cwd=tmp_path, check=True, timeout=300)
    written = {path.name: path.read_bytes().decode() for path in (tmp_path / "split").iterdir()}
    assert written == {name: tanbun.Splitter().rewrite(text) for name, text in texts.items()}
