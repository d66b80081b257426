"""What the game would save if it were closed now.

A page that is left gets no time to ask Python anything, so it stores these files in advance. The
next visit adds them to the saves.
"""

from game.engine.program import Program
from game.level import Level
from game.levels import format_level
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from game.screens.arcade import Arcade
from game.screens.program_screens import EditorScreen
from game.storage.achievements import SCORES
from game.storage.files import safe_stem
from game.timing import TICKS_PER_SECOND

TICKS_BETWEEN_REPLAYS = 5 * TICKS_PER_SECOND


def at_stake(program: Program) -> object:
    """Return a value that is quick to make, and changes when `parting_files` are needed anew."""
    if isinstance(program, Arcade) and (game := program.playthrough):
        return game.scores_so_far, program.scene, game.world.tick // TICKS_BETWEEN_REPLAYS
    return _unsaved_level(program)


def parting_files(program: Program) -> dict[str, bytes]:
    """Return the scores that have no name yet, the replay so far, or the unsaved level."""
    files = {}
    if level := _unsaved_level(program):
        files[f"levels/rescued-{safe_stem(level.name).lower()}.txt"] = format_level(level).encode()
    if isinstance(program, Arcade) and (game := program.playthrough):
        if scores := [score for score in game.scores_so_far if score.points]:
            files["scores.json"] = SCORES.encode({game.level.mode: scores})
        if reels := game.recorder.so_far():
            name = game.replay_path.relative_to(program.store.folder).as_posix()
            files[name] = REPLAY.encode(
                Replay(program.cartridge.stage, reels, program.cartridge.mod)
            )
    return files


def _unsaved_level(program: Program) -> Level | None:
    if isinstance(program, Arcade) and isinstance(program.screen, EditorScreen) and program.unsaved:
        return program.screen.editor.bench.level
    return None
