"""Splits long Japanese sentences and restores their subjects, for machine translation."""

from ._native import VERSION
from ._pieces import Candidate, Edit, Piece, Subject
from ._splitter import Splitter

__all__ = ["Candidate", "Edit", "Piece", "Splitter", "Subject"]
__version__ = VERSION
