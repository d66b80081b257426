"""Find work that is unusually close to other work, from copydetect's fingerprints.

Short tasks converge, so no single task counts for anything. A stage is flagged when most of what
was written for it is shared, and that is more than a few short answers' worth.
"""

import ast
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

RUN = 20
"""The length of a fingerprinted run of code, in which every name counts as one character."""
ENOUGH = 150
"""With fewer runs in common than this, about four short tasks' worth, nothing can be told."""
PLENTY = 240
"""With fewer than this, two pieces of work must be `SAME` all through. With more, it is enough
that the smaller is `CLOSE` to a part of the other, so that padding a copy does not hide it."""
SAME = 0.9
CLOSE = 0.8
MAX_FUNCTION = 10_000

Prints = frozenset[int]


def fingerprints(code: Sequence[ast.stmt]) -> Prints:
    """Return the fingerprints of the functions' bodies, without docstrings, comments or names."""
    found: set[int] = set()
    for statement in code:
        for node in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(node, ast.FunctionDef):
                try:
                    found |= _fingerprints_of(_body(node)[:MAX_FUNCTION])
                except (RecursionError, ValueError):
                    continue
    return frozenset(found)


def _body(function: ast.FunctionDef) -> str:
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
    if len(body) < RUN:
        return frozenset()
    # It brings in matplotlib, so it is loaded only now, while the workers are busy.
    from copydetect import CodeFingerprint  # type: ignore[import-untyped, unused-ignore]

    found = CodeFingerprint("task.py", RUN, 1, fp=io.StringIO(body), language="python")
    return frozenset(map(int, found.hashes))


def closeness(one: Prints, other: Prints) -> float:
    """Return the share of the smaller that is in both if that is unusually high, or else 0."""
    shared = len(one & other)
    smaller, larger = sorted((len(one), len(other)))
    needed = CLOSE * smaller if shared >= PLENTY else max(SAME * larger, ENOUGH)
    return shared / smaller if shared >= needed else 0.0


def close_pairs(work: Mapping[str, Prints]) -> Iterator[tuple[str, str, float]]:
    """Yield each close pair of students once, with their closeness."""
    holders = defaultdict(list)
    for student, prints in work.items():
        for fingerprint in prints:
            holders[fingerprint].append(student)
    # What much of a class writes is simply the natural answer.
    crowd = max(8, len(work) // 4)
    for student, prints in work.items():
        unusual = Counter(
            other for mark in prints if len(holders[mark]) <= crowd for other in holders[mark]
        )
        for other, count in unusual.items():
            telling = student < other and count >= ENOUGH // 3
            if telling and (share := closeness(prints, work[other])):
                yield student, other, share


def twins(work: Mapping[str, Prints]) -> Iterator[list[str]]:
    """Yield each group whose work is the same but for names, however many are in it."""
    groups = defaultdict(list)
    for student, prints in work.items():
        if len(prints) >= ENOUGH:
            groups[prints].append(student)
    yield from (group for group in groups.values() if len(group) > 1)
