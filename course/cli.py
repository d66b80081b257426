"""The `tanks` command. Only the chosen subcommand is imported, so that each starts quickly."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.desktop.pygame_check import wrong_pygame
from game.errors import UserError

COMMANDS = {
    "init": "make a workspace, or bring one up to date",
    "progress": "show how far you are and what to do next (the default)",
    "learn": "check your code on every save, with hints",
    "check": "check one stage, or all of them",
    "hint": "show the next hint",
    "debug": "step through a task's failing case",
    "compare": "see the course's answer beside yours, once yours passes",
    "reset": "back up a stage and start it afresh",
    "notebooks": "open the notebooks",
    "submit": "make one zip to hand in",
    "share": "pack your game for a friend, or for the web",
    "play": "play the game, or one stage of it",
    "simulate": "let a bot play, without a window",
    "wiring": "print a stage's tick, and its painters",
    "replay": "watch a recorded game",
    "edit": "open the level editor",
    "level": "validate a level and print it",
    "arena": "let two bots fight",
    "grade": "grade a class's submissions",
    "term": "join a term's assignments in one gradebook",
    "tournament": "play a class's bots against each other",
    "pack": "make a teacher's own tasks, or add them to a workspace",
    "gradescope": "write a Gradescope autograder",
}

NOT_INSTALLED = (
    "This needs the module {}, which is not installed. "
    "Install the course again: delete .venv and run start.py, or use pip."
)
FOLDER_GONE = "This terminal is in a folder that has been deleted. Go to another with `cd`."


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return 0 if all is well, 1 if checks failed and 2 for bad input."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show every letter.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        print(NOT_INSTALLED.format(error.name), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone, as in `tanks check | head`. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if error.filename is None:
            raise
        print(f"Cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _run(words: list[str]) -> int:
    if not words or words[0].startswith(("--work", "--json")):
        words.insert(0, "progress")
    name = words[0]
    if name not in COMMANDS:
        return _explain(name)
    try:
        Path.cwd()
    except FileNotFoundError:
        raise UserError(FOLDER_GONE) from None
    if advice := wrong_pygame():  # Right answers would fail their checks.
        raise UserError(advice)
    command = importlib.import_module(f"course.commands.{name}")
    parser = argparse.ArgumentParser(prog=f"tanks {name}", description=command.__doc__)
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(words[1:])))


def _explain(word: str) -> int:
    """Answer a first word that is not a command."""
    if word in ("-h", "--help", "help"):
        print("usage: tanks [COMMAND] ...\n\nLearn to make a game in Python.\n")
        for name, purpose in COMMANDS.items():
            print(f"  {name:<12}{purpose}")
        print("\n`tanks COMMAND --help` says more, and `tanks --version` gives the version.")
        return 0
    if word == "--version":
        from importlib.metadata import version

        print("tanchiki", version("tanchiki"))
        return 0
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), COMMANDS, n=1)
    advice = f"Did you mean `tanks {close[0]}`?" if close else "`tanks --help` lists them."
    raise UserError(f"There is no command {word!r}. {advice}")
