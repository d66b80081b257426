"""The box's end of a link: stand-ins that pass for the checker's functions and fakes."""

import inspect
import operator
from collections.abc import Callable
from functools import cache, cached_property, reduce
from itertools import count
from typing import Any

from course.boxes.limits import MAX_CALLBACKS
from course.boxes.wire.link import Link, exception_from, exception_parts
from course.boxes.wire.mirror import BOX
from course.boxes.wire.vocabulary import Vocabulary
from course.problems import Problem, TooSlow
from course.runner.stopwatch import Stopwatch
from course.runner.values import Foreign
from course.wording import show

STOPPING_THE_CLOCK = 50e-6
"""More than the seconds that it takes to get from the student's call to the stopwatch and back."""

NOT_KNOWN = object()


class BoxsEnd(Link):
    """The judge calls the methods of `root`."""

    def __init__(
        self, exchange: Callable[[str], str], vocabulary: Vocabulary, stopwatch: Stopwatch
    ) -> None:
        super().__init__(exchange, vocabulary, BOX)
        self.root: object = None
        self._stopwatch = stopwatch
        self._callbacks = 0
        self._has_ended_a_task = False

    def serve(self) -> None:
        """Say that the box is ready, and answer the judge for as long as it asks."""
        self._depth, message = 1, "ready"
        while line := self._exchange(message):
            verb, values = self._read(line)
            message = self._write(verb, values) if verb == "raise" else self._serve(values)
            if self._has_ended_a_task:
                self._has_ended_a_task = False
                self.mirror.forget()

    def call(self, target: Any, method: str, /, *args: Any, **kwargs: Any) -> Any:
        self._callbacks += 1
        if self._callbacks > MAX_CALLBACKS:
            raise TooSlow
        # The time that a message takes is not the student's, and nothing may interrupt it.
        self._stopwatch.spend(-STOPPING_THE_CLOCK)
        before = self._stopwatch.count(False)
        try:
            return super().call(target, method, *args, **kwargs)
        finally:
            self._stopwatch.count(before)

    def answer(self, target: Any, method: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
        if target is not None:
            with self._stopwatch.counting():
                return target(*args, **kwargs)
        self._callbacks = 0
        result = getattr(self.root, method)(*args, **kwargs)
        self._has_ended_a_task = method == "end_task"
        if isinstance(result, Problem):
            return result.status, result.message, result.cause, result.line
        return result

    def unreadable(self, error: Exception) -> tuple[str, list[Any]]:
        return "raise", [error]  # The student's code has spoiled a class that the message needs.

    def lend(self, thing: Any) -> list[Any]:
        if isinstance(thing, BaseException):
            return exception_parts(thing)
        sort = "function" if callable(thing) and not isinstance(thing, Foreign) else "object"
        return [sort, type(thing).__name__, show(thing, 0)]

    def borrow(self, parts: list[Any]) -> Any:
        sort, name, *rest = parts
        if sort == "exception":
            return exception_from(name, *rest)
        if sort == "function":
            return _function_class(name)(self, *rest)
        return _object_class(name, *rest)(self)


class LentFunction:
    """A function of the judge's, or a method of one of its objects."""

    def __init__(self, link: Link, name: str, owner: object = None, steady: Any = None) -> None:
        self.__name__ = name
        self._link, self._owner = link, owner
        self._steady, self._asked = steady, count()
        likely = zip(*steady[2:], strict=True) if steady else ()
        self._known: dict[object, Any] = {((arg,),): answer for arg, answer in likely}

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if not self._steady:
            return self._ask(*args, **kwargs)
        patience, give_up, _, _ = self._steady
        if next(self._asked) > patience:
            give_up()
        question = args, *kwargs.items()
        try:
            answer = self._known.get(question, NOT_KNOWN)
        except TypeError:  # A list cannot be looked up.
            return self._ask(*args, **kwargs)
        if answer is NOT_KNOWN:
            answer = self._known[question] = self._ask(*args, **kwargs)
        return answer

    def _ask(self, /, *args: Any, **kwargs: Any) -> Any:
        if self._owner is None:
            return self._link.call(self, "", *args, **kwargs)
        return self._link.call(self._owner, self.__name__, *args, **kwargs)

    def __get__(self, instance: object, owner: type | None = None) -> "LentFunction":
        return self  # Having this method is how `inspect` knows a function.

    def __repr__(self) -> str:
        return f"<function {self.__name__}>"

    @cached_property
    def __signature__(self) -> inspect.Signature:
        target, names = (self, []) if self._owner is None else (self._owner, [self.__name__])
        empty = inspect.Parameter.empty
        return inspect.Signature(
            [
                inspect.Parameter(
                    name,
                    kind,
                    default=... if is_optional else empty,
                    annotation=reduce(operator.or_, kinds) if kinds else empty,
                )
                for name, kind, is_optional, kinds in self._link.call(
                    target, "__signature__", *names
                )
            ]
        )


class LentObject:
    """An object of the judge's, such as a canvas, a fake gamepad or `world.rng`."""

    _link: Link
    _methods: tuple[str, ...]

    def __init__(self, link: Link) -> None:
        vars(self)["_link"] = link

    def __getattr__(self, name: str) -> Any:
        if name in self._methods:
            vars(self)[name] = method = _function_class("method")(self._link, name, self)
            return method
        if name.startswith("__"):
            raise AttributeError(name)
        return self._link.call(self, "__getattr__", name)

    def __setattr__(self, name: str, value: object) -> None:
        self._link.call(self, "__setattr__", name, value)

    def __dir__(self) -> tuple[str, ...]:
        return self._methods

    def __copy__(self) -> "LentObject":
        return self

    def __deepcopy__(self, memo: object) -> "LentObject":
        return self


@cache
def _function_class(name: str) -> type[LentFunction]:
    """Python's own messages call a thing by the name of its class."""
    return type(name, (LentFunction,), {})


@cache
def _object_class(full_name: str, methods: tuple[str, ...]) -> type[LentObject]:
    def forwarder(name: str) -> Callable[..., Any]:
        return lambda self, *args: self._link.call(self, name, *args)

    module, _, name = full_name.rpartition(".")
    special = {method: forwarder(method) for method in methods if method.startswith("__")}
    return type(name, (LentObject,), {"__module__": module, "_methods": methods, **special})
