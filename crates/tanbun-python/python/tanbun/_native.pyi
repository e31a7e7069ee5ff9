from collections.abc import Callable, Iterable
from typing import final

from ._pieces import Analysis, Piece

__all__ = ["Engine", "VERSION", "MIN_LENGTH", "MIN_CONFIDENCE", "MAX_FILE_BYTES", "is_built_in_model", "run_command"]

VERSION: str
MIN_LENGTH: int
MIN_CONFIDENCE: float
MAX_FILE_BYTES: int

def is_built_in_model(name: str) -> bool: ...
def run_command(arguments: list[str]) -> int: ...

@final
class Engine:
    def __new__(cls, config: dict[str, object]) -> Engine: ...
    def rewrite(self, texts: list[str]) -> list[str]: ...
    def split(self, texts: list[str]) -> list[list[Piece]]: ...
    def analyse(self, texts: list[str]) -> list[Analysis]: ...
    def translate(
        self, texts: list[str], translator: Callable[[list[str]], Iterable[str]], joiner: str
    ) -> list[str]: ...
