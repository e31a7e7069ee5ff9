"""Prints new sentences for a teacher to label: the first clauses of one sentence, then the last of its neighbour."""

import argparse
import json
import random
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

CLAUSE_END = re.compile("(?:[しりれけきいめえみび]|[ただるい]が|ため|ほか|ものの|して|もので)、")


def clause_ends(sentence: str) -> list[int]:
    def is_outside_brackets(end: int) -> bool:
        return all(sentence.count(left, 0, end) == sentence.count(right, 0, end) for left, right in ("「」", "()"))

    return [found.end() for found in CLAUSE_END.finditer(sentence) if is_outside_brackets(found.end())]


def recombine(sentences: list[str]) -> Iterator[str]:
    for pair in pairwise(sentences):
        for first, second in (pair, pair[::-1]):
            if clause_ends(first):
                head = first[: random.choice(clause_ends(first))]
                tail = second[random.choice(clause_ends(second) or [0]) :]
                # A source such as 警察によると belongs at a sentence's head.
                if len(head + tail) < 115 and "によ" not in tail[:14]:
                    yield head + tail


def lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split("\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("raw", type=Path, help="one sentence a line, and a blank line between articles")
    parser.add_argument("exclude", type=Path, nargs="*", help="labelled sentences that are kept for scoring")
    parser.add_argument("--count", type=int, default=7000)
    args = parser.parse_args()
    random.seed(0)
    held = {json.loads(row)["text"] for path in args.exclude for row in lines(path) if row}

    def is_usable(line: str) -> bool:
        return line.count("。") == 1 and line.endswith("。") and len(line) < 150 and line not in held

    articles = args.raw.read_text(encoding="utf-8").split("\n\n")
    made = [new for article in articles for new in recombine(list(filter(is_usable, article.split("\n"))))]
    random.shuffle(made)
    print(*made[: args.count], sep="\n")


if __name__ == "__main__":
    main()
