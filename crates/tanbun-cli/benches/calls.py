"""For compare.py: prints the seconds that the Python package takes on a file's lines, once they are in a list."""

import sys
import time
from collections.abc import Callable, Sized
from pathlib import Path


def main(packages: str, path: str, call: str) -> None:
    sys.path.insert(0, packages)
    import tanbun

    lines = Path(path).read_text(encoding="utf-8").split("\n")
    start = time.perf_counter()
    splitter = tanbun.Splitter(threads=1)
    calls: dict[str, Callable[[], Sized]] = {
        "rewrite": lambda: splitter.rewrite(lines),
        "split": lambda: splitter.split(lines),
        "translate": lambda: splitter.translate(lines, list),
        "each": lambda: [splitter.rewrite(line) for line in lines],
    }
    results = calls[call]()
    print(time.perf_counter() - start)
    assert len(results) == len(lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
