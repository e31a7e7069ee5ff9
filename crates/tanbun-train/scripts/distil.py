"""Makes the built-in model from the corpora. Run it again after a stop, and it goes on where it was."""

import argparse
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

from texts import read

SCRIPTS = Path(__file__).resolve().parent
ROOT = SCRIPTS.parents[2]
# How many unlabelled sentences the teacher answers.
ANSWERS = 120_000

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


def distil(corpora: Path, work: Path, trainer: Word) -> Path:
    def script(name: str) -> list[Word]:
        return [sys.executable, SCRIPTS / name]

    written = ROOT / "fixtures/written-train.jsonl"
    labelled = [corpora / "news/train.jsonl", corpora / "news/hard.jsonl", written]
    held = [*(corpora / f"news/{name}.jsonl" for name in ("dev", "test", "press")), ROOT / "fixtures/written-test.jsonl"]
    news = [corpora / "raw/wikinews.txt", corpora / "open/alt-news.txt.xz"]
    other = sorted(set((corpora / "open").glob("*.xz")) - set(news))
    texts, chosen, counted = work / "texts.txt", work / "unlabelled.jsonl", work / "counted.txt"
    questions, teacher, answers = work / "questions.jsonl", work / "teacher.pt", work / "answers.jsonl"
    lessons, reader, model = work / "lessons.jsonl", work / "reader.json", work / "news.tanbun"

    step(texts, *script("texts.py"), "--news", *news, written, "--other", *other, "--exclude", *held, prints=True)
    step(questions, trainer, "ask", *labelled, "--raw", texts, prints=True)
    step(teacher, *script("teacher.py"), questions, teacher)
    with questions.open(encoding="utf-8") as rows:
        chosen.write_text("".join(islice((row for row in rows if '"right"' not in row), ANSWERS)), encoding="utf-8")
    step(answers, *script("teacher.py"), chosen, teacher, "--answers", answers)

    counted.write_text("\n".join(map(read, news + other)), encoding="utf-8")
    data = [*labelled, "--extra", corpora / "wac/train.jsonl", "--answers", answers, *each("--exclude", held)]
    step(lessons, trainer, "lessons", *data, prints=True)
    step(reader, *script("reader.py"), lessons, reader)
    step(model, trainer, "train", *data, "--raw", counted, "--reader", reader, "--out", model)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds news/, wac/, raw/ and open/")
    parser.add_argument("work", type=Path, help="a folder outside the repository, for checkpoints")
    parser.add_argument("--trainer", default="tanbun-train", help="the program, if it is not on the PATH")
    parser.add_argument("--out", type=Path, default=ROOT / "dictionaries/tables/models/news.tanbun")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(distil(args.corpora, args.work, args.trainer), args.out)


if __name__ == "__main__":
    main()
