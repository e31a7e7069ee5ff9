"""What `Splitter.split` returns. Offsets are half-open ranges of code points, so `text[start:end]` is the source."""

from dataclasses import dataclass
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

    kind: Literal["ending", "connective", "subject"]
    start: int
    end: int
    text: str
    confidence: float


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
