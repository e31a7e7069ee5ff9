"""The splitter."""

import os
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar, overload

from ._native import MAX_FILE_BYTES, MIN_CONFIDENCE, MIN_LENGTH, Engine, is_built_in_model
from ._pieces import Analysis, Piece

T = TypeVar("T")
Translator = Callable[[list[str]], Iterable[str]]


class Splitter:
    """Splits long sentences and restores their subjects. Build it once; it is safe to share between threads.

    Each method takes a text and returns its result, or takes several and returns a list, worked on in parallel.

    Args:
        min_length: No clause is cut from a sentence of fewer characters. Quotations are divided anyway.
        min_confidence: The least confidence, from 0 to 1, at which a cut is made or a subject is restored.
        method: The evaluation function that ranks subject candidates.
        model: "news", "fast", "paper", or a file that tanbun-train wrote.
        protect: Regular expressions, in Rust's syntax, for spans that are never cut, changed or repeated.
        user_dict: A file of names that IPADIC lacks: one a line, with an optional class after a tab or a comma.
        explain: Whether pieces list their subject candidates.
        threads: How many threads work on a list; 0 is one for each core.

    Raises:
        ValueError: An option, the model or the user dictionary is bad.
        OSError: A file cannot be read.
    """

    def __init__(
        self,
        *,
        min_length: int = MIN_LENGTH,
        min_confidence: float = MIN_CONFIDENCE,
        method: Literal["ratio", "regression", "scale", "hybrid"] = "hybrid",
        model: str | os.PathLike[str] = "news",
        protect: str | Iterable[str] = (),
        user_dict: str | os.PathLike[str] | None = None,
        explain: bool = False,
        threads: int = 0,
    ) -> None:
        if min_length < 0:
            raise ValueError(f"min_length must be 0 or more, not {min_length}")
        if not 0 <= threads <= 1024:
            raise ValueError(f"threads must be from 0 to 1024, not {threads}")
        # Files are kept by content, so a pickle works on a machine that lacks them.
        config: dict[str, object] = {
            "min_length": min_length,
            "min_confidence": min_confidence,
            "method": method,
            "model": model if isinstance(model, str) and is_built_in_model(model) else _read(model),
            "protect": [protect] if isinstance(protect, str) else list(protect),
            "user_dict": None if user_dict is None else _read(user_dict),
            "explain": explain,
            "threads": threads,
        }
        self.__setstate__(config)

    def __getstate__(self) -> dict[str, object]:
        return self._config

    def __setstate__(self, config: dict[str, object]) -> None:
        self._config = config
        self._engine = Engine(config)

    @overload
    def rewrite(self, text: str) -> str: ...  # type: ignore[overload-overlap]
    @overload
    def rewrite(self, text: Iterable[str]) -> list[str]: ...
    def rewrite(self, text: str | Iterable[str]) -> str | list[str]:
        """The text with its long sentences split. Lines are independent, and keep their endings."""
        return _one_or_many(self._engine.rewrite, text)

    @overload
    def split(self, text: str) -> list[Piece]: ...  # type: ignore[overload-overlap]
    @overload
    def split(self, text: Iterable[str]) -> list[list[Piece]]: ...
    def split(self, text: str | Iterable[str]) -> list[Piece] | list[list[Piece]]:
        """One piece for each sentence of the rewritten text, changed or not. An empty text has none."""
        return _one_or_many(self._engine.split, text)

    @overload
    def analyse(self, text: str) -> Analysis: ...  # type: ignore[overload-overlap]
    @overload
    def analyse(self, text: Iterable[str]) -> list[Analysis]: ...
    def analyse(self, text: str | Iterable[str]) -> Analysis | list[Analysis]:
        """The pieces of `split`, and what became of each place where a cut was possible."""
        return _one_or_many(self._engine.analyse, text)

    @overload
    def translate(self, texts: str, translator: Translator, *, joiner: str = " ") -> str: ...  # type: ignore[overload-overlap]
    @overload
    def translate(self, texts: Iterable[str], translator: Translator, *, joiner: str = " ") -> list[str]: ...
    def translate(self, texts: str | Iterable[str], translator: Translator, *, joiner: str = " ") -> str | list[str]:
        """Calls `translator` once, with every piece, and joins the translations of each line with `joiner`.

        Blank lines and line endings are copied, and never reach the translator.

        Raises:
            ValueError: The translator returned too few or too many sentences, or a blank one.
        """
        return _one_or_many(lambda texts: self._engine.translate(texts, translator, joiner), texts)


def _one_or_many(work: Callable[[list[str]], list[T]], texts: str | Iterable[str]) -> T | list[T]:
    if isinstance(texts, bytes):
        raise TypeError("expected str, not bytes; decode it first")
    return work([texts])[0] if isinstance(texts, str) else work(list(texts))


def _read(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    name = os.fspath(path)
    with open(name, "rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise ValueError(f"{name}: larger than {MAX_FILE_BYTES >> 20} MiB")
    return name, content
