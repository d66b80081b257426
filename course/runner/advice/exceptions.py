"""What to do about an exception that Python raised.

Each rule looks at the failing expression and its values, and speaks only of what it finds there.
The first line of the advice is what teachers see mistakes grouped by, so it holds no values.
"""

import ast
import dataclasses
import inspect
import re
from collections.abc import Mapping

from course.runner.advice.calls import gives_nothing, nothing_to_keep
from course.runner.advice.crash import UNKNOWN, Crash
from course.runner.advice.names import unknown_attribute, unknown_name, unset_variable
from course.wording import a_or_an, code, indented, kind_of, paragraphs, show
from game.geometry import Cell

NEVER_CHANGES = (
    "That kind of value never changes. Make a new one, and store it in place of the old."
)

BY_MESSAGE = {
    "'float' object cannot be interpreted|integers or slices, not float": (
        "A whole number is needed here. `/` always gives a float, and so does `//` on a float: "
        "use int(), math.floor() or math.ceil()."
    ),
    "property 'alive' of 'Tank' object has no setter": (
        "A tank's `alive` is worked out from its `health`, so it cannot be set. Change `health`."
    ),
    r"property '(\w+)' of '(?!Box')\w+' object has no setter": (
        r"`\1` is worked out afresh from other fields each time that you read it, so it cannot "
        "be set. Change what it is worked out from."
    ),
    "can't set attribute|cannot assign to field|has no setter": NEVER_CHANGES,
    "'(tuple|str|Box|Point|Tile)' object does not support item assignment": NEVER_CHANGES,
    "(changed size|mutated) during iteration": (
        "Loop over a copy if you add or remove things in the loop."
    ),
    r"list.remove\(x\): x not in list": "That is not in the list. Has it been removed already?",
    "unhashable type: 'list'": (
        "A list cannot be in a set, or be a dictionary's key. A tuple can: `(col, row)`."
    ),
    r"empty (sequence|list|deque)|(sequence|argument) is empty": (
        "There is nothing in it this time. Deal with that case first."
    ),
    r"for \^: .*'float'": "`^` is not a power in Python. Write `**`.",
    "by zero": "Something was divided by zero. Deal with that case first.",
}
"""Advice that Python's own message is evidence enough for."""


def advise(error: BaseException, crash: Crash, homes: Mapping[str, str]) -> str:
    """Return advice on an exception, or nothing if there is nothing true to add to its message."""
    if isinstance(error, UnboundLocalError):
        return unset_variable(crash)
    if isinstance(error, NameError) and error.name:
        return unknown_name(error.name, crash, homes)
    message = str(error)
    if isinstance(error, TypeError | AttributeError):
        for rule in (_bad_call, _none, _not_called_or_made, _not_a_collection):
            if advice := rule(crash, message):
                return advice
    for pattern, advice in BY_MESSAGE.items():
        if found := re.search(pattern, message):
            return found.expand(advice)
    if isinstance(error, AttributeError):
        if crash.is_origin and isinstance(node := crash.node, ast.Attribute):
            thing = error.obj if error.name else crash.value(node.value)
            if thing is not UNKNOWN:
                return unknown_attribute(node.value, thing, node.attr)
        elif error.name:
            return unknown_attribute(None, error.obj, error.name)
    if crash.is_origin and isinstance(crash.node, ast.Subscript):
        if isinstance(error, IndexError):
            advice = "An index is past the end. A list of n things has the indexes 0 to n - 1."
            return paragraphs(advice, values_in(crash))
        if isinstance(error, KeyError):
            return paragraphs("The dictionary has no such key.", values_in(crash))
    return ""


def values_in(crash: Crash) -> str:
    """Return what the names in the failing expression held, as far as that is known."""
    lines: dict[str, None] = {}
    for node in crash.operands():
        value = crash.value(node)
        if value is not UNKNOWN and not isinstance(node, ast.Constant):
            held = f" of length {len(value)}" if type(value) in (list, tuple, dict, set) else ""
            is_short = len(show(value)) < 50 and value is not None
            text = f"{ast.unparse(node)} is {kind_of(value)}{held}"
            lines[text + (f": {show(value)}" if is_short else "")] = None
    return indented("\n".join(list(lines)[:4]))


def _bad_call(crash: Crash, message: str) -> str | None:
    """A call of something that is no function, or with arguments that do not fit its `def`."""
    if not isinstance(call := crash.node, ast.Call):
        return None
    function = crash.value(call.func)
    if function is UNKNOWN:
        return None
    if not callable(function):
        return _not_a_function(crash, call.func, function)
    if function is Cell:
        return "`Cell` is only a name for a pair of numbers. Write the pair itself: `(col, row)`."
    if any(isinstance(a, ast.Starred) for a in call.args) or not all(k.arg for k in call.keywords):
        return None
    try:
        signature = inspect.signature(function)
        signature.bind(*call.args, **{str(keyword.arg): None for keyword in call.keywords})
    except ValueError:  # It is built in, or it is a method with no parameters at all.
        return _without_self(function, call)
    except TypeError:
        return _without_self(function, call) or _misfit(crash, call, signature)
    return None


def _not_a_function(crash: Crash, node: ast.expr, value: object) -> str:
    frame = crash.frame
    if isinstance(node, ast.Name) and (
        node.id in frame.f_builtins
        or (node.id in frame.f_code.co_varnames and callable(frame.f_globals.get(node.id)))
    ):
        return f"A variable of yours has taken the name of the function {code(node)}. Rename it."
    advice = f"{code(node)} is {kind_of(value)}, not a function, so drop the brackets after it."
    return advice + " To look a thing up, use [ ]." * isinstance(value, list | dict)


def _without_self(function: object, call: ast.Call) -> str | None:
    method = function.__init__ if isinstance(function, type) else function  # type: ignore[misc]
    if not (isinstance(function, type) or inspect.ismethod(method)):
        return None
    body = getattr(method, "__code__", None)
    if not body or {"self", "cls"} & set(body.co_varnames[: body.co_argcount][:1]):
        return None
    if len(call.args) + len(call.keywords) < body.co_argcount:  # It may go by another name.
        return None
    parameters = ", ".join(["self", *body.co_varnames[: body.co_argcount]])
    return (
        "A method is handed its own object first, so its `def` has to begin with `self`:\n\n"
        f"  def {body.co_name}({parameters}):"
    )


def _misfit(crash: Crash, call: ast.Call, signature: inspect.Signature) -> str:
    parameters = signature.parameters
    name = code(call.func)
    if isinstance(call.func, ast.Attribute) and next(iter(parameters), "") == "self":
        return _class_for_object(call.func)
    keywords = [keyword.arg for keyword in call.keywords]
    takes = f"{name} takes ({', '.join(parameters)})"
    if strangers := [keyword for keyword in keywords if keyword not in parameters]:
        return f"{takes}, and none of those is called `{strangers[0]}`."
    count = len(call.args) + len(keywords)
    advice = f"{takes}, and this call gives it {count} argument{'s' * (count != 1)}."
    for argument in call.args:
        value = crash.value(argument)
        if isinstance(value, tuple) and 0 < len(parameters) - count == len(value) - 1:
            starred = code(ast.Starred(argument))
            return f"{advice} {code(argument)} counts as one: unpack it first, or write {starred}."
    return advice


def _none(crash: Crash, message: str) -> str | None:
    """Something is None where a value is needed."""
    if "NoneType" not in message:
        return None
    for node in crash.operands():
        sources = [node, *(each.value for each in crash.assignments(node))]
        calls = [source for source in sources if isinstance(source, ast.Call)]
        is_none = crash.value(node) is None
        for call in calls if is_none or isinstance(node, ast.Call) else []:
            name = ast.unparse(call.func).rpartition(".")[2]
            if gives_nothing(name, crash.value(call.func)):
                where = f"The None comes from line {call.lineno}." * (call.lineno != crash.line)
                return paragraphs(nothing_to_keep(name), where)
        if is_none and len(sources) == 2 and calls:
            return f"{code(node)} is None, because {_returned_none(crash, calls[0])}"
        if is_none:
            return f"{code(node)} is None here. If it may be, test for that first."
    calls = [node for node in crash.operands() if isinstance(node, ast.Call)]
    if crash.is_origin and len(calls) == 1 and len(crash.operands()) == 1:
        return f"Something here is None, because {_returned_none(crash, calls[0])}"
    return paragraphs("Something here is None, where a value is needed.", values_in(crash))


def _returned_none(crash: Crash, call: ast.Call) -> str:
    function = crash.value(call.func)
    is_own = getattr(function, "__globals__", None) is crash.frame.f_globals
    may_be_none = "None" in str(getattr(function, "__annotations__", {}).get("return"))
    annotated = "return" in getattr(function, "__annotations__", {})
    if is_own and not (annotated and may_be_none):
        return f"{code(call.func)} returned None. Does every way through it end with a `return`?"
    return f"{code(call.func)} returned None. Test for that first."


def _not_called_or_made(crash: Crash, message: str) -> str | None:
    """A function stands where its result should, or a class where one of its objects should."""
    for node in crash.operands():
        value = crash.value(node)
        if f"{type(value).__name__}'" not in message:
            continue
        if isinstance(node, ast.Attribute) and inspect.isdatadescriptor(value):
            return _class_for_object(node)
        if inspect.isroutine(value):
            return f"{code(node)} is a function. To get its result, call it with round brackets."
    if isinstance(field := crash.node, ast.Attribute):
        owner = crash.value(field.value)
        is_class = isinstance(owner, type) and dataclasses.is_dataclass(owner)
        if is_class and field.attr in owner.__dataclass_fields__:
            return _class_for_object(field)
    return None


def _class_for_object(node: ast.Attribute) -> str:
    owner = ast.unparse(node.value)
    return (
        f"`{owner}` is the class, and `{node.attr}` needs one particular {owner}. "
        f"Before the dot, put a variable that holds {a_or_an(owner)}."
    )


def _not_a_collection(crash: Crash, message: str) -> str | None:
    """A number is looped over, unpacked or indexed."""
    if not re.search("'int' object is not (iterable|subscriptable)|non-iterable int", message):
        return None
    for node in ast.walk(crash.function or crash.tree):
        match node:
            case ast.Call(func=ast.Name(id="deque" | "set" | "list" as kind), args=[argument]):
                value = crash.value(argument)
                if isinstance(value, tuple) and [*map(type, value)] == [int, int]:
                    return (
                        f"`{kind}(cell)` holds that cell's two numbers. For one that holds the "
                        f"cell itself, put it in a list: `{kind}([cell])`."
                    )
    loops = [node for node in ast.walk(crash.tree) if isinstance(node, ast.For | ast.comprehension)]
    if any(loop.iter in crash.operands() for loop in loops):
        return "A loop cannot go over a number. To count up to it, use `range(...)`."
    return None
