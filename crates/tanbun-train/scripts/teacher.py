"""The teacher: a large encoder that learns from labelled questions and answers unlabelled ones.

Both commands read what `tanbun-train ask` prints, and go on where they were stopped.
"""

import argparse
import json
import random
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

Line = dict[str, Any]

ENCODER = "FacebookAI/xlm-roberta-base"
REVISION = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
# The outputs for each kind of question. A subject question has one for each phrase, and one for nobody.
OUTPUTS = {"cut": 3, "tense": 4, "link": 2, "subject": 1}
# The kinds of which several answers may be right at once.
INDEPENDENT = ("tense", "link")
LAYERS, FROZEN_LAYERS, WIDTH, MAX_TOKENS, PADDING = 10, 2, 256, 160, 1
EPOCHS, BATCH, RATE, WARM_UP = 2, 24, 9e-5, 80
STEPS_PER_SAVE, LINES_PER_SAVE = 200, 2000


class Teacher(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            ENCODER,
            revision=REVISION,
            num_hidden_layers=LAYERS,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        )
        self.encoder.embeddings.requires_grad_(False)
        self.encoder.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        # A place is seen through its token and the one before, since a comma says little by itself.
        size = 2 * self.encoder.config.hidden_size
        self.heads = nn.ModuleDict({kind: nn.Linear(size, outputs) for kind, outputs in OUTPUTS.items()})
        self.mark, self.predicate, self.phrase = (nn.Linear(size, WIDTH) for _ in range(3))
        self.match = nn.Linear(2 * WIDTH, 1)

    def forward(self, batch: list[Line]) -> list[Tensor]:
        """The logits of each question of each line, in one list."""
        ids = nn.utils.rnn.pad_sequence([line["ids"] for line in batch], batch_first=True, padding_value=PADDING)
        with torch.autocast("cpu", dtype=torch.bfloat16):
            states = self.encoder(ids, attention_mask=(ids != PADDING).long()).last_hidden_state.flatten(0, 1)
        questions = [question for line in batch for question in line["questions"]]
        starts = [row * ids.shape[1] for row, line in enumerate(batch) for _ in line["questions"]]
        tokens = torch.tensor([start + at for start, q in zip(starts, questions, strict=True) for at in q["tokens"]])
        places = torch.cat([states[tokens], states[tokens - 1]], -1).float()
        sizes = [len(question["tokens"]) for question in questions]
        layers = dict(self.heads) | {"mark": self.mark, "predicate": self.predicate, "phrase": self.phrase}
        seen = {name: layer(places).split(sizes) for name, layer in layers.items()}

        def logits(index: int, kind: str) -> Tensor:
            if kind != "subject":
                return seen[kind][index][0]
            piece, phrases = seen["mark"][index][0] + seen["predicate"][index][1], seen["phrase"][index][2:]
            matches = self.match(torch.cat([(piece + phrases).relu(), piece * phrases], -1))
            return torch.cat([matches[:, 0], seen[kind][index][1]])

        return [logits(index, question["kind"]) for index, question in enumerate(questions)]

    def learned(self) -> dict[str, Tensor]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}


def loss(question: Line, logits: Tensor) -> Tensor:
    right = torch.tensor(question["right"][: len(logits)])
    if question["kind"] in INDEPENDENT:
        return nn.functional.binary_cross_entropy_with_logits(logits, right.float(), reduction="sum") / 2
    return -logits.log_softmax(0)[right].logsumexp(0)


def answer(question: Line, logits: Tensor) -> Line:
    shares = logits.sigmoid() if question["kind"] in INDEPENDENT else logits.softmax(0)
    rounded = [round(min(share, 1.0), 4) for share in shares.tolist()]
    return {"kind": question["kind"], "places": question["places"], "shares": rounded}


def encode(rows: Iterable[str]) -> Iterator[Line]:
    """The lines that are short enough, each with its tokens."""
    tokeniser = AutoTokenizer.from_pretrained(ENCODER, revision=REVISION)
    for line in map(json.loads, rows):
        encoded = tokeniser(line["text"], return_offsets_mapping=True)
        starts = [start for start, _ in encoded["offset_mapping"][1:-1]]
        for question in line["questions"]:
            question["tokens"] = [bisect_left(starts, place) for place in question["places"]]
        if len(starts) <= MAX_TOKENS:
            yield line | {"ids": torch.tensor(encoded["input_ids"])}


def batches(lines: list[Line]) -> list[list[Line]]:
    """Lines of like length together, in random order."""
    lines = sorted(lines, key=lambda line: len(line["ids"]) + 3 * random.random())
    together = [lines[start : start + BATCH] for start in range(0, len(lines), BATCH)]
    return random.sample(together, len(together))


def save(state: dict[str, Any], path: Path) -> None:
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def train(questions: Path, checkpoint: Path) -> None:
    with questions.open(encoding="utf-8") as rows:
        lines = list(encode(row for row in rows if '"right"' in row))
    steps = [batch for _ in range(EPOCHS) for batch in batches(lines)]
    teacher, done, losses = Teacher(), 0, []
    weights = list(teacher.learned().values())
    optimiser = torch.optim.AdamW(weights, fused=True)
    if checkpoint.exists():
        state = torch.load(checkpoint)
        teacher.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["step"]
    for step, batch in enumerate(steps[done:], done + 1):
        optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, (len(steps) - step + 1) / len(steps))
        asked = [question for line in batch for question in line["questions"]]
        mean = torch.stack([loss(*pair) for pair in zip(asked, teacher(batch), strict=True)]).mean()
        mean.backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(mean.item())
        if step % 20 == 0:
            print(f"step {step} of {len(steps)}: loss {sum(losses[-20:]) / 20:.3f}", file=sys.stderr)
        if step % STEPS_PER_SAVE == 0 or step == len(steps):
            save({"weights": teacher.learned(), "optimiser": optimiser.state_dict(), "step": step}, checkpoint)


def answer_all(questions: Path, checkpoint: Path, answers: Path) -> None:
    teacher = Teacher().eval()
    teacher.load_state_dict(torch.load(checkpoint)["weights"], strict=False)
    teacher.encoder.to(torch.bfloat16)
    # A run that was stopped may have left half a line.
    kept = answers.read_bytes().rpartition(b"\n")[0].splitlines() if answers.exists() else []
    done = {json.loads(row)["text"] for row in kept}
    with questions.open(encoding="utf-8") as rows, answers.open("ab") as out, torch.inference_mode():
        out.truncate(sum(len(row) + 1 for row in kept))
        lines = encode(row for row in rows if '"right"' not in row and json.loads(row)["text"] not in done)
        while some := list(islice(lines, LINES_PER_SAVE)):
            for batch in batches(some):
                logits = iter(teacher(batch))
                for line in batch:
                    given = [answer(question, next(logits)) for question in line["questions"]]
                    out.write(json.dumps({"text": line["text"], "answers": given}, ensure_ascii=False).encode() + b"\n")
            out.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("checkpoint", type=Path, help="the teacher's weights")
    parser.add_argument("--answers", type=Path, help="answer the questions into this file, and do not train")
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    if args.answers:
        answer_all(args.questions, args.checkpoint, args.answers)
    else:
        train(args.questions, args.checkpoint)


if __name__ == "__main__":
    main()
