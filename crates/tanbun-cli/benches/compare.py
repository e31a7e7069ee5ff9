"""Times every interface beside MeCab and bare lindera, and prints Markdown tables.

Needs Linux, with Debian's mecab, mecab-ipadic-utf8 and time. It builds what it times.
"""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RELEASE = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
TANBUN, TRAINER, PROBE, PACKAGES = (RELEASE / name for name in ("tanbun", "tanbun-train", "examples/probe", "python"))
CORES = sorted(os.sched_getaffinity(0))
# MeCab's default buffer would break a long line up.
MECAB = ["mecab", "--input-buffer-size", "5000000"]

Words = list[str | Path]
FILTER: Words = [TANBUN, "--threads", "1"]


@dataclass
class Job:
    words: Words
    cores: int = 1
    prints_seconds: bool = False

    def output(self, before: Iterable[str] = (), keep: bool = True) -> subprocess.CompletedProcess[bytes]:
        os.sched_setaffinity(0, CORES[-self.cores :])
        stdout = subprocess.PIPE if keep else subprocess.DEVNULL
        done = subprocess.run([*before, *self.words], stdout=stdout, stderr=subprocess.PIPE)
        if done.returncode:
            sys.exit(f"{self.words} failed: {done.stderr.decode()}")
        return done

    def seconds(self) -> float:
        start = time.perf_counter()
        done = self.output(keep=self.prints_seconds)
        return float(done.stdout) if self.prints_seconds else time.perf_counter() - start

    def peak_mib(self) -> float:
        # A child of this process would inherit its peak.
        return int(self.output(["time", "-f", "%M"], keep=False).stderr.split()[-1]) / 1024


def typical(jobs: list[Job], runs: int) -> list[float]:
    """Each job's time. They take turns, and are compared within a turn, since a machine's speed drifts."""
    turns = [[job.seconds() for job in jobs] for _ in range(runs)]
    unit = median(sum(turn) for turn in turns)
    return [unit * median(turn[i] / sum(turn) for turn in turns) for i in range(len(jobs))]


def table(title: str, header: str, rows: Iterable[str]) -> None:
    print(f"\n## {title}\n\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    for row in rows:
        print(f"| {row} |", flush=True)


def read(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").removesuffix("\n").split("\n")
    return [json.loads(line)["text"] for line in lines] if path.suffix == ".jsonl" else lines


def write(name: str, lines: Iterable[str]) -> Path:
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return Path(name)


def targets(news: Path, tenfold: Path, one_line: Path, runs: int) -> Iterable[str]:
    two_threads = Job([TANBUN, "--threads", "2", news], cores=2)
    mecab, one, two = typical([Job([*MECAB, news]), Job([*FILTER, news]), two_threads], runs)
    yield f"the whole job, `--threads 1` | 1.25× MeCab's speed; goal 2× | {mecab / one:.2f}×"
    same = "the same" if two_threads.output().stdout == Job([*FILTER, news]).output().stdout else "OTHER"
    yield f"`--threads 2` | 1.7× one thread, the same bytes | {one / two:.2f}×, {same} bytes"
    mecab, start = typical([Job(["mecab", one_line], cores=2), Job([TANBUN, one_line], cores=2)], 10 * runs)
    yield f"start to first line | within 3× MeCab's | {start / mecab:.2f}× ({start * 1e3:.1f} ms, {mecab * 1e3:.1f} ms)"
    _, p99 = map(float, Job([PROBE, "latency", news]).output().stdout.split())
    yield f"one sentence through the library | 99th percentile under 0.2 ms | {p99:.3f} ms"
    small, large = (Job([TANBUN, path], cores=len(CORES)).peak_mib() for path in (news, tenfold))
    yield f"peak memory | under 100 MiB, the same on 10× | {small:.0f} MiB, and {large:.0f} on 10×"


def inputs(texts: dict[str, list[str]], runs: int) -> Iterable[str]:
    for name, lines in texts.items():
        path = write("input.txt", lines)
        tenfold = write("input-10.txt", lines * 10 if len(lines) > 1 else [lines[0] * 10])
        # MeCab refuses a line of megabytes.
        wrapped = path if len(lines) > 1 else write("wrapped.txt", [lines[0].replace("。", "。\n")])
        ours, mecab, lindera = typical(
            [Job([*FILTER, path]), Job([*MECAB, wrapped]), Job([PROBE, "lindera", path])], runs
        )
        size, growth = path.stat().st_size / 1e6, Job([*FILTER, tenfold]).seconds() / ours
        yield f"{name} | {size:.1f} | {size / ours:.1f} | {mecab / ours:.2f}× | {lindera / ours:.2f}× | {growth:.1f}×"


def interface_jobs(path: Path, names: Path) -> dict[str, Job]:
    tsv = write(f"{path.stem}.tsv", (f"{number}\t{line}\tA translation." for number, line in enumerate(read(path))))
    python: Words = [sys.executable, HERE / "calls.py", PACKAGES, path]
    return {
        "the plain filter": Job([*FILTER, path]),
        "`--format jsonl`": Job([*FILTER, "--format", "jsonl", path]),
        "`translate -- cat`": Job([*FILTER, "translate", path, "--", "cat"]),
        "`--column`": Job([*FILTER, "--column", "2", tsv]),
        "Python, `rewrite` on a list": Job([*python, "rewrite"], prints_seconds=True),
        "Python, `split` on a list": Job([*python, "split"], prints_seconds=True),
        "Python, `translate` on a list": Job([*python, "translate"], prints_seconds=True),
        "Python, one call a sentence": Job([*python, "each"], prints_seconds=True),
        "`--format jsonl --explain`": Job([*FILTER, "--format", "jsonl", "--explain", path]),
        "`--format html`": Job([*FILTER, "--format", "html", path]),
        f"`--user-dict`, {len(read(names))} names": Job([*FILTER, "--user-dict", names, path]),
    }


def interfaces(news: Path, tenfold: Path, runs: int) -> Iterable[str]:
    names = write("names.txt", sorted(set(re.findall("[ァ-ヶ][ァ-ヶー]{4,20}", "\n".join(read(news)))))[:1000])
    jobs, large = interface_jobs(news, names), interface_jobs(tenfold, names)
    mecab, *times = typical([Job([*MECAB, news]), *jobs.values()], runs)
    for name, took in zip(jobs, times, strict=True):
        growth = large[name].seconds() / took
        yield f"{name} | {took:.3f} | {took / times[0] - 1:+.0%} | {mecab / took:.2f}× | {growth:.1f}×"


def training(path: Path) -> Iterable[str]:
    rows = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    for part in (rows[::10], rows):
        job = Job([TRAINER, "train", write("train.jsonl", part), "--out", "model.tanbun"], cores=len(CORES))
        yield f"{len(part)} | {job.seconds():.2f}"


def build() -> None:
    if missing := [program for program in ("cargo", "mecab", "time") if not shutil.which(program)]:
        sys.exit(f"not installed: {', '.join(missing)}")
    pip: Words = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", PACKAGES]
    subprocess.run(["cargo", "build", "--release", "--bins", "--examples"], cwd=ROOT, check=True)
    subprocess.run([*pip, "./crates/tanbun-python"], cwd=ROOT, check=True, stdout=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=os.path.abspath, help="some megabytes of news, one sentence a line")
    parser.add_argument("others", type=os.path.abspath, nargs="*", help="more text, or JSON lines with a text field")
    parser.add_argument("--train", type=os.path.abspath, metavar="FILE", help="labelled sentences, to time training")
    parser.add_argument("--runs", type=int, default=9, help="runs of each job, of which the median counts (default 9)")
    args = parser.parse_args()
    build()

    lines = read(Path(args.news))
    long_lines = [line for line in lines if len(line) >= 80]
    texts = {Path(args.news).name: lines, "its lines of 80 characters or more": long_lines}
    texts["all of it as one line"] = ["".join(lines)]
    texts |= {f"{path.parent.name}/{path.name}": read(path) for path in map(Path, args.others)}
    processor = re.findall("model name.*: (.*)", Path("/proc/cpuinfo").read_text()) or [platform.machine()]
    print(f"{processor[0]}, {len(CORES)} cores, load {os.getloadavg()[0]:.1f}.")
    print(f"Wall-clock time, the median of {args.runs} runs; one run on 10×. Inputs and interfaces are on one core.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        news, tenfold = write("news.txt", lines), write("news-10.txt", lines * 10)
        one_line = write("one.txt", long_lines[:1])
        table("Targets", "what | target | measured", targets(news, tenfold, one_line, args.runs))
        header = "interface | seconds | time over the filter | speed over MeCab | time on 10×"
        table("Interfaces", header, interfaces(news, tenfold, args.runs))
        header = "input | MB | MB/s | speed over MeCab | speed over bare lindera | time on 10×"
        table("Inputs", header, inputs(texts, args.runs))
        if args.train:
            table("Training", "sentences | seconds", training(Path(args.train)))


if __name__ == "__main__":
    main()
