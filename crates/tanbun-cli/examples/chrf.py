"""Measures what tanbun does for a translator: chrF on the lines that it changes, with a paired bootstrap test.

Both sides send one sentence at a time, so the difference is that of tanbun's changes alone.
Needs `pip install sacrebleu`. It also takes the options of `tanbun translate`.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from sacrebleu.metrics.chrf import CHRF
from sacrebleu.significance import PairedTest, Result

# Resampling fewer lines than this mostly draws the same sample again, and makes any difference look certain.
MIN_LINES = 20

# These options say how to read the source, and these concern only the translator. The rest decide the cuts.
READING = ["--encoding", "--input", "--column", "--field", "--element"]
TRANSLATING = ["--joiner", "--cache", "--service", "--to", "--url", "--service-model", "--context"]
TRANSLATING += ["--concurrency", "--batch-size", "--timeout", "--retries"]


def run(command: list[str], field: str, lines: Sequence[str] = ()) -> list[str]:
    """One field of each line that tanbun writes as JSON."""
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run([command[0], "--format=jsonl", *command[1:]], input=text.encode(), stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(done.returncode)
    return [json.loads(line)[field] for line in done.stdout.splitlines()]


def read(tanbun: str, path: Path, options: list[str]) -> list[str]:
    """With nothing cut, tanbun only decodes, and so reads every kind of file."""
    return run([tanbun, "translate", "--no-split", *options, str(path.absolute()), "--", "cat"], "text")


def compare(without: list[str], with_tanbun: list[str], references: list[str]) -> None:
    systems: list[tuple[str, Sequence[str]]] = [("without tanbun", without), ("with tanbun", with_tanbun)]
    _, columns = PairedTest(systems, {"chrF": CHRF()}, [references], test_type="bs", n_samples=1000)()
    before, after = (cell for column in columns.values() for cell in column if isinstance(cell, Result))
    differing = sum(one != other for one, other in zip(without, with_tanbun, strict=True))
    for (name, _), result in zip(systems, (before, after), strict=True):
        print(f"chrF {name:14} {result.score:6.2f}" + (f" ± {result.ci:.2f}" if differing >= MIN_LINES else ""))
    if differing < MIN_LINES:
        verdict = f"not tested: that needs {MIN_LINES} lines whose translations differ, not {differing}"
    else:
        # sacrebleu gives two systems of equal score its smallest p.
        verdict = f"p = {after.p_value if after.score != before.score else 1:.3f} by paired bootstrap"
    print(f"difference {after.score - before.score:+.2f}, {verdict}")


def parser() -> argparse.ArgumentParser:
    usage = "%(prog)s SOURCE REFERENCE [OPTIONS] (--service NAME --to LANGUAGE | -- COMMAND...)"
    parser = argparse.ArgumentParser(usage=usage, description=__doc__, allow_abbrev=False)
    parser.add_argument("source", type=Path, help="Japanese text")
    parser.add_argument("reference", type=Path, help="its translation, line for line")
    parser.add_argument("--reference-encoding", default="utf-8", metavar="NAME", help="--encoding is the source's")
    parser.add_argument("--tanbun", default="tanbun", metavar="PATH", help="the program, if it is not on the PATH")
    for option in READING + TRANSLATING:
        parser.add_argument(option, dest=option, action="append", default=[], help=argparse.SUPPRESS)
    return parser


def given(args: argparse.Namespace, options: list[str]) -> list[str]:
    return [f"{option}={value}" for option in options for value in getattr(args, option)]


def main() -> None:
    dashes = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    args, cutting = parser().parse_known_args(sys.argv[1:dashes])
    if not sys.argv[dashes + 1 :] and not given(args, ["--service"]):
        parser().error("name the translator with --service, or after --")
    translator = given(args, TRANSLATING) + sys.argv[dashes:]

    sources = read(args.tanbun, args.source, given(args, READING))
    references = read(args.tanbun, args.reference, ["--encoding", args.reference_encoding])
    if len(sources) != len(references):
        sys.exit(f"{args.source} has {len(sources)} lines, but {args.reference} has {len(references)}")
    rewritten = run([args.tanbun, *cutting], "text", sources)
    changed = [index for index, source in enumerate(sources) if rewritten[index] != source]
    print(f"{len(changed)} of {len(sources)} lines changed", flush=True)
    if not changed:
        return

    # A line's context is the lines before it, changed or not.
    sent = range(len(sources)) if given(args, ["--context"]) else changed
    lines = [sources[index] for index in sent]
    sides = []
    for side in (["--no-split"], []):
        translations = run([args.tanbun, "translate", *side, *cutting, *translator], "translation", lines)
        by_index = dict(zip(sent, translations, strict=True))
        sides.append([by_index[index] for index in changed])
    compare(sides[0], sides[1], [references[index] for index in changed])


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
