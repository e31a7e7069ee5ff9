"""A translator for `tanbun translate`: a Hugging Face Marian model, one sentence a line.

Needs `pip install torch transformers sentencepiece sacremoses`. The argument is a model's name or folder.
"""

import sys
from itertools import islice

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 16


def main(name: str) -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)
    while batch := [line.decode().strip() for line in islice(sys.stdin.buffer, BATCH)]:
        generated = model.generate(**tokenizer(batch, return_tensors="pt", padding=True, truncation=True))
        for translation in tokenizer.batch_decode(generated, skip_special_tokens=True):
            sys.stdout.buffer.write(" ".join(translation.split()).encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "Helsinki-NLP/opus-mt-ja-en")
