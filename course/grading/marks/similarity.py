"""Find work that is unusually close to other work, by the runs of code that they share.

Short tasks converge, so no single task counts for anything. A stage is flagged when most of what
was written for it is shared, that is more than a few short answers' worth, and it is not what the
rest of the class wrote anyway.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from pygments.lexers.python import PythonLexer
from pygments.token import Name, String

RUN = 20
"""The length of a fingerprinted run of code, in which every name counts as one character."""
ENOUGH = 150
"""With fewer runs in common than this, about four short tasks' worth, nothing can be told."""
PLENTY = 240
"""With fewer than this, two pieces of work must be `SAME` all through. With more, it is enough
that the smaller is `CLOSE` to a part of the other, so that padding a copy does not hide it."""
SAME = 0.9
CLOSE = 0.8
UNUSUAL = 80
"""How many shared runs must be rare in the rest of the class, unless the two are `IDENTICAL`."""
IDENTICAL = 0.98
MAX_FUNCTION = 10_000

Prints = frozenset[int]

_LEXER = PythonLexer()


def fingerprints(code: Sequence[ast.stmt]) -> Prints:
    """Return the fingerprints of the functions' bodies, without docstrings, comments or names."""
    found: set[int] = set()
    for statement in code:
        for node in ast.walk(statement):  # A function counts wherever it was put.
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                try:
                    found |= _fingerprints_of(_body(node)[:MAX_FUNCTION])
                except (RecursionError, ValueError):
                    continue
    return frozenset(found)


def _body(function: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    lines = []
    for statement in function.body:
        match statement:
            case ast.Expr(value=ast.Constant() | ast.Call(func=ast.Name(id="print"))):
                pass
            case ast.Raise(exc=ast.Call(func=ast.Name(id="NotWrittenYet"))):
                pass
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                lines.append(f"{ast.unparse(target)} = {ast.unparse(value)}")
            case _:
                lines.append(ast.unparse(statement))
    return "\n".join(lines)


@lru_cache(maxsize=2_000)
def _fingerprints_of(body: str) -> Prints:
    shape = "".join(_shape(body))
    return frozenset(hash(shape[end - RUN : end]) for end in range(RUN, len(shape) + 1))


def _shape(body: str) -> Iterator[str]:
    """Yield what is left of code without its spacing, its wording and the names one may choose."""
    for kind, text in _LEXER.get_tokens(body):
        if kind in (Name, Name.Function, Name.Class):
            yield "@"
        elif kind[:2] == String:
            yield "$"
        elif text.strip():
            yield text


def closeness(one: Prints, other: Prints) -> float:
    """Return the share of the smaller that is in both if that is unusually high, or else 0."""
    shared = len(one & other)
    smaller, larger = sorted((len(one), len(other)))
    needed = CLOSE * smaller if shared >= PLENTY else max(SAME * larger, ENOUGH)
    return shared / smaller if shared >= needed else 0.0


def close_pairs(work: Mapping[str, Prints]) -> Iterator[tuple[str, str, float]]:
    """Yield each unusually close pair, both ways round, with its closeness."""
    holders: dict[int, set[str]] = defaultdict(set)
    for student, prints in work.items():
        for mark in prints:
            holders[mark].add(student)

    near: dict[str, dict[str, float]] = defaultdict(dict)
    for student, prints in work.items():
        # Work that has most of these marks has one of the rarest, so few pairs need comparing.
        rarest = sorted(prints, key=lambda mark: len(holders[mark]))
        rarest = rarest[: int((1 - CLOSE) * len(prints)) + 2]
        for other in {other for mark in rarest for other in holders[mark]} - {student}:
            if share := closeness(prints, work[other]):
                near[student][other] = near[other][student] = share

    # What the rest of the class writes too is simply the natural answer.
    few = max(1, len(work) // 20)
    unusual = {}
    for student, others in near.items():
        circle = {student, *others}
        unusual[student] = {m for m in work[student] if _is_rare(holders[m], circle, few)}
    for student, others in near.items():
        for other, share in others.items():
            one, two = work[student], work[other]
            alike = len(one & two) >= IDENTICAL * max(len(one), len(two))
            if alike or len(unusual[student] & unusual[other]) >= UNUSUAL:
                yield student, other, share


def _is_rare(holders: set[str], circle: set[str], few: int) -> bool:
    """Return whether no more than a few of the holders are outside the circle."""
    return len(holders) <= len(circle) + few and len(holders - circle) <= few
