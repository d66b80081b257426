"""Tells a title from a setting with a slip in it, which must never be dropped in silence."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from game.levels import words
from game.levels.limits import MAX_SIDE, Fault

FIRST_WORD = re.compile(r"[\s*\"'-]*([a-z]+)[\"']?\s*([:=：]?)[\s-]*(.*)", re.IGNORECASE)
NUMBERED_TITLES = ("level", "stage", "map", "round", "part", "chapter", "mission")


def setting_meant(word: str, settings: Collection[str]) -> str | None:
    """Return the setting that a word is, or nearly is."""
    word = word.lower().replace("enemy", "enemies")
    jumbled = [setting for setting in settings if sorted(setting) == sorted(word)]
    return next(iter(jumbled or get_close_matches(word, settings, n=1, cutoff=0.8)), None)


def looks_like_a_setting(line: str, settings: Collection[str]) -> bool:
    """Return whether a line has a setting's name with some value, or a value that no title has.

    "Enemy Territory" is a title, and "Enemy 3 boss" and "Tanks: 3 boss" are not.
    """
    line = line[:MAX_SIDE]
    if line.startswith(("#", ";")):  # Comments, as other programs write them.
        return False
    if _is_a_value(line):  # Such as the second half of a long list.
        return True
    found = FIRST_WORD.fullmatch(line)
    if not found:
        return False
    word, sign, rest = found.groups()
    if meant := setting_meant(word, settings):
        is_typed_exactly = word == meant or word.lower() in ("name", "mode")
        has_a_value = re.search("[0-9]", rest) or any(map(_is_our_word, re.findall(r"\w+", rest)))
        return bool(sign or is_typed_exactly or has_a_value)
    if sign:
        is_a_count = rest.isdecimal() and word.lower() not in NUMBERED_TITLES
        return is_a_count or _is_our_word(rest) or _is_a_value(rest)
    return (rest.lower() == "mode" and _is_our_word(word)) or _is_a_value(rest)


def _is_a_value(text: str) -> bool:
    """Return whether text holds a position, or counts or lists enemies."""
    if re.search(r"(?<![0-9,])[0-9]+\s*,\s*[0-9]{1,3}\b(?<!000)", text):
        return True
    counted = re.findall(r"[0-9]\s*[x*]?\s*([a-z]+)", text, re.IGNORECASE)
    is_a_list = not text.isdecimal() and (text.islower() or "," in text)
    return any(_reads(words.parse_enemies, each) for each in counted + [text] * is_a_list)


def _is_our_word(word: str) -> bool:
    spellings = [word, word.removesuffix("s"), word.removesuffix("es")]
    readers = (words.parse_enemies, words.parse_mode)
    return word.isalpha() and any(_reads(read, each) for read in readers for each in spellings)


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except Fault:
        return False
    return bool(text)
