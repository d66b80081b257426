"""Whole runs through the real screens, left and resumed again and again."""

from random import Random

from game.digest import digest
from game.replays import recent
from game.replays.playback import Playback
from game.replays.replay_format import REPLAY
from game.scenes import Scene
from game.storage.store import Store
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS
from tests.arcade.seat import Seat

from .referee import Foul

MODES = ["Classic", "Expedition", "Defence", "Endless"]


def complain(problem):
    raise Foul(problem)


def interrupted_run(mode, seed, ticks, cartridge=CARTRIDGE):
    """Play in an empty home until the run ends or the ticks are used up. Return how many were."""
    rng, store = Random(f"run {seed}"), Store(complain)
    store.set(players=rng.randint(1, 2), difficulty=rng.choice(["easy", "normal", "hard"]))
    store.reach(mode.lower(), rng.randint(1, 10))
    seat, played = Seat(cartridge, seed), 0
    seat.click("Play", mode)
    seat.tap("Enter")
    while played < ticks and seat.game.scene is Scene.INTRO:
        seat.tap("Enter")
        if seat.game.scene is Scene.PAUSED:
            seat.tap("Enter")
        start = seat.world.tick
        seat.play(min(rng.randint(1, 3000), ticks))
        played += seat.world.tick - start + 1
        if seat.world.outcome:
            seat.play()
            seat.go_on()
        else:
            seat = leave_and_resume(seat, mode, cartridge)
    seat.game.close()
    for path in recent.recent_games(store)[:1]:
        check_seeking(REPLAY.load(path), rng, cartridge)
    store.refresh()
    if sum(map(len, store.scores.value.values())) > store.settings.players:
        raise Foul("One run is in the high scores twice")
    return played


def leave_and_resume(seat, mode, cartridge):
    before = digest(seat.world)
    seat.tap("Escape")
    seat.click("Save and leave")
    later = Seat(cartridge)
    later.click("Play", mode)
    later.tap("Enter")
    if digest(later.world) != before:
        raise Foul("A run resumes differently")
    return later


def check_seeking(replay, rng, cartridge):
    playback = Playback(replay, cartridge, TASKS.next_actions)
    position, seen = rng.randrange(playback.duration), set()
    for detour in (0, playback.duration):
        for goal in (detour, position):
            while not playback.seek(goal, 500):
                pass
        seen.add((playback.position, digest(playback.match.world)))
    playback.run_to_end()
    if len(seen) > 1 or playback.differing:
        raise Foul("A replay differs after seeking")
