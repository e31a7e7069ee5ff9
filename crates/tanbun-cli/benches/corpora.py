"""For compare.py: reads a corpus, and writes it in each input format."""

import csv
import json
import lzma
import math
from collections.abc import Iterable
from html import escape
from pathlib import Path

from timing import Words


def read(path: Path) -> list[str]:
    """The lines of a text file, plain or .xz; of the text fields in JSON lines; or of all the files in a folder."""
    if path.is_dir():
        return [line for file in sorted(path.iterdir()) for line in read(file)]
    content = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    lines = content.decode().removesuffix("\n").split("\n")
    return [json.loads(line)["text"] for line in lines] if ".jsonl" in path.suffixes else lines


def sample(lines: list[str], megabytes: float) -> list[str]:
    """Evenly spaced lines, of about this size at most."""
    return lines[:: max(1, math.ceil(sum(len(line.encode()) + 1 for line in lines) / 1e6 / megabytes))]


def write(name: str, lines: Iterable[str]) -> Path:
    Path(name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return Path(name)


def write_table(name: str, lines: list[str], delimiter: str) -> Path:
    with open(name, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows((number, line, "A note.") for number, line in enumerate(lines))
    return Path(name)


def documents(stem: str, lines: list[str]) -> dict[str, Words]:
    """For each --input, the arguments that read these lines in that format."""
    records = (json.dumps({"id": number, "text": line}, ensure_ascii=False) for number, line in enumerate(lines))
    paragraphs = [f"<p>{escape(line)}</p>" for line in lines]
    wrapped = ("".join(line[at : at + 40] + "\n" for at in range(0, len(line), 40)) for line in lines)
    return {
        "wrapped": [write(f"{stem}.wrapped", wrapped)],
        "tsv": ["--column", "2", write_table(f"{stem}.tsv", lines, "\t")],
        "csv": ["--column", "2", write_table(f"{stem}.csv", lines, ",")],
        "jsonl": ["--field", "text", write(f"{stem}.jsonl", records)],
        "html": [write(f"{stem}.html", ["<!doctype html><body>", *paragraphs, "</body>"])],
        "xml": [write(f"{stem}.xml", ["<news>", *paragraphs, "</news>"])],
    }
