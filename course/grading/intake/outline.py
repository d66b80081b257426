"""Read a YAML file that a person typed. Every value is text, and knows its line."""

import contextlib
import re
from collections.abc import Collection
from datetime import datetime
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import yaml

from course.grading import spreadsheets
from course.spelling import squeezed
from game.errors import UserError

MAX_BYTES = 1_000_000
_DATES = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
"""None of these can be read in two ways, as 02/03/2027 can."""
_TIME = re.compile(r"[ T](\d\d?:\d\d)(:\d\d)?$")
_LAYOUT = (
    "Write `name: value` with a space after the colon, or `- name` for one of a list. "
    "Lines that belong together must be indented alike."
)


class Item(NamedTuple):
    """A value, a list or a mapping."""

    path: Path
    node: yaml.Node

    def mistake(self, text: object) -> UserError:
        """Return an error that names this item's line."""
        return UserError(f"{self.path}, line {self.node.start_mark.line + 1}: {text}")

    @property
    def is_text(self) -> bool:
        """Whether it is a single value."""
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def text(self) -> str:
        """The value, without the quotes that a word processor has curled."""
        if not self.is_text:
            raise self.mistake("One value is needed here, not a list.")
        if self.node.end_mark.line > self.node.start_mark.line and self.node.value:
            raise self.mistake(f"This runs on into the next line. {_LAYOUT}")
        if re.search("[\ud800-\udfff]", self.node.value):
            raise self.mistake("Write the letter itself here, in place of its \\u code.")
        return " ".join(self.node.value.strip("“”„«»").split())

    def items(self) -> list["Item"]:
        """Return a list, whether it has a line for each item or commas between them."""
        if isinstance(self.node, yaml.SequenceNode):
            return [Item(self.path, node) for node in self.node.value if node.value]
        between = ";" if ";" in self.text else ","  # As in `Doe, Jane; Roe, Max`.
        return [self._saying(part) for part in self.text.split(between) if part.strip()]

    def pairs(self) -> list[tuple["Item", "Item"]]:
        """Return each `name: value`, with or without a dash. A bare name has an empty value."""
        found = []
        for item in [self] if isinstance(self.node, yaml.MappingNode) else self.items():
            if isinstance(item.node, yaml.MappingNode):
                found += [(Item(self.path, k), Item(self.path, v)) for k, v in item.node.value]
            elif ":" in item.text:
                raise item.mistake(_LAYOUT)
            else:
                found.append((item, item._saying("")))
        seen = set()
        for name, _ in found:
            if squeezed(name.text) in seen:
                raise name.mistake(f"{name.text} is here twice.")
            seen.add(squeezed(name.text))
        return found

    def fields(self, known: Collection[str]) -> dict[str, "Item"]:
        """Return the values by name, but for those that were left empty."""
        names = {squeezed(name): name for name in known}
        found = {}
        for name, value in self.pairs():
            if squeezed(name.text) not in names:
                close = get_close_matches(name.text.lower(), known, n=1)
                advice = f"Did you mean `{close[0]}`?" if close else "Is it indented rightly?"
                choices = ", ".join(known)
                raise name.mistake(
                    f"`{name.text}` means nothing here. {advice} Choices: {choices}."
                )
            if value.node.value:
                found[names[squeezed(name.text)]] = value
        return found

    def number(self) -> float:
        """Return a number from 0 up. It may have a percent sign."""
        value = spreadsheets.number(self.text.removesuffix("%"))
        if value is None or value < 0:
            raise self.mistake(f"A number from 0 up is needed here, not {self.text!r}.")
        return value

    def is_yes(self) -> bool:
        """Return a yes or a no."""
        if (word := self.text.lower()) not in ("yes", "true", "no", "false"):
            raise self.mistake(f"Write yes or no, not {self.text!r}.")
        return word in ("yes", "true")

    def moment(self) -> datetime:
        """Return a date and a time. A date alone means the end of that day."""
        text = self.text.replace(",", "")
        found = _TIME.search(text)
        day, time = (text[: found.start()], found[1]) if found else (text, "23:59")
        for form in _DATES:
            with contextlib.suppress(ValueError):
                return datetime.strptime(f"{day} {time}", f"{form} %H:%M")
        raise self.mistake(
            f"{self.text!r} is not a date. Write year-month-day, as in 2027-02-15 17:00."
        )

    def _saying(self, text: str) -> "Item":
        start = self.node.start_mark
        return Item(self.path, yaml.ScalarNode("", text.strip(), start, start))


def read_outline(path: Path) -> Item:
    """Return the whole file."""
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is too large: the limit is 1 MB.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.") from None
    # YAML refuses tabs, and does not take the spaces that come with text copied from a page.
    text = text.expandtabs(4).replace("\xa0", " ")
    try:
        node = yaml.compose(text, yaml.BaseLoader) or yaml.MappingNode("", [])
    except yaml.MarkedYAMLError as error:
        marks = filter(None, (error.context_mark, error.problem_mark))
        lines = [mark.line + 1 for mark in marks if mark.line < len(text.splitlines())] or [1]
        # A line with no colon, or an open bracket, is noticed only further down.
        line = lines[-1] if "block" in (error.context or "") else lines[0]
        raise UserError(
            f"{path}, line {line}: This or the line above is amiss. {_LAYOUT}"
        ) from None
    except (OverflowError, ValueError):
        raise UserError(f"{path} has \\U in double quotes. Use single quotes, or /.") from None
    except (yaml.YAMLError, RecursionError):
        raise UserError(f"{path} is not plain text. Save it with the encoding UTF-8.") from None
    return Item(path, node)
