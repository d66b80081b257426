"""A level as one line of letters and digits, to paste in a message or to put in a link.

A code is `TK1-` and then the level's text, packed by zlib and written in base 32. That has no
punctuation for a chat program to take as formatting, and zlib's checksum notices any damage.
"""

import re
import zlib
from base64 import b32decode, b32encode
from urllib.parse import unquote

from game.level import Level
from game.levels.limits import MAX_CODE, MAX_PASTED, MAX_UNPACKED_CODE, LevelError
from game.levels.text import parse_level
from game.levels.writing import format_level

VERSION = 1
START = re.compile(r"TK([0-9]{1,3})-", re.IGNORECASE | re.ASCII)
CODE_OR_LINK = re.compile(
    r"""[\s"'`<>]{0,99}((?!//)\S{0,2000}#level=)?TK[0-9]{1,3}-\s*([A-Z2-7]\s*){16}""", re.IGNORECASE
)
"""Matches a text that begins with a code or its link, as no level and no file's name does."""

USUAL_WORDS = (
    b"briefing: toughness: turrets: rocket, frost, mortar, lance\nmoney: mode: defence\nroute: "
    b"\nwave: mode: versus\nmode: expedition\nobject: exit \nobject: medkit \nobject: gate "
    b"version: 1\nname: \nnumber: \nplayers: 64,192 128,192\nspawns: 0,0 96,0 192,0\n"
    b"enemies: 2 basic, 2 fast, 2 power, 2 armour, basic, fast, power, armour\n\n"
    b"..........................\n...........BBBB...........\n...........BEEB...........\n"
)
"""What a code need not spell out. With any change to this, no code of version 1 would open."""


def code_for(level: Level) -> str:
    """Return the code of a level, or raise `LevelError` if it would be too long to open."""
    text = format_level(level).encode("utf-8")
    packer = zlib.compressobj(9, zdict=USUAL_WORDS)
    letters = b32encode(packer.compress(text) + packer.flush()).decode().rstrip("=")
    if len(letters) > MAX_CODE or len(text) > MAX_UNPACKED_CODE:
        raise LevelError("This level is too large for a code. Send its file instead.")
    return f"TK{VERSION}-{letters}"


def parse_code(pasted: str, *, draft: bool = False) -> Level:
    """Return the level in a code. Line breaks, case, and a link or words round it do not matter."""
    if len(pasted) > MAX_PASTED:
        raise LevelError(f"That is too long for a code, which has at most {MAX_CODE:,} letters.")
    *before, rest = START.split("".join(unquote(pasted).split()))
    if not before:
        raise LevelError(f"That is not a level's code. One begins with TK{VERSION}-.")
    if int(before[-1]) != VERSION:
        raise LevelError(f"This is a code of version {before[-1]}. Update Tanchiki to open it.")
    letters = re.sub("[^A-Za-z2-7]", "", rest)[:MAX_CODE]
    # Base 32 comes in groups of eight letters, and each letter holds five bits.
    packed = b32decode(letters + "A" * (-len(letters) % 8), casefold=True)[: len(letters) * 5 // 8]
    return parse_level(_unpacked(packed), "The level in the code", draft=draft)


def _unpacked(packed: bytes) -> str:
    unpacker = zlib.decompressobj(zdict=USUAL_WORDS)
    try:
        # Stop just past the limit: a few letters can unpack to many megabytes.
        data = unpacker.decompress(packed, MAX_UNPACKED_CODE + 1)
        if unpacker.eof and len(data) <= MAX_UNPACKED_CODE:
            return data.decode("utf-8")
    except (zlib.error, UnicodeDecodeError):
        raise LevelError("The code is damaged. Copy all of it again.") from None
    if len(data) > MAX_UNPACKED_CODE:
        raise LevelError("The code unpacks to more than any level needs.")
    raise LevelError("The code is cut short or damaged. Copy all of it again.")
