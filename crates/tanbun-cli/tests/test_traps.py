"""The built-in model on each trap in `fixtures/`. The output must match one pattern, and not the other."""

import csv
import re
import subprocess

import pytest


@pytest.mark.parametrize(
    ("table", "words"), [("cases.tsv", []), ("segments.tsv", ["translate", "--", "sed", "s/.*/⟦&⟧/"])]
)
def test_no_trap_catches_it(table, words):
    with open(f"fixtures/{table}", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    lines = "".join(row["input"] + "\n" for row in rows)
    output = subprocess.check_output(["tanbun", "--min-length", "0", *words], input=lines, encoding="utf-8")
    faults = [
        f"{row['kind']}: {found}"
        for row, found in zip(rows, output.splitlines(), strict=True)
        if not re.search(row["must_match"], found) or row["must_not_match"] and re.search(row["must_not_match"], found)
    ]
    assert rows and not faults
