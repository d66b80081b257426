"""Results as Markdown tables."""

from collections.abc import Sequence
from statistics import fmean, median, quantiles
from typing import NamedTuple


class Spread(NamedTuple):
    """A summary of many timings."""

    median: float
    mean: float
    p99: float

    def __str__(self) -> str:
        return " / ".join(f"{each:,.0f}" for each in self)


class Target(NamedTuple):
    name: str
    measured: float
    most: float

    @property
    def met(self) -> bool:
        return self.measured <= self.most


def spread(samples: Sequence[float]) -> Spread:
    return Spread(median(samples), fmean(samples), quantiles(samples, n=100)[-1])


def print_head(*titles: str) -> None:
    print()
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def judge(targets: Sequence[Target]) -> bool:
    """Print a table of targets, and return whether all are met."""
    print_head("Target", "At most", "Measured", "Result")
    for each in targets:
        result = "met" if each.met else "**missed**"
        print_row(each.name, f"{each.most:.3g}", f"{each.measured:.3g}", result)
    return all(each.met for each in targets)
