"""Arranges the tunes in `game/sounds/music.toml`, and has the synthesiser play them."""

import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray

from course.authoring.assets.settings import read_toml
from course.authoring.assets.synth import RATE, SCALE, play
from game.errors import UserError

Samples = NDArray[np.float64]

BAR = 16
"""The steps in a bar of four beats."""
CHORD = re.compile(r"(?P<root>[A-G]#?)(?P<minor>m?)")
ECHO_STEPS = 3
SMOOTHING = (0.25, 0.5, 0.25)  # Takes the shine off, so that the effects stand out.
COMPRESSION = 0.85


def perform(scores: Path) -> dict[str, Samples]:
    """Return the samples of every tune in the file, by name. Each one's end joins its start."""
    tunes = {}
    for name, score in read_toml(scores).items():
        try:
            tunes[name] = _mix(**score)
        except (KeyError, TypeError) as error:
            problem = f"a key or a section is missing or misspelt ({error})"
            raise UserError(f"{scores.name}, in {name}: {problem}.") from error
        except ValueError as error:
            raise UserError(f"{scores.name}, in {name}: {error}.") from error
    return tunes


def write_ogg(samples: Samples, path: Path) -> None:
    """Save samples as Ogg Vorbis, unless the file sounds the same already."""
    ogg = BytesIO()
    with soundfile.SoundFile(ogg, "w", RATE, 1, format="OGG", compression_level=COMPRESSION) as out:
        for start in range(0, len(samples), RATE):  # Very long writes can crash the encoder.
            out.write(samples[start : start + RATE])
    ogg.seek(0)
    # The encoder numbers each file at random, so writing it again would always look like a change.
    if not (path.exists() and np.array_equal(soundfile.read(ogg)[0], soundfile.read(path)[0])):
        path.write_bytes(ogg.getvalue())


def _mix(
    tempo: float,
    loudness: float,
    form: str,
    voices: dict[str, dict[str, Any]],
    **sections: dict[str, str],
) -> Samples:
    step = 60 / tempo / 4
    parts = [
        _part(step, [bar for each in form.split() for bar in _bars(sections[each], name)], **voice)
        for name, voice in voices.items()
    ]
    # Rolling, and not shifting, carries what rings on at the end round to the start.
    summed = np.sum(parts, axis=0)
    mixed: Samples = np.sum([share * np.roll(summed, n) for n, share in enumerate(SMOOTHING)], 0)
    return mixed * float(10 ** (loudness / 20) / _levels(mixed).max())


def _levels(samples: Samples) -> Samples:
    """Return the root mean square of each tenth of a second."""
    window = RATE // 10
    tenths = samples[: len(samples) // window * window].reshape(-1, window)
    levels: Samples = np.sqrt(np.mean(tenths**2, axis=1))
    return levels


def _bars(section: dict[str, str], voice: str) -> Iterator[tuple[str, str]]:
    """Yield a voice's notes and the chord for each bar of a section. Too few bars are repeated."""
    chords, bars = section["chords"].split(), section.get(voice, f"-:{BAR}").split("|")
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars of {voice} do not go into {len(chords)} chords")
    yield from zip(islice(cycle(bars), len(chords)), chords, strict=True)


def _part(
    step: float, bars: list[tuple[str, str]], octave: int = 3, echo: float = 0, **timbre: Any
) -> Samples:
    @cache
    def note(word: str) -> Samples:
        return np.fromiter(play(step, notes=word, **timbre), np.float64)

    step_length, played = round(step * RATE), []
    for notes, chord in bars:
        bar = np.concatenate([note(_in_chord(word, chord, octave)) for word in notes.split()])
        if len(bar) != BAR * step_length:
            raise ValueError(f"the bar '{notes.strip()}' does not have {BAR} steps")
        played.append(bar)
    dry = np.concatenate(played)
    return dry + echo * np.roll(dry, ECHO_STEPS * step_length)


def _in_chord(word: str, chord: str, octave: int) -> str:
    """Turn a degree of the chord, such as `5:2`, into a note. Any other word stays as it is."""
    degree, colon, steps = word.partition(":")
    if not (found := CHORD.fullmatch(chord)):
        raise ValueError(f"{chord} is not a chord such as C, A# or F#m")
    third = 3 if found["minor"] else 4
    semitones = {"1": 0, "3": third, "5": 7, "8": 12, "10": 12 + third}.get(degree)
    if semitones is None:
        return word
    octaves, place = divmod(SCALE.index(found["root"]) + semitones, 12)
    return f"{SCALE[place]}{octave + octaves}{colon}{steps}"
