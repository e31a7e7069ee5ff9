"""For compare.py: runs commands on chosen cores, and times them against each other."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

CORES = sorted(os.sched_getaffinity(0))

Words = list[str | Path]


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
