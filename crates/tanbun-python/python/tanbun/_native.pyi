from collections.abc import Callable, Iterable
from typing import final

from ._pieces import Piece

__all__ = ["Engine", "VERSION", "MIN_LENGTH", "MIN_CONFIDENCE", "MAX_FILE_BYTES"]

VERSION: str
MIN_LENGTH: int
MIN_CONFIDENCE: float
MAX_FILE_BYTES: int

@final
class Engine:
    def __new__(cls, config: dict[str, object]) -> Engine: ...
    def rewrite(self, texts: list[str]) -> list[str]: ...
    def split(self, texts: list[str]) -> list[list[Piece]]: ...
    def translate(
        self, texts: list[str], translator: Callable[[list[str]], Iterable[str]], joiner: str
    ) -> list[str]: ...
