"""Ways to spoil a good input a little, so that most of a parser still runs."""

import json
import re

NUMBERS = [0, 1, -1, 2, 13, 100, 2**31, 10**30, -(10**30), 10**400, 0.5, 1e308, float("nan")]
WORDS = [
    *("", " ", "\n", "\t", "\0", "é", "²", "٣", "İ", "\u2028", "..", "/", "x" * 300, "9" * 5000),
    *("inf", "nan", "1e999", "-1", "0", "true", "9999-12-31", "0001-01-01", "999 days", "1-9999"),
    *('"\\0"', '"\\ud800"', '"\\U99999999"', "&a [*a]", "*a", "!!set", "? ", "- ", "---", "%"),
    *("[]", "{}", "[[]]", "{a: b}", "[" * 3000, "(" * 300, "-" * 3000, *"\"'#:,;={}|>\\"),
]


def spoil_text(text, rng):
    """Replace, drop or repeat a few words or lines."""
    for _ in range(rng.randint(1, 3)):
        pieces = re.split(rng.choice([r"(\W)", r"(\s)", r"(\n)", r"([:=] |\n)"]), text)
        other = rng.choice([rng.choice(WORDS), rng.choice(WORDS), rng.choice(pieces), ""])
        place = rng.randrange(len(pieces))
        pieces[place] = rng.choice([other, other, pieces[place] + other])
        text = "".join(pieces)
    return text


def spoil_json(text, rng, words=()):
    """Replace, drop or repeat a few values, at any depth."""
    top = [json.loads(text)]
    for _ in range(rng.randint(1, 3)):
        places = list(_places(top))
        holder, key = rng.choice(places)
        lender, lent = rng.choice(places)
        new = rng.choice([NUMBERS, [None, True, [], {}, "\ud800", *words], [lender[lent]]])
        if isinstance(holder[key], str) and rng.random() < 0.6:
            holder[key] = spoil_text(holder[key], rng)
        elif holder is not top and rng.random() < 0.15:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(rng.choice(new)))
    return json.dumps(top[0])


def spoil_bytes(data, rng):
    """Change a few bytes. A zip keeps its table of contents at the end."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        place = -rng.randint(1, rng.choice([min(400, len(data)), len(data)]))
        data[place] = rng.choice([0, 1, 8, 12, 14, 47, 128, 255, rng.randrange(256)])
    return bytes(data)


def _places(holder):
    for key in range(len(holder)) if isinstance(holder, list) else holder:
        yield holder, key
        if isinstance(holder[key], list | dict):
            yield from _places(holder[key])
