"""A translator for `tanbun translate`: a Hugging Face Marian model, one sentence a line.

Needs `pip install torch transformers sentencepiece sacremoses`. The argument is a model's name or folder.
"""

import sys
from itertools import islice

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 16


def main(name: str) -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)
    # As long as the model can write. One that names no length of its own would stop after 20 tokens.
    limit = getattr(model.config, "max_position_embeddings", 512)
    while batch := [line.decode().strip() for line in islice(sys.stdin.buffer, BATCH)]:
        inputs = tokenizer(batch, return_tensors="pt", padding=True, truncation=True, max_length=limit)
        generated = model.generate(**inputs, max_length=limit)
        translations = tokenizer.batch_decode(generated, skip_special_tokens=True)
        for source, translation in zip(batch, translations, strict=True):
            # Half a translation would pass for a whole one. For a blank, tanbun keeps the source and says so.
            is_whole = len(tokenizer(source, verbose=False)["input_ids"]) <= limit
            sys.stdout.buffer.write(" ".join(translation.split() if is_whole else []).encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "Helsinki-NLP/opus-mt-ja-en")
