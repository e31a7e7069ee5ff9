"""Prints unlabelled sentences for the teacher, in random order: real ones, recombined ones, and polite ones.

Digits, commas and spaces are not varied, since tanbun folds those before any model sees them.
"""

import argparse
import json
import lzma
import random
import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

SENTENCE = re.compile(r"(?:「[^「」\n]*」|[^。\n])+。")
CLAUSE_END = re.compile("(?:[しりれけきいめえみびちぎ]|[ただるい]が|ため|ほか|ものの|して|もので)、")
SHORTEST, LONGEST = 30, 130
POLITE_SHARE = 0.15
OPENINGS = (
    "",
    "また、",
    "一方、",
    "その後、",
    "先月、",
    "12日午後、",
    "昨年の秋、",
    "この日、",
    "さらに",
    "関係者によると、",
)
# Only endings whose polite form needs no dictionary.
POLITE = {
    "ている": "ています",
    "ていた": "ていました",
    "ていない": "ていません",
    "された": "されました",
    "される": "されます",
    "られた": "られました",
    "られる": "られます",
    "なった": "なりました",
    "である": "です",
    "がある": "があります",
    "という": "ということです",
    "した": "しました",
    "する": "します",
    "述べた": "述べました",
}
PLAIN = re.compile(f"(?:{'|'.join(POLITE)})(?=が、|。$)")


def read(path: Path) -> str:
    return (lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()).decode()


def labelled(path: Path) -> list[dict[str, str]]:
    return [json.loads(row) for row in read(path).split("\n") if row]


def articles(path: Path) -> list[list[str]]:
    """The sentences of each article of a file of labels, or of each paragraph of a text."""
    if path.suffix == ".jsonl":
        return [[row["text"] for row in rows] for _, rows in groupby(labelled(path), lambda row: row.get("article"))]
    return [[found.strip() for found in SENTENCE.findall(part)] for part in read(path).split("\n\n")]


def clause_ends(sentence: str) -> list[int]:
    def is_outside_brackets(end: int) -> bool:
        pairs = [("「", "」"), ("(", ")"), ("（", "）")]
        return all(sentence.count(left, 0, end) == sentence.count(right, 0, end) for left, right in pairs)

    return [found.end() for found in CLAUSE_END.finditer(sentence) if is_outside_brackets(found.end())]


def recombine(sentences: list[str]) -> Iterator[str]:
    """The first clauses of one sentence, then the last of its neighbour."""
    for pair in pairwise(sentences):
        for first, second in (pair, pair[::-1]):
            if clause_ends(first):
                head = first[: random.choice(clause_ends(first))]
                tail = second[random.choice(clause_ends(second) or [0]) :]
                # A source such as 警察によると belongs at a sentence's head.
                if "によ" not in tail[:14]:
                    yield head + tail


def politely(sentence: str) -> str:
    polite = PLAIN.sub(lambda found: POLITE[found[0]], sentence)
    is_plain = not re.search("(?:ます|ました|です|でした)[。が]", sentence)
    return polite if is_plain and polite[-3:] != sentence[-3:] else sentence


def varied(path: Path) -> list[str]:
    """Each sentence of a small file with several openings, and politely too, so that it is seen often enough."""
    plain = [opening + sentence for sentence in read(path).split() for opening in OPENINGS]
    return list(dict.fromkeys(plain + [politely(sentence) for sentence in plain]))


def texts(news: list[Path], other: list[Path], exclude: list[Path], per_file: int) -> list[str]:
    held = {row["text"] for path in exclude for row in labelled(path)}
    chosen: list[str] = []
    for path in news + other:
        groups = [[sentence for sentence in group if sentence not in held] for group in articles(path)]
        real = [] if path.suffix == ".jsonl" else [sentence for group in groups for sentence in group]
        made = [new for group in groups for new in recombine(group)] if path in news else []
        for sentences in (real, made):
            usable = [it for it in dict.fromkeys(sentences) if SHORTEST <= len(it) <= LONGEST and "、" in it]
            chosen += random.sample(usable, min(len(usable), per_file))
    random.shuffle(chosen)
    return [politely(sentence) if random.random() < POLITE_SHARE else sentence for sentence in chosen]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--news", type=Path, nargs="*", default=[], help="text or labels, to recombine too")
    parser.add_argument("--other", type=Path, nargs="*", default=[], help="text, plain or compressed with xz")
    parser.add_argument("--exclude", type=Path, nargs="*", default=[], help="labelled sentences to leave out")
    parser.add_argument("--per-file", type=int, default=30_000, help="the most real, and recombined, sentences of one")
    parser.add_argument("--vary", type=Path, nargs="*", default=[], help="sentences to print with several openings")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    random.seed(args.seed)
    print(
        *texts(args.news, args.other, args.exclude, args.per_file),
        *(it for path in args.vary for it in varied(path)),
        sep="\n",
    )


if __name__ == "__main__":
    main()
