"""Splits long Japanese sentences and restores their subjects, for machine translation."""

from ._native import VERSION
from ._pieces import Analysis, Candidate, Edit, Mark, Piece, Subject
from ._splitter import Splitter

__all__ = ["Analysis", "Candidate", "Edit", "Mark", "Piece", "Splitter", "Subject"]
__version__ = VERSION
