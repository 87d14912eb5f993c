from collections.abc import Iterator, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, final

from typing_extensions import TypeAlias

__all__ = [
    "VERSION",
    "Placement",
    "closest",
    "count",
    "find",
    "placements",
    "run_command",
    "solution",
    "solve",
    "solve_many",
]

# A NumPy array, described without importing NumPy, which is optional.
class _Array(Protocol):
    @property
    def strides(self) -> tuple[int, ...]: ...
    @property
    def dtype(self) -> object: ...

# A Pillow image, likewise.
class _Image(Protocol):
    @property
    def mode(self) -> str: ...
    @property
    def size(self) -> tuple[int, int]: ...

_Grid: TypeAlias = Sequence[Sequence[SupportsIndex] | _Array] | _Array | _Image
_Method: TypeAlias = Literal["fast", "overlap", "board"]

VERSION: str

@final
class Placement:
    def __new__(cls, rotation: int, mirrored: bool, row: int, col: int) -> Placement: ...
    @property
    def rotation(self) -> int: ...
    @property
    def mirrored(self) -> bool: ...
    @property
    def row(self) -> int: ...
    @property
    def col(self) -> int: ...
    def __lt__(self, other: Placement, /) -> bool: ...
    def __le__(self, other: Placement, /) -> bool: ...
    def __gt__(self, other: Placement, /) -> bool: ...
    def __ge__(self, other: Placement, /) -> bool: ...

class _Matches(Iterator[Placement], Protocol):
    def count(self) -> int: ...
    # A `numpy.ndarray`.
    def to_array(self) -> Any: ...

def solution(key: _Grid, lock: _Grid) -> bool: ...
def solve(
    key: _Grid,
    lock: _Grid,
    *,
    mirror: bool = False,
    allow_outside: bool = False,
    method: _Method = "fast",
) -> Placement | None: ...
def placements(
    key: _Grid,
    lock: _Grid,
    *,
    mirror: bool = False,
    allow_outside: bool = False,
    method: _Method = "fast",
) -> Iterator[Placement]: ...
def count(
    key: _Grid,
    lock: _Grid,
    *,
    mirror: bool = False,
    allow_outside: bool = False,
    method: _Method = "fast",
) -> int: ...
def closest(
    key: _Grid,
    lock: _Grid,
    *,
    mirror: bool = False,
    allow_outside: bool = False,
    method: _Method = "fast",
) -> Placement: ...
def solve_many(
    keys: Sequence[_Grid] | _Array,
    locks: Sequence[_Grid] | _Array,
    *,
    mirror: bool = False,
    allow_outside: bool = False,
    method: _Method = "fast",
) -> list[Placement | None]: ...
def find(
    pattern: _Grid,
    image: _Grid,
    *,
    mask: _Grid | None = None,
    mirror: bool = False,
    turn: bool = True,
) -> _Matches: ...
def run_command(args: Sequence[str]) -> int: ...
