"""Find a file's imports of `game` that an upgrade has broken, and mend those that only moved."""

import ast
import json
import pkgutil
import re
from collections.abc import Iterator

from course.moves import RESPELT, mended, new_place

# A pattern finds them in a file with a syntax error too, and in a cell that starts with `%`.
IMPORT = re.compile(
    r"(?:^|(?<=\A\ufeff))([ \t]*)"
    r"(from +game[\w.]* +import\b *(?:\([^()]*\)|(?:\\\r?\n|[^\r\n#;])*[\w*])"
    r"|import +game[^\r\n#;]*\w)",
    re.MULTILINE,
)


def mend_file(name: str, data: bytes) -> bytes:
    """Return a Python file or a notebook with its moved imports mended, and nothing else."""
    if name.endswith(".py"):
        return mend(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")
    try:
        notebook = json.loads(data)
        code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in code]
    except (ValueError, LookupError, TypeError, RecursionError):
        return data
    new_sources = [mend(source) for source in sources]
    for old, new in RESPELT.items():
        new_sources = [source.replace(old, new) for source in new_sources]
    if new_sources == sources:
        return data
    for cell, source in zip(code, new_sources, strict=True):
        cell["source"] = source.splitlines(keepends=True)
    return json.dumps(notebook, indent=1).encode() + b"\n"


def mend(source: str) -> str:
    """Return source with its moved imports mended."""
    newline = "\r\n" if "\r\n" in source else "\n"
    return IMPORT.sub(
        lambda found: found[1] + (newline + found[1]).join(_in_place_of(found[2]) or [found[2]]),
        source,
    )


def what_to_change(source: str) -> Iterator[str]:
    """Yield a sentence on each import that does not work as it stands."""
    for found in IMPORT.finditer(source):
        place = f"line {source.count(chr(10), 0, found.start()) + 1}"
        if lines := _in_place_of(found[2]):
            yield f"{place}: write `{'; '.join(lines)}`"
        node = _parsed(found[2])
        for alias in node.names if node else []:
            old = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            new = new_place(old).removesuffix(".*")
            if not _exists(new):
                yield f"{place}: there is no `{old}` in this release, so do without it"
            elif not lines and new != old.removesuffix(".*"):
                yield f"{place}: write `{new}` for `{old}`, here and wherever you use it"


def _in_place_of(statement: str) -> list[str]:
    """Return the statements that replace an import, or none if it is as good as it can be."""
    node = _parsed(statement)
    if node is None:
        return []
    names: dict[str, list[str]] = {}
    for alias in node.names:
        single = mended(node, alias)
        opening = f"from {single.module} import" if isinstance(single, ast.ImportFrom) else "import"
        names.setdefault(opening, []).append(ast.unparse(single.names[0]))
    lines = [f"{opening} {', '.join(each)}" for opening, each in names.items()]
    return [] if lines == [ast.unparse(node)] else lines


def _parsed(statement: str) -> ast.Import | ast.ImportFrom | None:
    try:
        node = ast.parse(statement.encode(errors="replace")).body[0]
    except (SyntaxError, ValueError):
        return None
    return node if isinstance(node, ast.Import | ast.ImportFrom) else None


def _exists(dotted: str) -> bool:
    if not dotted.startswith("game."):  # Nothing else is ours to judge, or safe to import.
        return True
    try:
        pkgutil.resolve_name(dotted)
    except (ImportError, AttributeError, ValueError):
        return False
    return True
