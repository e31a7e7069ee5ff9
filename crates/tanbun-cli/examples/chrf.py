"""Measures what tanbun does for a translator: chrF on the lines that it changes, with a paired bootstrap test.

Both sides send one sentence at a time, so the difference is that of the cuts and subjects alone.
Needs `pip install sacrebleu`. Options that are not listed here go to tanbun.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from sacrebleu.metrics.chrf import CHRF
from sacrebleu.significance import PairedTest, Result

# No sentence is so long, so none is cut.
WHOLE = ["--min-length", "1000000000"]


def run(command: list[str], lines: list[str] | None = None) -> list[str]:
    text = "".join(f"{line}\n" for line in lines or [])
    done = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.returncode)
    return [line.removesuffix("\r") for line in done.stdout.decode().removesuffix("\n").split("\n")]


def compare(without: list[str], with_tanbun: list[str], references: list[str]) -> None:
    systems: list[tuple[str, Sequence[str]]] = [("without tanbun", without), ("with tanbun", with_tanbun)]
    _, columns = PairedTest(systems, {"chrF": CHRF()}, [references], test_type="bs", n_samples=1000)()
    results = [cell for column in columns.values() for cell in column if isinstance(cell, Result)]
    for (name, _), result in zip(systems, results, strict=True):
        print(f"chrF {name:14} {result.score:6.2f} ± {result.ci:.2f}")
    # sacrebleu gives two equal systems its smallest p.
    p_value = results[1].p_value if without != with_tanbun else 1
    print(f"difference {results[1].score - results[0].score:+.2f}, p = {p_value:.3f} by paired bootstrap")


def main() -> None:
    usage = "%(prog)s SOURCE REFERENCE [--tanbun PATH] [TANBUN OPTIONS] -- COMMAND..."
    parser = argparse.ArgumentParser(usage=usage, description=__doc__, allow_abbrev=False)
    parser.add_argument("source", type=Path, help="Japanese text in UTF-8")
    parser.add_argument("reference", type=Path, help="its translation, line for line")
    parser.add_argument("--tanbun", default="tanbun", metavar="PATH", help="the program, if it is not on the PATH")
    dashes = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, options = parser.parse_known_args(sys.argv[1:dashes])
    if not (translator := sys.argv[dashes + 1 :]):
        parser.error("name the translator after --")

    # With nothing to cut, tanbun only decodes, and so reads every kind of file.
    sources, references = (run([args.tanbun, *WHOLE, "--", str(path)]) for path in (args.source, args.reference))
    if len(sources) != len(references):
        sys.exit(f"{args.source} has {len(sources)} lines, but {args.reference} has {len(references)}")
    rewritten = [json.loads(line)["text"] for line in run([args.tanbun, "--format", "jsonl", *options], sources)]
    changed = [index for index, source in enumerate(sources) if rewritten[index] != source]
    print(f"{len(changed)} of {len(sources)} lines changed", flush=True)
    if changed:
        lines = [sources[index] for index in changed]
        without, with_tanbun = (
            run([args.tanbun, "translate", *it, "--", *translator], lines) for it in (WHOLE, options)
        )
        compare(without, with_tanbun, [references[index] for index in changed])


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
