"""Runs tanbun-train, prints a table for the docs, and draws their plots into docs/plots. Needs matplotlib."""

import argparse
import json
import math
import re
import subprocess
from pathlib import Path

from matplotlib import pyplot
from matplotlib.figure import Figure

ROOT = Path(__file__).resolve().parents[3]
# Kim and Ehara's Table 2: top-1 and top-2 on training data, then on test data.
PAPER = {
    "ratio": (85.6, 96.3, 78.9, 93.6),
    "regression": (72.8, 93.6, 74.3, 90.8),
    "scale": (85.1, 95.7, 78.9, 94.5),
    "hybrid": (85.7, 96.3, 80.7, 94.5),
}
CONFIDENCES = (0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 0.95)


def trainer(*words: str) -> str:
    cargo = ["cargo", "run", "--quiet", "--release", "--manifest-path", str(ROOT / "Cargo.toml"), "-p", "tanbun-train"]
    return subprocess.check_output([*cargo, "--", *words], text=True)


def save(figure: Figure, name: str) -> None:
    figure.tight_layout()
    figure.savefig(ROOT / "docs/plots" / name, dpi=100)


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share, in percent."""
    z = 1.96
    middle, half = hits + z * z / 2, z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return 100 * (middle - half) / (total + z * z), 100 * (middle + half) / (total + z * z)


def sign_test(one: int, other: int) -> float:
    tail: float = sum(math.comb(one + other, k) for k in range(min(one, other) + 1)) / 2 ** (one + other)
    return min(1.0, 2 * tail)


def paper(data: list[str]) -> None:
    report = json.loads(trainer("paper", *data))
    print(
        "| method | top-1 | top-2 | on training folds | paper: top-1 / top-2 | paper, training |\n" + "|---" * 6 + "|"
    )
    for method, theirs in PAPER.items():
        shares = report["table"][method]
        held = ["{:.1f} ({:.1f}–{:.1f})".format(100 * share[0] / share[1], *wilson(*share)) for share in shares[2:]]
        seen = " / ".join(f"{100 * hits / total:.1f}" for hits, total in shares[:2])
        print(f"| `{method}` | {' | '.join(held)} | {seen} | {theirs[2]} / {theirs[3]} | {theirs[0]} / {theirs[1]} |")
    predicates, (hybrid, ratio) = report["alpha"][0][1], report["discordant"]
    print(f"\n{predicates} predicates, {len(report['points']) / predicates:.1f} candidates each")
    print(f"only hybrid right: {hybrid}; only ratio right: {ratio}; p = {sign_test(hybrid, ratio):.3f}")
    print("t_d:", *(fitted["t_d"] for fitted in report["fitted"]))

    alphas = [step / (len(report["alpha"]) - 1) for step in range(len(report["alpha"]))]
    accuracy = [100 * hits / total for hits, total in report["alpha"]]
    print("α:", *(f"{alpha:.2f}={top1:.1f}" for alpha, top1 in zip(alphas, accuracy, strict=True)))
    figure, axes = pyplot.subplots(figsize=(6, 3.6))
    low, high = zip(*(wilson(*share) for share in report["alpha"]), strict=True)
    axes.fill_between(alphas, low, high, alpha=0.25)
    axes.plot(alphas, accuracy, label="here, with its 95% interval")
    axes.plot([0, 0.5, 1], [48.4, 78.9, 43.9], "o", label="the paper")
    axes.set(xlabel="α", ylabel="top-1 of method 1 (%)")
    axes.legend()
    save(figure, "alpha.png")

    figure, axes = pyplot.subplots(figsize=(6, 5))
    for subjects, name, line in ((False, "other candidates (T2)", "others"), (True, "subjects (T1)", "subjects")):
        log_p, log_q = zip(*(point[:2] for point in report["points"] if point[2] == subjects), strict=True)
        (dots,) = axes.plot(log_q, log_p, ".", markersize=3, alpha=0.3)
        fitted = report["fitted"][0][line]
        axes.axline((0, fitted["intercept"]), slope=fitted["slope"], color=dots.get_color(), label=name)
    axes.axline((0, 0), slope=1, color="grey", linestyle=":", label="p = q")
    axes.set(xlabel="log q", ylabel="log p")
    axes.legend()
    save(figure, "plane.png")


def reach(data: list[str]) -> None:
    table = trainer("evaluate", *data, "--min-confidence", ",".join(map(str, CONFIDENCES)))
    print(table, end="")
    names, _, *rows = (re.split(r" ?\| ?", line) for line in table.splitlines())
    figure, axes = pyplot.subplots(figsize=(6, 4))
    for kind in ("cut", "subject"):
        x, y = ([float(row[names.index(f"{kind}_{of}")].split()[0]) for row in rows] for of in ("recall", "precision"))
        axes.plot(x, y, "o-", label=f"{kind}s")
        for confidence, at in zip(CONFIDENCES, zip(x, y, strict=True), strict=True):
            axes.annotate(str(confidence), at, xytext=(4, 4), textcoords="offset points", fontsize=8)
    axes.set(xlabel="recall (%)", ylabel="precision (%)", title="by --min-confidence")
    axes.legend()
    save(figure, "reach.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", choices=["paper", "reach"])
    parser.add_argument(
        "data", nargs=argparse.REMAINDER, help="the files and options of `tanbun-train paper` or `evaluate`"
    )
    args = parser.parse_args()
    {"paper": paper, "reach": reach}[args.report](args.data)
