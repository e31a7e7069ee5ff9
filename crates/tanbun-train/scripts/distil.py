"""Makes the built-in model from the corpora, with `tanbun` and `tanbun-train` on the PATH.

Run it again after a stop, and it goes on where it was.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from texts import read

SCRIPTS = Path(__file__).resolve().parent
ROOT = SCRIPTS.parents[2]
# The teacher answers a random draw first, and then the sentences of a wider draw that still leave a model in doubt.
FIRST_DRAW, SECOND_DRAW = "25000", "50000"

Word = str | Path


def step(made: Path, *command: Word, prints: bool = False) -> None:
    """Runs a command unless it has finished before. If it `prints`, its output is the file that it makes."""
    done = made.with_name(made.name + ".done")
    if done.exists():
        return
    print(f"making {made}", file=sys.stderr)
    if prints:
        with made.open("wb") as out:
            subprocess.run(command, check=True, stdout=out)
    else:
        subprocess.run(command, check=True)
    done.touch()


def each(option: str, paths: list[Path]) -> list[Word]:
    return [word for path in paths for word in (option, path)]


def script(name: str) -> list[Word]:
    return [sys.executable, SCRIPTS / name]


def distil(corpora: Path, work: Path, written: Path) -> Path:
    labelled = [corpora / "news/train.jsonl", corpora / "news/hard.jsonl", written]
    held = [corpora / f"news/{name}.jsonl" for name in ("dev", "test", "press")]
    held.append(ROOT / "fixtures/written-test.jsonl")
    news = [corpora / "raw/wikinews.txt", corpora / "open/alt-news.txt.xz"]
    other = sorted(set((corpora / "open").glob("*.xz")) - set(news))
    teacher, answers, counted = work / "teacher.pt", work / "answers.jsonl", work / "counted.txt"
    counted.write_text("\n".join(map(read, news + other)), encoding="utf-8")
    data = [*labelled, "--extra", corpora / "wac/train.jsonl", "--answers", answers, *each("--exclude", held)]

    def draw(name: str, *options: Word) -> Path:
        sources: list[Word] = ["--news", *news, written, "--other", *other, "--exclude", *held]
        step(work / name, *script("texts.py"), *sources, *options, prints=True)
        return work / name

    def learn(texts: Path, folder: Path) -> Path:
        folder.mkdir(exist_ok=True)
        questions, lessons = folder / "questions.jsonl", folder / "lessons.jsonl"
        reader, model = folder / "reader.json", folder / "news.tanbun"
        step(questions, "tanbun-train", "ask", *labelled, "--raw", texts, prints=True)
        step(teacher, *script("teacher.py"), questions, teacher)
        step(folder / "answers", *script("teacher.py"), questions, teacher, "--answers", answers)
        step(lessons, "tanbun-train", "lessons", *data, prints=True)
        step(reader, *script("reader.py"), lessons, reader)
        step(model, "tanbun-train", "train", *data, "--raw", counted, "--reader", reader, "--out", model)
        return model

    first = learn(
        draw("first.txt", "--per-file", FIRST_DRAW, "--vary", ROOT / "fixtures/written-contrasts.txt"), work / "first"
    )
    wider = draw("wider.txt", "--per-file", SECOND_DRAW, "--seed", "1")
    step(work / "doubts.txt", *script("doubts.py"), wider, first, prints=True)
    return learn(work / "doubts.txt", work / "second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds news/, wac/, raw/ and open/")
    parser.add_argument("work", type=Path, help="a folder outside the repository, for checkpoints")
    parser.add_argument("--written", type=Path, default=ROOT / "fixtures/written-train.jsonl", help="our own labels")
    parser.add_argument("--out", type=Path, default=ROOT / "dictionaries/tables/models/news.tanbun")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(distil(args.corpora, args.work, args.written), args.out)


if __name__ == "__main__":
    main()
