#!/usr/bin/env python3
"""Remake juman-classes.tsv from Debian's juman-dic package."""

import re
from pathlib import Path

# The first prefix that fits a word's first category wins. Abstract nouns are the default class.
CLASSES = {
    "人工物-乗り物": "vehicle",
    "人工物-金銭": "money",
    "人工物": "artefact",
    "人": "person",
    "組織・団体": "organisation",
    "場所-施設": "facility",
    "場所": "place",
    "動物-部位": "nature",
    "動物": "animal",
    "植物": "nature",
    "自然物": "nature",
    "数量": "measure",
    "時間": "time",
}
ENTRY = re.compile(r"\(見出し語 (.*?)\)\(意味情報 .*カテゴリ:([^ \";]+)")
RARE_SPELLING = re.compile(r"\([^)]*\)")


def main() -> None:
    here = Path(__file__).parent
    classes: dict[str, str] = {}
    for line in Path("/usr/share/juman/dic/ContentW.dic").read_text("utf-8").splitlines():
        if entry := ENTRY.search(line):
            name = next((c for prefix, c in CLASSES.items() if entry[2].startswith(prefix)), "")
            for word in RARE_SPELLING.sub("", entry[1]).split():
                # Spellings in hiragana alone have too many homonyms.
                if not re.fullmatch("[ぁ-ん]+", word):
                    classes.setdefault(word, name)
    rows = ["# Made by juman_classes.py. Columns: class, words."]
    for name in sorted(set(CLASSES.values())):
        words = sorted(word for word, c in classes.items() if c == name)
        rows += [f"{name}\t{' '.join(words[i : i + 30])}" for i in range(0, len(words), 30)]
    (here / "juman-classes.tsv").write_text("\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    main()
