"""Times every interface beside MeCab, bare lindera and GiNZA, and prints Markdown tables.

Needs Linux, with Debian's mecab, mecab-ipadic-utf8 and time. It builds what it times, and then runs for minutes.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from corpora import documents, read, sample, write
from timing import CORES, Job, Words, typical

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RELEASE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
TANBUN, TRAINER, PROBE, PACKAGES = (RELEASE / name for name in ("tanbun", "tanbun-train", "examples/probe", "python"))
# MeCab's default buffer would break a long line up.
MECAB = ["mecab", "--input-buffer-size", "5000000"]
FILTER: Words = [TANBUN, "--threads", "1"]

# How much of a corpus is used. There are many interfaces, and each also runs on ten times as much.
CORPUS_MEGABYTES = 6.0
INTERFACE_MEGABYTES = 1.0
GINZA_MEGABYTES = 0.05


def table(title: str, header: str, rows: Iterable[str]) -> None:
    print(f"\n## {title}\n\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {row} |", flush=True)


def megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def overall(lines: list[str], ginza: str | None, runs: int) -> Iterable[str]:
    path, tenfold = write("corpus.txt", lines), write("corpus-10.txt", lines * 10)
    one_thread, two_threads = Job([*FILTER, path]), Job([TANBUN, "--threads", "2", path], cores=2)
    others = [Job([*MECAB, path]), Job([PROBE, "lindera", path]), Job([*FILTER, "--model", "fast", path])]
    one, two, mecab, lindera, fast = typical([one_thread, two_threads, *others], runs)
    size = megabytes(path)
    yield f"MeCab, which only tokenises | {size / mecab:.1f} MB/s, on {size:.1f} MB"
    for name, took in {"the default model": one, "`--model fast`": fast, "bare lindera": lindera}.items():
        yield f"{name}, on one thread | {size / took:.1f} MB/s, {mecab / took:.2f}× MeCab's speed"
    if ginza:
        few = write("few.txt", sample(lines, GINZA_MEGABYTES))
        speed = megabytes(few) / Job([ginza, HERE / "parse_with_ginza.py", few], prints_seconds=True).seconds()
        lead = f"the default model is {size / one / speed:.0f}× as fast"
        yield f"GiNZA, on {megabytes(few):.2f} MB | {speed:.4f} MB/s; {lead}"
    same = "the same" if two_threads.output().stdout == one_thread.output().stdout else "OTHER"
    yield f"`--threads 2` | {one / two:.2f}× one thread, {same} bytes"

    line = write("one.txt", [next((line for line in lines if len(line) >= 80), lines[0])])
    mecab, start = typical([Job(["mecab", line], cores=2), Job([TANBUN, line], cores=2)], 10 * runs)
    yield f"start to first line | {start * 1e3:.1f} ms, {start / mecab:.2f}× MeCab's"
    _, p99 = map(float, Job([PROBE, "latency", path]).output().stdout.split())
    yield f"one sentence through the library | 99th percentile {p99:.3f} ms"
    small, large = (Job([TANBUN, it], cores=len(CORES)).peak_mib() for it in (path, tenfold))
    yield f"peak memory | {small:.0f} MiB, and {large:.0f} on 10×"


def interface_jobs(stem: str, lines: list[str], names: Path, mock: str) -> dict[str, Job]:
    path = write(f"{stem}.txt", lines)
    jobs = {"the plain filter": Job([*FILTER, path])}
    for kind, arguments in documents(stem, lines).items():
        jobs[f"`--input {kind}`"] = Job([*FILTER, "--input", kind, *arguments])
    jobs["`translate -- cat`"] = Job([*FILTER, "translate", path, "--", "cat"])
    for service in ("deepl", "libretranslate", "openai"):
        options = ["--service", service, "--url", mock, "--service-model", "mock", "--to", "en"]
        jobs[f"`translate --service {service}`"] = Job([*FILTER, "translate", path, *options])
    for call in ("rewrite", "split", "translate", "each"):
        name = "one call a line" if call == "each" else f"`{call}` on a list"
        jobs[f"Python, {name}"] = Job([sys.executable, HERE / "calls.py", PACKAGES, path, call], prints_seconds=True)
    for option in ("--format jsonl", "--format jsonl --explain", "--format html"):
        jobs[f"`{option}`"] = Job([*FILTER, *option.split(), path])
    jobs[f"`--user-dict`, {len(read(names))} names"] = Job([*FILTER, "--user-dict", names, path])
    jobs["all the text as one line"] = Job([*FILTER, write(f"{stem}-line.txt", ["".join(lines)])])
    return jobs


@contextmanager
def mock_service() -> Iterator[str]:
    """Its address. It has the first core, and the jobs have the last."""
    os.sched_setaffinity(0, CORES[:1])
    with subprocess.Popen([PROBE, "mock"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as mock:
        assert mock.stdout
        yield mock.stdout.readline().strip()


def interfaces(lines: list[str], runs: int) -> Iterable[str]:
    names = write("names.txt", sorted(set(re.findall("[ァ-ヶ][ァ-ヶー]{4,20}", "\n".join(lines))))[:1000])
    lines = sample(lines, INTERFACE_MEGABYTES)
    with mock_service() as mock:
        jobs, large = interface_jobs("small", lines, names, mock), interface_jobs("large", lines * 10, names, mock)
        times = typical(list(jobs.values()), runs)
        for name, took in zip(jobs, times, strict=True):
            yield f"{name} | {took:.3f} | {took / times[0] - 1:+.0%} | {large[name].seconds() / took:.1f}×"


def training(path: Path) -> Iterable[str]:
    rows = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    for part in (rows[::10], rows):
        job = Job([TRAINER, "train", write("train.jsonl", part), "--out", "model.tanbun"], cores=len(CORES))
        yield f"{len(part)} | {job.seconds():.2f}"


def build() -> None:
    pip: Words = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", PACKAGES]
    subprocess.run(["cargo", "build", "--release", "--bins", "--examples"], cwd=ROOT, check=True)
    subprocess.run([*pip, "./crates/tanbun-python"], cwd=ROOT, check=True, stdout=sys.stderr)


def has_ginza(python: str) -> bool:
    found = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('ja_ginza'))"
    return subprocess.run([python, "-c", found]).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    corpus = (
        "a file or folder of text, plain or .xz, or of JSON lines with a text field; the first times the interfaces"
    )
    parser.add_argument("corpora", type=os.path.abspath, nargs="+", help=corpus)
    parser.add_argument("--ginza", type=os.path.abspath, default=sys.executable, help="a Python that has ja_ginza")
    parser.add_argument("--train", type=os.path.abspath, metavar="FILE", help="labelled sentences, to time training")
    parser.add_argument("--runs", type=int, default=5, help="runs of each job, of which the median counts (default 5)")
    parser.add_argument("--no-build", action="store_true", help="time what an earlier run has built")
    args = parser.parse_args()
    if missing := [program for program in ("cargo", "mecab", "time") if not shutil.which(program)]:
        sys.exit(f"not installed: {', '.join(missing)}")
    corpora = {path.name: sample(read(path), CORPUS_MEGABYTES) for path in map(Path, args.corpora)}
    if not args.no_build:
        build()

    ginza = args.ginza if has_ginza(args.ginza) else None
    os.environ.pop("TANBUN_API_KEY", None)
    processor = re.findall("model name.*: (.*)", Path("/proc/cpuinfo").read_text()) or [platform.machine()]
    print(f"{processor[0]}, {len(CORES)} cores, load {os.getloadavg()[0]:.1f}.")
    print(f"Wall-clock time, the median of {args.runs} runs; one run on 10×, and of GiNZA if it is installed.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name, lines in corpora.items():
            table(name, "what | measured", overall(lines, ginza, args.runs))
        header = "interface, on one core | seconds | time over the filter | time on 10×"
        table("Interfaces", header, interfaces(next(iter(corpora.values())), args.runs))
        if args.train:
            table("Training", "sentences | seconds", training(Path(args.train)))


if __name__ == "__main__":
    main()
