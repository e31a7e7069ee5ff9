"""Prints the sentences of a file about which a model is in doubt. A teacher's answers on those teach the most."""

import argparse
import json
import subprocess
from pathlib import Path

# Above this a cut is as good as sure. At 0, it is as good as ruled out.
SURE = 0.92


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path)
    parser.add_argument("model", type=Path)
    args = parser.parse_args()
    options = ["--format", "jsonl", "--min-length", "0", "--model", args.model]
    with (
        args.texts.open(encoding="utf-8", newline="\n") as texts,
        subprocess.Popen(["tanbun", *options, args.texts], stdout=subprocess.PIPE) as run,
    ):
        for text, row in zip(texts, run.stdout or [], strict=True):
            if any(0 < mark["confidence"] < SURE for mark in json.loads(row)["marks"]):
                print(text, end="")


if __name__ == "__main__":
    main()
