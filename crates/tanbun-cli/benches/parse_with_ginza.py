"""For compare.py: prints the seconds that GiNZA takes to parse a file's lines, once its model is loaded."""

import importlib
import sys
import time
from pathlib import Path


def main(path: str) -> None:
    # Splitting needs its dependencies, but not its named entities.
    parser = importlib.import_module("spacy").load("ja_ginza", disable=["ner"])
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    start = time.perf_counter()
    parsed = list(parser.pipe(lines, batch_size=64))
    print(time.perf_counter() - start)
    assert len(parsed) == len(lines)


if __name__ == "__main__":
    main(sys.argv[1])
