"""The probes of a trial, which protocol.rs describes."""

from __future__ import annotations

import builtins
from collections import defaultdict, deque
from collections.abc import Callable
from itertools import islice
from typing import Any

FIRST_ROUND, ROUNDS_END, VISITS_TO_RECORD, MORE_ITEMS = 0, 1, 3, 4
STARTS_A_ROUND, NEEDS_AN_OPEN_ROUND, NEVER_RUNS = 1, 2, 4

# A call is slow, so a trial calls a probe only if its site is set. This bit sets all of them.
IS_RECORDED = 8

RECORD_BYTES, MOST_ITEMS, MOST_DEPTH = 1_500_000, 16, 3


def shown(value: Any, most: int, depth: int = 0) -> str:
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if isinstance(value, bool):
        return "T" if value else "F"
    if isinstance(value, (int, float)):
        return str(int(value) if value % 1 == 0 else value)
    if isinstance(value, str):
        return f"[{''.join(f'c{ord(letter)},' for letter in value[:most])}]"
    if hasattr(value, "__dict__") and not callable(value):
        value = list(vars(value).values())
    # To look into an iterator would use it up.
    if depth == MOST_DEPTH or not isinstance(value, (list, tuple, set, frozenset, deque, dict)):
        return "?"
    items = islice(value, most)
    texts = [f"{it}," if type(it) is int else f"{shown(it, most, depth + 1)}," for it in items]
    return f"[{''.join(texts)}]"


class Probes:
    """For one run. `switches` has each site, and then its setting."""

    def __init__(self, switches: list[str], spend: Callable[[int], bool]) -> None:
        settings = dict(zip(map(int, switches[::2]), map(int, switches[1::2])))
        self.window = range(settings.get(FIRST_ROUND, 0), settings.get(ROUNDS_END, 0))
        self.most_visits = settings.get(VISITS_TO_RECORD, 0)
        self.most_items = MOST_ITEMS * (8 if settings.get(MORE_ITEMS) else 1)
        usual = IS_RECORDED if self.most_visits else 0
        self.settings = defaultdict(lambda: usual, settings)
        self.spend, self.rounds, self.is_open = spend, 0, True
        self.visits: defaultdict[int, int] = defaultdict(int)
        self.words: list[str] = []
        self.room = RECORD_BYTES
        vars(builtins).update(keyfit_on=self.settings, keyfit_at=self.at, keyfit_see=self.see)

    def at(self, site: int) -> bool:
        setting = self.settings[site]
        if setting & STARTS_A_ROUND:
            self.spend(1)
            self.is_open = self.rounds in self.window
            self.rounds += 1
        runs = not setting & NEVER_RUNS and (self.is_open or not setting & NEEDS_AN_OPEN_ROUND)
        if self.most_visits and (runs or setting & STARTS_A_ROUND):
            self.spend(1)
            self.visits[site] += 1
            if self.visits[site] <= self.most_visits and self.room > 0:
                self.write(f"{site} ")
        return runs

    def see(self, site: int, value: Any) -> Any:
        self.visits[site] += 1
        if self.visits[site] <= self.most_visits and self.room > 0:
            self.write(f"{site}={shown(value, self.most_items)} ")
        else:
            self.settings[site] = 0
        return value

    def write(self, word: str) -> None:
        self.words.append(word)
        self.room -= len(word)

    def record(self) -> str:
        """What follows the reply."""
        totals = [f"{site}*{count} " for site, count in self.visits.items()]
        return "".join(["\x1e", *self.words, *totals]) if self.most_visits else ""
