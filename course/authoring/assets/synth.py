"""A small synthesiser that plays the recipes in `game/sounds/recipes.toml`."""

import math
import random
import re
import struct
import wave
from collections.abc import Callable, Iterator
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import Any

from course.authoring.assets.settings import read_toml
from game.errors import UserError

RATE = 22050
FULL_SCALE = 32767
CEILING = 0.9
LONGEST_STEP = 2
ATTACK = 0.002 * RATE  # A note that starts or stops at once clicks, so each end is a short ramp.
RELEASE = 0.2  # Of the note's length.
SMOOTHING = 0.7  # Of the way to each new sample; takes the harshest edge off square waves.
WOBBLE = 5.5 * math.tau / RATE  # Vibrato, five and a half times a second.

PITCH = r"[A-G]#?\d"
NOTE = re.compile(rf"(?:-|(?P<start>{PITCH})(?:>(?P<end>{PITCH}))?)(?::(?P<steps>\d\d?))?")
SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")

_hiss = random.Random(0)
NOISE = [_hiss.random() * 2 - 1 for _ in range(8192)]


def _pulse(cycles: float, advance: float, duty: float) -> float:
    """Return a pulse wave's average over one sample. Reading one instant adds stray tones."""

    def time_high(until: float) -> float:
        return until // 1 * duty + min(until % 1, duty)

    return 1.2 * ((time_high(cycles + advance) - time_high(cycles)) / advance - duty)


# Each takes the cycles played so far, and the part of a cycle that the next sample covers.
WAVES: dict[str, Callable[[float, float], float]] = {
    "square": lambda cycles, advance: _pulse(cycles, advance, duty=0.5),
    "pulse": lambda cycles, advance: _pulse(cycles, advance, duty=0.25),
    "triangle": lambda cycles, _: abs(cycles % 1 * 4 - 2) - 1,
    "sine": lambda cycles, _: math.sin(cycles * math.tau),
    "noise": lambda cycles, _: NOISE[int(cycles * 2) % len(NOISE)],
}


def synthesise(recipes: Path) -> dict[str, list[int]]:
    """Return the 16-bit samples of every sound in the file, by name."""
    sounds = {}
    for name, recipe in read_toml(recipes).items():
        try:
            sounds[name] = _mix(**recipe)
        except TypeError as error:
            raise UserError(
                f"{recipes.name}, in {name}: a key is missing or misspelt, or a number is in "
                f"quotes ({error})."
            ) from error
        except ValueError as error:
            raise UserError(f"{recipes.name}, in {name}: {error}.") from error
    if not sounds:
        raise UserError(f"{recipes.name} has no sounds in it.")
    return sounds


def write_wav(samples: list[int], path: Path) -> None:
    """Save samples as a mono WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"{len(samples)}h", *samples))


def _mix(step: float, loudness: float, voices: list[dict[str, Any]]) -> list[int]:
    if not 0 < step <= LONGEST_STEP:
        raise ValueError(f"step is in seconds, above 0 and at most {LONGEST_STEP}")
    tracks = [play(step, **voice) for voice in voices]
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


def play(
    step: float, wave: str, notes: str, volume: float = 1, fade: float = 1, vibrato: float = 0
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
            advance = start * math.pow(end / start, progress) / RATE
            if vibrato:  # It grows along the note, as a singer's does.
                advance *= 2 ** (vibrato / 12 * progress * math.sin(index * WOBBLE))
            ramp = min(1, index / ATTACK, (length - 1 - index) / (RELEASE * length))
            yield shape(cycles, advance) * volume * ramp * math.exp(-fade * progress)
            cycles += advance


def _hertz(pitch: str) -> float:
    semitones_above_a4 = SCALE.index(pitch[:-1]) - SCALE.index("A") + 12 * (int(pitch[-1]) - 4)
    return 440 * math.pow(2, semitones_above_a4 / 12)
