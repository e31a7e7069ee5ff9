"""Trains the reader on what `tanbun-train lessons` prints, and writes its weights for `tanbun-train train --reader`.

The library's `score/reader` runs the same network. Training goes on from the last epoch that was finished.
"""

import argparse
import json
import random
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from teacher import ENCODER, INDEPENDENT, OUTPUTS, REVISION, save
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

Lesson = dict[str, Any]

# What the library fixes: keys and words for each bunsetsu, the width of its vector, and the standings of a phrase.
KEYS, WORDS, WIDTH, STANDINGS = 17, 3, 128, 14
MARK_KINDS = ("cut", "tense", "link")
MAX_WORDS, MAX_FEATURES, MIN_COUNT, WORD_WIDTH, STATE, LAYERS = 40_000, 4_000, 3, 64, 96, 2
BATCH, RATE, WARM_UP, DROPOUT, WORD_DROPOUT, DECAY = 96, 4e-3, 100, 0.15, 0.06, 0.02
# A teacher is nearly always sure. Its answers are softened by this much, so that its second choices teach too.
TEMPERATURE = 2.0
IMPOSSIBLE = -1e4


@dataclass
class Questions:
    """The questions of one kind in a batch. Bunsetsu are numbered through the batch, and options are padded."""

    around: Tensor
    phrases: Tensor
    standings: Tensor
    exists: Tensor
    target: Tensor
    # Whether the target lists the right answers, and is not a teacher's probabilities.
    is_label: Tensor
    weight: Tensor

    @classmethod
    def of(cls, kind: str, lessons: list[Lesson]) -> "Questions | None":
        length = len(lessons[0]["keys"])
        found = [(row * length, it) for row, lesson in enumerate(lessons) for it in lesson["questions"]]
        found = [(start, it) for start, it in found if it["kind"] == kind]
        if not found:
            return None
        targets = [it.get("right") or it["shares"] for _, it in found]
        width = max(map(len, targets))

        def padded(rows: list[list[Any]]) -> Tensor:
            return torch.tensor([row + [0] * (width - len(row)) for row in rows])

        return cls(
            around=torch.tensor([[start + at for at in it["around"]] for start, it in found]),
            phrases=padded([[start + at for at, _ in it["phrases"]] for start, it in found]),
            standings=padded([[standing for _, standing in it["phrases"]] for _, it in found]),
            exists=padded([[1] * len(target) for target in targets]).bool(),
            target=padded(targets).float(),
            is_label=torch.tensor(["right" in it for _, it in found]),
            weight=torch.tensor([it["weight"] for _, it in found]),
        )

    def loss(self, kind: str, logits: Tensor) -> Tensor:
        temperature = torch.where(self.is_label, 1.0, TEMPERATURE)
        logits, target = logits / temperature[:, None], self.target ** (1 / temperature[:, None])
        if kind in INDEPENDENT:
            target = target / (target + (1 - self.target) ** (1 / temperature[:, None]))
            each = nn.functional.binary_cross_entropy_with_logits(logits, target, reduction="none").sum(1) / 2
        else:
            logs = logits.masked_fill(~self.exists, IMPOSSIBLE).log_softmax(1)
            any_right = logs.masked_fill(target == 0, IMPOSSIBLE).logsumexp(1)
            each = -torch.where(self.is_label, any_right, (logs * target).sum(1) / target.sum(1))
        return (each * self.weight * temperature).sum()


class Reader(nn.Module):  # type: ignore[misc]
    def __init__(self, words: Tensor, features: int) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(words, freeze=False)
        self.from_words = nn.Linear(WORDS * WORD_WIDTH, WIDTH)
        self.features = nn.EmbeddingBag(features, WIDTH, mode="sum", padding_idx=0)
        nn.init.normal_(self.features.weight, std=0.08)
        inputs = [WIDTH] + [2 * STATE] * (LAYERS - 1)
        self.layers = nn.ModuleList(nn.LSTM(size, STATE, batch_first=True, bidirectional=True) for size in inputs)
        self.mark, self.piece = nn.Linear(6 * STATE, WIDTH), nn.Linear(6 * STATE, WIDTH)
        self.outputs = nn.ModuleDict({kind: nn.Linear(WIDTH, OUTPUTS[kind]) for kind in MARK_KINDS})
        self.phrase, self.standings = nn.Linear(2 * STATE, WIDTH), nn.Embedding(STANDINGS, WIDTH)
        nn.init.normal_(self.standings.weight, std=0.1)
        self.matching = nn.Linear(2 * WIDTH, 1, bias=False)

    def drop(self, states: Tensor) -> Tensor:
        """The same units throughout a sentence."""
        return states * nn.functional.dropout(torch.ones_like(states[:, :1]), DROPOUT, self.training)

    def forward(self, rows: Tensor) -> Tensor:
        """The state of each bunsetsu. The sentences of a batch are equally long."""
        words = rows[..., :WORDS]
        if self.training:
            words = words * (torch.rand(words.shape) > WORD_DROPOUT)
        features = self.features(rows[..., WORDS:].flatten(0, 1)).unflatten(0, rows.shape[:2])
        with torch.autocast("cpu", dtype=torch.bfloat16):
            states = (self.from_words(self.drop(self.words(words).tanh().flatten(2))) + features).tanh().bfloat16()
            for layer in self.layers:
                states = layer(self.drop(states))[0]
        return self.drop(states).flatten(0, 1).float()

    def logits(self, kind: str, states: Tensor, questions: Questions) -> Tensor:
        around = nn.functional.embedding(questions.around, states).flatten(1)
        if kind != "subject":
            return self.outputs[kind](self.mark(around).relu())
        seen = self.piece(around)[:, None]
        offered = nn.functional.embedding(questions.phrases, self.phrase(states)) + self.standings(questions.standings)
        return self.matching(torch.cat([(seen + offered).relu(), seen * offered], -1))[..., 0]

    def export(self, words: list[int], features: list[int]) -> dict[str, Any]:
        def layer(weights: Tensor, biases: Tensor) -> dict[str, Any]:
            return {"weights": weights.tolist(), "biases": biases.tolist()}

        def direction(lstm: nn.LSTM, suffix: str) -> list[dict[str, Any]]:
            parts = (f"{part}_l0{suffix}" for part in ("ih", "hh"))
            return [layer(getattr(lstm, f"weight_{part}"), getattr(lstm, f"bias_{part}")) for part in parts]

        linear = {name: getattr(self, name) for name in ("from_words", "mark", "piece", "phrase")}
        outputs = [torch.cat([it.weight, it.bias[:, None]], 1).flatten().tolist() for it in self.outputs.values()]
        return {name: layer(it.weight, it.bias) for name, it in linear.items()} | {
            "words": {"keys": words, "rows": self.words.weight.tanh().flatten().tolist()},
            "features": {"keys": features[1:], "rows": self.features.weight[1:].flatten().tolist()},
            "layers": [[direction(lstm, ""), direction(lstm, "_reverse")] for lstm in self.layers],
            "outputs": outputs,
            "standings": self.standings.weight.flatten().tolist(),
            "matching": self.matching.weight.flatten().tolist(),
        }


def read(path: Path) -> tuple[list[Lesson], dict[int, str]]:
    """The lessons, and a spelling for each word's key."""
    lessons = []
    spellings: dict[int, str] = {}
    with path.open(encoding="utf-8") as rows:
        for lesson in map(json.loads, rows):
            keys = lesson["keys"] = np.frombuffer(bytes.fromhex(lesson["keys"]), ">u4").reshape(-1, KEYS)
            spellings.update(zip(keys[:, :WORDS].ravel().tolist(), lesson.pop("spellings").split(" "), strict=True))
            lessons.append(lesson)
    return lessons, spellings


def vocabulary(keys: Any, size: int) -> list[int]:
    """The commonest keys, after a 0 that stands for all others."""
    found, counts = np.unique(keys[keys != 0].astype(np.uint32), return_counts=True)
    common = Counter(dict(zip(found.tolist(), counts.tolist(), strict=True))).most_common(size - 1)
    return [0] + [key for key, count in common if count >= MIN_COUNT]


def rows_of(keys: Any, known: list[int]) -> Any:
    order = np.argsort(known)
    rows = order[np.searchsorted(np.array(known)[order], keys).clip(max=len(known) - 1)]
    return np.where(np.array(known)[rows] == keys, rows, 0)


def first_vectors(spellings: list[str]) -> Tensor:
    """The teacher's own embeddings, which know more words than the lessons can teach, reduced to our width."""
    table = AutoModel.from_pretrained(ENCODER, revision=REVISION).embeddings.word_embeddings.weight.detach()
    tokeniser = AutoTokenizer.from_pretrained(ENCODER, revision=REVISION)
    space = tokeniser.convert_tokens_to_ids("▁")
    pieces = tokeniser(spellings, add_special_tokens=False)["input_ids"]
    vectors = torch.stack([table[[it for it in ids if it != space] or [space]].mean(0) for ids in pieces])
    reduced = torch.pca_lowrank(nn.functional.normalize(vectors), WORD_WIDTH, niter=4)[0]
    return 0.4 * reduced / reduced.std()


def batches(lessons: list[Lesson], words: list[int], features: list[int]) -> list[tuple[Tensor, dict[str, Questions]]]:
    by_length = defaultdict(list)
    for lesson in random.sample(lessons, len(lessons)):
        by_length[len(lesson["keys"])].append(lesson)
    made = []
    for alike in by_length.values():
        keys = np.stack([lesson["keys"] for lesson in alike])
        rows = np.concatenate([rows_of(keys[..., :WORDS], words), rows_of(keys[..., WORDS:], features)], -1)
        for start in range(0, len(alike), BATCH):
            asked = {kind: it for kind in OUTPUTS if (it := Questions.of(kind, alike[start : start + BATCH]))}
            made.append((torch.from_numpy(rows[start : start + BATCH]).int(), asked))
    return made


def train(lessons_path: Path, out: Path, epochs: int) -> None:
    lessons, spellings = read(lessons_path)
    keys = np.concatenate([lesson["keys"] for lesson in lessons])
    words, features = vocabulary(keys[:, :WORDS], MAX_WORDS), vocabulary(keys[:, WORDS:], MAX_FEATURES)
    reader = Reader(first_vectors([spellings.get(key, "") for key in words]), len(features))
    steps, checkpoint, done = batches(lessons, words, features), out.with_suffix(".pt"), 0
    optimiser = torch.optim.AdamW(reader.parameters(), betas=(0.9, 0.99), weight_decay=DECAY, fused=True)
    if checkpoint.exists():
        state = torch.load(checkpoint)
        reader.load_state_dict(state["weights"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["epoch"]
    for epoch in range(done, epochs):
        total = 0.0
        for step, (rows, asked) in enumerate(random.sample(steps, len(steps)), epoch * len(steps) + 1):
            optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1 - (step - 1) / (epochs * len(steps)))
            states = reader(rows)
            losses = [it.loss(kind, reader.logits(kind, states, it)) for kind, it in asked.items()]
            loss = torch.stack(losses).sum() / BATCH
            loss.backward()
            nn.utils.clip_grad_norm_(reader.layers.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / len(steps):.3f}", file=sys.stderr)
        save({"weights": reader.state_dict(), "optimiser": optimiser.state_dict(), "epoch": epoch + 1}, checkpoint)
    out.write_text(json.dumps(reader.export(words, features)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path)
    parser.add_argument("out", type=Path, help="the JSON file to write; a checkpoint is kept beside it")
    parser.add_argument("--epochs", type=int, default=12)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    train(args.lessons, args.out, args.epochs)


if __name__ == "__main__":
    main()
