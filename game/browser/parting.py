"""What the game would save if it were closed now.

A page that is left gets no time to ask Python anything, so it stores these files in advance. The
next visit adds them to the saves.
"""

from game.engine.program import Program
from game.level import Level
from game.levels import format_level
from game.replays.recent import best_path
from game.replays.saved_runs import run_path
from game.replays.saving import first_file
from game.screens.arcade import Arcade
from game.screens.program_screens import EditorScreen
from game.screens.run_kinds import DailyRun
from game.screens.scored_run import ScoredRun
from game.storage.achievements import SCORES
from game.storage.files import safe_stem
from game.storage.records import RECORDS, Records
from game.timing import TICKS_PER_SECOND

TICKS_BETWEEN_REPLAYS = 5 * TICKS_PER_SECOND


def at_stake(program: Program) -> object:
    """Return a value that is quick to make, and changes when `parting_files` are needed anew."""
    if isinstance(program, Arcade) and (game := program.playthrough):
        scores = [player.score for player in game.world.players]
        unnamed = game.scores_so_far if isinstance(game, ScoredRun) else []
        moment = program.scene, game.world.outcome, game.world.tick // TICKS_BETWEEN_REPLAYS
        return scores, unnamed, moment
    return _unsaved_level(program)


def parting_files(program: Program) -> dict[str, bytes]:
    """Return the unsaved level, or all that the game in play would save: scores, run and replay."""
    files = {}
    if level := _unsaved_level(program):
        files[f"levels/rescued-{safe_stem(level.name).lower()}.txt"] = format_level(level).encode()
    if not (isinstance(program, Arcade) and (game := program.playthrough)):
        return files

    store, replays = program.store, {game.replay_path: game.latest_reels}
    if isinstance(game, ScoredRun):
        if scores := [score for score in game.scores_so_far if score.points]:
            files["scores.json"] = SCORES.encode({game.table: scores})
        if bookmark := game.bookmark:
            replays[run_path(store, game.table)] = [bookmark]
    if isinstance(game, DailyRun) and game.beats_best:
        points = game.world.players[0].score
        files["records.json"] = RECORDS.encode(Records(days={game.day: points}))
        replays[best_path(store, game.day, points)] = game.recorder.so_far()[-1:]
    for path, reels in replays.items():
        if reels:
            name = path.relative_to(store.game_folder).as_posix()
            _, files[name] = first_file(game.replay_of(reels))
    folder = store.game_folder.relative_to(store.folder)
    return {(folder / name).as_posix(): data for name, data in files.items()}


def _unsaved_level(program: Program) -> Level | None:
    if isinstance(program, Arcade) and isinstance(program.screen, EditorScreen) and program.unsaved:
        return program.screen.editor.bench.level
    return None
