"""A small synthesiser that plays the recipes in `game/sounds/recipes.toml`."""

import math
import random
import re
import struct
import tomllib
import wave
from collections.abc import Callable, Iterator
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import Any

from game.errors import UserError

RATE = 22050
FULL_SCALE = 32767
CEILING = 0.9
ATTACK = 0.002 * RATE  # A note that starts or stops at once clicks, so each end is a short ramp.
RELEASE = 0.01 * RATE
SMOOTHING = 0.7  # Of the way to each new sample; takes the harshest edge off square waves.

PITCH = r"[A-G]#?\d"
NOTE = re.compile(rf"(?:-|(?P<start>{PITCH})(?:>(?P<end>{PITCH}))?)(?::(?P<steps>\d\d?))?")
SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")

_hiss = random.Random(0)
NOISE = [_hiss.random() * 2 - 1 for _ in range(8192)]

# Each takes the number of cycles played so far, and averages zero over a cycle.
WAVES: dict[str, Callable[[float], float]] = {
    "square": lambda cycles: 0.6 if cycles % 1 < 0.5 else -0.6,
    "pulse": lambda cycles: 0.9 if cycles % 1 < 0.25 else -0.3,
    "triangle": lambda cycles: abs(cycles % 1 * 4 - 2) - 1,
    "sine": lambda cycles: math.sin(cycles * math.tau),
    "noise": lambda cycles: NOISE[int(cycles * 2) % len(NOISE)],
}


def synthesise(recipes: Path) -> dict[str, list[int]]:
    """Return the 16-bit samples of every sound in the file, by name."""
    sounds = {}
    try:
        for name, recipe in tomllib.loads(recipes.read_text(encoding="utf-8-sig")).items():
            try:
                sounds[name] = _mix(**recipe)
            except (TypeError, ValueError) as error:
                raise UserError(f"{recipes.name}, in {name}: {error}.") from error
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{recipes.name} must be TOML, saved as UTF-8: {error}.") from error
    return sounds


def write_wav(samples: list[int], path: Path) -> None:
    """Save samples as a mono WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"{len(samples)}h", *samples))


def _mix(step: float, loudness: float, voices: list[dict[str, Any]]) -> list[int]:
    tracks = [_play(step, **voice) for voice in voices]
    summed = map(sum, zip_longest(*tracks, fillvalue=0.0))
    mixed = list(accumulate(summed, lambda old, new: old + SMOOTHING * (new - old), initial=0.0))
    if not any(mixed):
        raise ValueError("it has no notes")
    gain = min(10 ** (loudness / 20) / _loudest_moment(mixed), CEILING / max(map(abs, mixed)))
    return [round(sample * gain * FULL_SCALE) for sample in mixed]


def _loudest_moment(samples: list[float]) -> float:
    """Return the level (root mean square) of the loudest tenth of a second."""
    window = RATE // 10
    energy = max(
        sum(sample * sample for sample in samples[start : start + window])
        for start in range(0, len(samples), window // 4)
    )
    return math.sqrt(energy / window)


def _play(
    step: float, wave: str, notes: str, volume: float = 1, fade: float = 1
) -> Iterator[float]:
    """Yield one voice's samples."""
    if wave not in WAVES:
        raise ValueError(f"the wave must be one of {', '.join(WAVES)}, not {wave}")
    shape = WAVES[wave]
    cycles = 0.0
    for word in notes.replace("|", " ").split():
        note = NOTE.fullmatch(word)
        if not note:
            raise ValueError(f"{word} is not a note such as C5, C#5:3 or C6>C4:2")
        length = int(note["steps"] or 1) * round(step * RATE)
        if not note["start"]:
            yield from [0.0] * length
            continue
        start, end = _hertz(note["start"]), _hertz(note["end"] or note["start"])
        for index in range(length):
            progress = index / length
            cycles += start * math.pow(end / start, progress) / RATE
            ramp = min(1, index / ATTACK, (length - 1 - index) / RELEASE)
            yield shape(cycles) * volume * ramp * math.exp(-fade * progress)


def _hertz(pitch: str) -> float:
    semitones_above_a4 = SCALE.index(pitch[:-1]) - SCALE.index("A") + 12 * (int(pitch[-1]) - 4)
    return 440 * math.pow(2, semitones_above_a4 / 12)
