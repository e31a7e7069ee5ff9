"""What the splitter returns. Offsets are half-open ranges of code points, so `text[start:end]` is the source."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(slots=True)
class Subject:
    """A restored subject: the phrase without は, and where it came from."""

    text: str
    start: int
    end: int
    confidence: float


@dataclass(slots=True)
class Candidate:
    """A noun phrase that was considered as a subject, with its log density among subjects (p) and others (q)."""

    text: str
    start: int
    end: int
    rank: int
    log_p: float
    log_q: float
    confidence: float


@dataclass(slots=True)
class Edit:
    """Text that replaces a range of the source."""

    kind: Literal["ending", "connective", "source", "subject", "quotation"]
    start: int
    end: int
    text: str
    confidence: float
    cut_at: int = field(default=0, compare=False)
    """Where the cut is that it belongs to. Edits of one cut can only be undone together, but for a subject."""


@dataclass(slots=True)
class Piece:
    """One output sentence. The pieces of a text tile it, and their texts joined are the rewritten text."""

    text: str
    start: int
    end: int
    connective: str | None
    subject: Subject | None
    edits: tuple[Edit, ...]
    candidates: tuple[Candidate, ...]
    """Best first; empty without `explain=True`."""


@dataclass(slots=True)
class Mark:
    """A place where a sentence could be cut. `at` is where the next clause starts."""

    at: int
    cut: bool
    confidence: float
    reason: str | None
    """Why it was not cut: the name of a rule, or of the probability that fell short."""


@dataclass(slots=True)
class Analysis:
    """All that the splitter decided about a text."""

    pieces: list[Piece]
    marks: list[Mark]
