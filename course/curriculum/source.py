"""Find tasks in Python source."""

import ast


def find_function(tree: ast.Module, name: str) -> ast.FunctionDef:
    """Return the definition of a top-level function."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return node
    raise LookupError(f"there is no function called {name}")


def replace_body(source: str, name: str, body: str) -> str:
    """Return `source` with `body`, which is not indented, after the docstring of a task."""
    function = find_function(ast.parse(source), name)
    if ast.get_docstring(function) is None:
        raise LookupError(f"{name} has no docstring")
    docstring = function.body[0]
    lines = source.split("\n")
    indent = lines[docstring.lineno - 1][: docstring.col_offset]
    new = [indent + line if line else line for line in body.split("\n")]
    lines[docstring.end_lineno : function.end_lineno] = new
    return "\n".join(lines)


def is_unwritten(function: ast.FunctionDef) -> bool:
    """Return whether a function's body is one `raise`, with no code above or below it."""
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return len(body) == 1 and isinstance(body[0], ast.Raise)
