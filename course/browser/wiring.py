"""Finds the `wiring.py` files that a reader has broken. No task's checker runs them."""

from collections.abc import Callable, Iterable

from course.browser.work import Work
from course.curriculum import Unit


def wiring_of(unit: Unit) -> str:
    """Return the path of a unit's wiring in a reader's work."""
    return f"{unit.folder}/wiring.py"


def without(work: Work, units: Iterable[Unit]) -> Work:
    """Return the work with the course's own wiring for these units."""
    paths = set(map(wiring_of, units))
    return {path: text for path, text in work.items() if path not in paths}


def miswired(units: Iterable[Unit], work: Work, fault_in: Callable[[Work], str]) -> dict[Unit, str]:
    """Return what is wrong with each wiring that stops a game which would otherwise start."""
    changed = [unit for unit in units if wiring_of(unit) in work]
    if not changed or not fault_in(work) or fault_in(without(work, changed)):
        return {}
    faults: dict[Unit, str] = {}
    for place, unit in enumerate(changed):
        if fault := fault_in(without(work, [*faults, *changed[place + 1 :]])):
            faults[unit] = fault
    return faults
