"""For compare.py: prints the seconds that the Python package takes on a file's lines, once they are in a list."""

import sys
import time
from pathlib import Path


def main(packages: str, path: str, call: str) -> None:
    sys.path.insert(0, packages)
    import tanbun

    lines = Path(path).read_text(encoding="utf-8").split("\n")
    start = time.perf_counter()
    splitter = tanbun.Splitter(threads=1)
    results = [splitter.rewrite(line) for line in lines] if call == "each" else getattr(splitter, call)(lines)
    print(time.perf_counter() - start)
    assert len(results) == len(lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
