"""A Versus bot inside the wasm box. `course.arena.boxed_brain` is the other end."""

import io
import json
import os
import sys

from game.versus.brains import ACTIONS, Brain, LoadedBrain, Nonsense, what_went_wrong

FILE_NAME = "bot.py"
MOST_OUTPUT = 1_000_000
FAILED = "!"
"""Begins an answer that says why the bot cannot go on."""


class Drain(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    count = 0

    def write(self, text: str) -> int:
        self.count += len(text)
        if self.count > MOST_OUTPUT:
            raise Nonsense(f"It printed more than {MOST_OUTPUT:,} characters in one match.")
        return len(text)


class BotGuest:
    """The first line is the bot's source and its seed. Each later one is a sighting."""

    def __init__(self) -> None:
        self._brain: Brain | None = None
        self._decode = json.JSONDecoder().raw_decode

    def answer(self, line: str) -> str:
        """Return a digit for the action, followed by any new thought."""
        try:
            if self._brain is None:
                return self._load(*json.loads(line))
            action, thought = self._brain.decide(self._decode(line)[0])
        except BaseException as error:
            self._brain = None  # If it has hoarded the memory, this may free some for the message.
            return FAILED + what_went_wrong(error, FILE_NAME)
        return str(ACTIONS.index(action)) + ("" if thought is None else json.dumps(thought))

    def _load(self, source: str, seed: str, keeps_thoughts: bool) -> str:
        sys.stdout = sys.stderr = Drain()
        os.closerange(0, 3)  # Writing to these would take time, but hardly any fuel.
        self._brain = LoadedBrain(compile(source, FILE_NAME, "exec"), seed, keeps_thoughts)
        return "0"
