"""The replay file. It is described in docs/stored-data.md."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.actions import Action
from game.difficulty import DIFFICULTIES
from game.entities import Player
from game.geometry import Direction
from game.kinds import Gun
from game.levels import LevelError, format_level, parse_level
from game.replays.sides import read_billing, write_billing
from game.replays.tape import Reel, Replay, Run
from game.storage.achievements import MOST_POINTS
from game.storage.documents import Damaged, Fields, Format, flag, items, one_of, record, text, whole
from game.tiles import Power
from game.timing import TICKS_PER_SECOND
from game.world import Outcome

MAX_BYTES = 32 * 2**20
MAX_REELS = 1000
MAX_HOURS = 12
MAX_TICKS = MAX_HOURS * 60 * 60 * TICKS_PER_SECOND
LAST_STAGE = 13
MOST_FOR_A_GUN = 100

DIRECTION_OF_LETTER = {direction.name[0]: direction for direction in Direction}
ACTION = re.compile(r"([URDL-])(F?)(B?)(?:!([a-z]{1,12}))?(?:@(-?[0-9]{1,4}),(-?[0-9]{1,4}))?")
RUN = re.compile(r"([1-9][0-9]{0,8}):(.{1,80})")


def _write(replay: Replay) -> Fields:
    mod = {"mod": replay.mod} if replay.mod else {}
    return {"stage": replay.stage, **mod, "levels": [_write_reel(reel) for reel in replay.reels]}


def _write_reel(reel: Reel) -> Fields:
    runs = (f"{run.ticks}:{'/'.join(map(_write_action, run.actions))}" for run in reel.runs)
    return {
        "level": format_level(reel.level),
        "seed": str(reel.seed),  # As text, because JavaScript rounds large numbers.
        "difficulty": reel.difficulty.name,
        "players": [_write_player(player) for player in reel.players],
        "runs": " ".join(runs),
        "digest": reel.digest,
        **({"scores": reel.scores, "outcome": reel.outcome} if reel.scores else {}),
        **({"sides": [write_billing(side) for side in reel.sides]} if reel.sides else {}),
    }


def _write_player(player: Player) -> Fields:
    gun = player.gun
    return {
        "lives": player.lives,
        "score": player.score,
        "earned_extra_life": player.earned_extra_life,
        "gun": [gun.speed, gun.limit, gun.power, gun.damage, gun.reload_ticks, gun.stars],
    }


def _write_action(action: Action) -> str:
    letters = action.direction.name[0] if action.direction else "-"
    letters += "F" * bool(action.fire) + "B" * bool(action.build)
    letters += f"!{action.order}" if action.order else ""
    return f"{letters}@{action.site[0]},{action.site[1]}" if action.site else letters


def _read_mod(fields: Fields) -> str:
    return _matching(r"[\w+-]{0,200}", fields.get("mod", ""), "the mod")


def _read_heading(fields: Fields) -> Replay:
    return Replay(whole(fields.get("stage"), "the stage", 1, LAST_STAGE), [], _read_mod(fields))


def _read(fields: Fields) -> Replay:
    reels, ticks_left = [], MAX_TICKS
    for each in items(fields.get("levels"), "levels", 1, MAX_REELS):
        reels.append(_read_reel(each, ticks_left))
        ticks_left -= reels[-1].ticks
    return _read_heading(fields)._replace(reels=reels)


def _read_reel(value: object, ticks_left: int) -> Reel:
    fields = record(value, "a level")
    try:
        level = parse_level(text(fields.get("level"), "a level"), "its level")
    except LevelError as error:
        raise Damaged(str(error).removesuffix(".")) from None
    listed = items(fields.get("players"), "players", 1, min(2, len(level.starts)))
    return Reel(
        level,
        int(_matching(r"-?[0-9]{1,4300}", fields.get("seed"), "the seed")),
        DIFFICULTIES[one_of(fields.get("difficulty"), "the difficulty", DIFFICULTIES)],
        [_read_player(number, player) for number, player in enumerate(listed)],
        _read_runs(text(fields.get("runs"), "runs"), len(listed), ticks_left),
        _matching(r"[0-9a-f]{16}", fields.get("digest"), "the digest"),
        tuple(map(read_billing, items(fields.get("sides", []), "sides", 0, 2))),
        _read_scores(fields),
        _read_outcome(fields),
    )


def _read_scores(fields: Mapping[str, object]) -> list[int]:
    listed = items(fields.get("scores", []), "scores", 0, 2)
    return [whole(points, "a score", 0, MOST_POINTS) for points in listed]


def _read_outcome(fields: Mapping[str, object]) -> Outcome | None:
    outcome = fields.get("outcome")
    return None if outcome is None else Outcome(one_of(outcome, "the outcome", list(Outcome)))


class Summary(NamedTuple):
    """How a replay says that it ends."""

    result: str = ""
    """Empty if it does not say. Then `points` is the score as its last level began."""
    points: int = 0
    length: int = 0
    """Grows as more of the last level is played."""


def _read_summary(fields: Fields) -> Summary:
    last = record(items(fields.get("levels"), "levels", 1, MAX_REELS)[-1], "a level")
    length = len(text(last.get("runs"), "runs"))
    if scores := _read_scores(last):
        result = (_read_outcome(last) or "left").title()
        return Summary(result, max(scores), length)
    players = items(last.get("players"), "players", 1, 2)
    return Summary("", max(_read_player(0, each).score for each in players), length)


def _matching(pattern: str, value: object, what: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise Damaged(f"{what} is missing, or is not as the game wrote it")
    return value


def _read_player(number: int, value: object) -> Player:
    fields = record(value, "a player")
    speed, *figures = items(fields.get("gun"), "a gun", 6, 6)
    # A mod may give a gun any speed, such as 2.5.
    if not isinstance(speed, int | float) or not 0 < speed <= MOST_FOR_A_GUN:
        raise Damaged(f"a gun's speed is not a number above 0, up to {MOST_FOR_A_GUN}")
    limit, power, damage, reload_ticks, stars = (
        whole(figure, "a gun's figure", 0, MOST_FOR_A_GUN) for figure in figures
    )
    gun = Gun(
        speed,
        limit,
        Power(whole(power, "a gun's power", Power.NORMAL, Power.CUTTING)),
        damage,
        reload_ticks,
        whole(stars, "a gun's stars", 0, 3),
    )
    return Player(
        number,
        whole(fields.get("lives"), "lives", 0, 100_000),
        whole(fields.get("score"), "a score", 0, MOST_POINTS),
        gun,
        earned_extra_life=flag(fields.get("earned_extra_life"), "earned_extra_life"),
    )


def _read_runs(words: str, players: int, ticks_left: int) -> list[Run]:
    runs: list[Run] = []
    for word in re.finditer(r"\S+", words):
        run = RUN.fullmatch(word[0])
        actions = _read_actions(run[2]) if run else ()
        if not run or len(actions) != players:
            raise Damaged(f"run {len(runs) + 1} is not a count and an action for each player")
        ticks_left -= int(run[1])
        if ticks_left < 0:
            raise Damaged(f"it is longer than the limit of {MAX_HOURS} hours")
        runs.append(Run(actions, int(run[1])))
    return runs


@lru_cache(maxsize=1024)
def _read_actions(letters: str) -> tuple[Action, ...]:
    actions = []
    for part in letters.split("/"):
        if not (action := ACTION.fullmatch(part)):
            return ()
        way, fire, build, order, col, row = action.groups("")
        site = (int(col), int(row)) if col else None
        actions.append(Action(DIRECTION_OF_LETTER.get(way), bool(fire), bool(build), site, order))
    return tuple(actions)


REPLAY = Format("replay", version=1, max_bytes=MAX_BYTES, read=_read, write=_write)

REPLAY_HEADING = Format("replay", version=1, max_bytes=MAX_BYTES, read=_read_heading, write=_write)
"""Reads no reels. Their levels may need the content of the cartridge that this tells of."""

REPLAY_SUMMARY = Format("replay", 1, MAX_BYTES, read=_read_summary, write=Summary._asdict)
"""Reads no actions, and so is quick enough for a list of files."""
