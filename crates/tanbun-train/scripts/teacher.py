"""Fine-tunes an encoder on the labelled questions of `tanbun-train ask`, and answers the unlabelled ones.

Needs torch, transformers and sentencepiece.
"""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

Line = dict[str, Any]
# The outputs for each kind of question. A subject question has one for each phrase, and one for nobody.
OUTPUTS = {"cut": 3, "tense": 4, "link": 2, "subject": 1}
INDEPENDENT = ("tense", "link")
BATCH, RATE, WARM_UP, FROZEN_LAYERS, MAX_TOKENS, WIDTH = 16, 7e-5, 60, 4, 200, 256


class Teacher(nn.Module):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        # A place is seen through its token and the one before, since a comma says little by itself.
        size = 2 * self.encoder.config.hidden_size
        self.heads = nn.ModuleDict({kind: nn.Linear(size, outputs) for kind, outputs in OUTPUTS.items()})
        self.mark, self.predicate, self.phrase = (nn.Linear(size, WIDTH) for _ in range(3))
        self.match = nn.Linear(2 * WIDTH, 1)

    def forward(self, batch: list[Line]) -> Iterator[list[Tensor]]:
        """For each line, the logits of each question."""
        ids = nn.utils.rnn.pad_sequence([line["ids"] for line in batch], batch_first=True, padding_value=1)
        with torch.autocast("cpu", dtype=torch.bfloat16):
            states = self.encoder(ids, attention_mask=(ids != 1).long()).last_hidden_state
        for line, state in zip(batch, torch.cat([states, states.roll(1, 1)], -1).float().unbind(), strict=True):
            yield [self.logits(question["kind"], state[question["tokens"]]) for question in line["questions"]]

    def logits(self, kind: str, places: Tensor) -> Tensor:
        if kind != "subject":
            return self.heads[kind](places[0])
        piece, phrases = self.mark(places[0]) + self.predicate(places[1]), self.phrase(places[2:])
        matches = self.match(torch.cat([(piece + phrases).relu(), piece * phrases], -1))
        return torch.cat([matches[:, 0], self.heads[kind](places[1])])


def loss(question: Line, logits: Tensor) -> Tensor:
    right = torch.tensor(question["right"][: len(logits)])
    if question["kind"] in INDEPENDENT:
        return nn.functional.binary_cross_entropy_with_logits(logits, right.float(), reduction="sum") / 2
    return -logits.log_softmax(0)[right].logsumexp(0)


def answer(question: Line, logits: Tensor) -> Line:
    if question["kind"] in INDEPENDENT:
        shares = logits.sigmoid()
    else:
        named, rest = logits.softmax(0).tensor_split([question["size"] - 1])
        shares = torch.cat([named, rest.sum(0, keepdim=True)])
    rounded = [round(min(share, 1.0), 4) for share in shares.tolist()]
    return {"kind": question["kind"], "places": question["places"], "shares": rounded}


def read(path: Path, name: str) -> Iterator[Line]:
    tokeniser = AutoTokenizer.from_pretrained(name)
    for row in path.read_text(encoding="utf-8").rstrip("\n").split("\n"):
        line = json.loads(row)
        encoded = tokeniser(line["text"], return_offsets_mapping=True)
        starts = [start for start, _ in encoded["offset_mapping"][1:-1]]
        for question in line["questions"]:
            question["tokens"] = [sum(start < place for start in starts) for place in question["places"]]
        if len(starts) <= MAX_TOKENS:
            yield line | {"ids": torch.tensor(encoded["input_ids"])}


def batches(lines: list[Line]) -> list[list[Line]]:
    """Lines of like length together, in random order."""
    lines = sorted(lines, key=lambda line: len(line["ids"]) + 4 * random.random())
    together = [lines[start : start + BATCH] for start in range(0, len(lines), BATCH)]
    return random.sample(together, len(together))


def train(teacher: Teacher, lines: list[Line], epochs: int) -> None:
    weights = [weight for weight in teacher.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, fused=True)
    steps = [batch for _ in range(epochs) for batch in batches(lines)]
    teacher.train()
    for step, batch in enumerate(steps, 1):
        optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, (len(steps) - step + 1) / len(steps))
        pairs = zip(batch, teacher(batch), strict=True)
        losses = [loss(*pair) for line, logits in pairs for pair in zip(line["questions"], logits, strict=True)]
        mean = torch.stack(losses).mean()
        mean.backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if step % 50 == 0:
            print(f"step {step} of {len(steps)}: loss {mean.item():.3f}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--encoder", default="FacebookAI/xlm-roberta-base", help="a RoBERTa model's name or folder")
    parser.add_argument("--epochs", type=int, default=2)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)

    lines = list(read(args.questions, args.encoder))
    teacher = Teacher(args.encoder)
    train(teacher, [line for line in lines if "right" in line["questions"][0]], args.epochs)
    teacher.eval()
    with torch.no_grad():
        for batch in batches([line for line in lines if "size" in line["questions"][0]]):
            for line, logits in zip(batch, teacher(batch), strict=True):
                answers = [answer(*pair) for pair in zip(line["questions"], logits, strict=True)]
                print(json.dumps({"text": line["text"], "answers": answers}), flush=True)


if __name__ == "__main__":
    main()
