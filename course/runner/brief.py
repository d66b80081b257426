"""All that is said about a unit where the student's code runs. A starter says as much."""

import json
from typing import NamedTuple

from course.runner.contracts import Contract


class Brief(NamedTuple):
    """It holds no task's body, no checker and no points."""

    contracts: dict[str, Contract]
    """By the task's name."""
    given: dict[str, str]
    """The text of the unit's files that have no task in them, such as its wiring."""
    homes: dict[str, str]
    """For each top-level name of the unit, the module that defines it."""
    earlier: list[str]
    """The earlier stages' modules of rules, such as `stage02_map.grid`, the latest stage first."""
    driver: str = ""
    """The module that an open unit's checkers call. Such a unit's tasks are no functions."""

    def tasks_in(self, file: str) -> list[str]:
        """Return the names of the functions in a file that are tasks."""
        if self.driver:
            return []
        return [name for name, contract in self.contracts.items() if contract.file == file]

    @classmethod
    def from_json(cls, text: str) -> "Brief":
        """Undo `json.dumps`."""
        contracts, *others = json.loads(text)
        return cls({name: Contract(*fields) for name, fields in contracts.items()}, *others)
