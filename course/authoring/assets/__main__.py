"""Rebuilds every picture and sound in the checkout."""

import sys
from pathlib import Path

from course.authoring.assets.music import perform, write_ogg
from course.authoring.assets.sheets import write_art, write_contact_sheet
from course.authoring.assets.sprites import draw_frames
from course.authoring.assets.synth import synthesise, write_wav
from course.curriculum.installed import ROOT
from game.errors import UserError


def build(root: Path) -> str:
    """Rebuild the assets of the checkout at `root`, and say what was made.

    Every source is read before anything is written, so a mistake leaves the old files whole.
    """
    frames = draw_frames(root / "game/art/source")
    sounds = synthesise(root / "game/sounds/recipes.toml")
    tunes = perform(root / "game/sounds/music.toml")
    write_art(frames, root / "game/art")
    if (root / "docs/img").is_dir():
        write_contact_sheet(frames, root / "docs/img/contact-sheet.png")
    for name, samples in sounds.items():
        write_wav(samples, root / f"game/sounds/{name}.wav")
    for name, tune in tunes.items():
        write_ogg(tune, root / f"game/sounds/music_{name}.ogg")
    return f"Built {len(frames)} frames, {len(sounds)} sounds and {len(tunes)} tunes."


if __name__ == "__main__":
    try:
        print(build(ROOT))
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
