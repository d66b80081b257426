"""The player's options and last choices, as kept in `settings.json`."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from game.actions import Button
from game.difficulty import DIFFICULTIES, NORMAL
from game.engine.keys import BINDABLE_KEYS, DEFENCE_BUTTONS, LAST_PAD_BUTTON, Controls
from game.level import Mode
from game.scores import LONGEST_NAME
from game.storage.documents import (
    Damaged,
    Fields,
    Format,
    flag,
    items,
    one_of,
    record,
    text,
    whole,
)

LOUDEST = 10
SPEEDS = (50, 65, 80, 100)
SPARE_KEYS = "FCXZTYUIOHJKLBMEAD"
OPPONENTS = ("rookie", "soldier", "veteran", "champion")
ROUNDS = (3, 5)


@dataclass(frozen=True)
class Settings:
    """Change one with `dataclasses.replace`."""

    volume: int = 8
    full_screen: bool = False
    calm: bool = False
    """Reduced flashing and shake."""
    mode: Mode = Mode.CLASSIC
    players: int = 1
    difficulty: str = NORMAL.name
    names: tuple[str, ...] = ("PLAYER 1", "PLAYER 2")
    """What each player last called themselves in the high scores."""
    controls: Controls = field(default_factory=Controls)
    opponent: str = OPPONENTS[0]
    """Versus: the bot that one player faces."""
    rounds: int = ROUNDS[0]
    music: int = 7
    """The music's share of the volume."""
    whole_pixels: bool = False
    """Whether to magnify by a whole number only."""
    speed: int = SPEEDS[-1]
    """How fast a level's ticks are shown, as a percentage."""

    @property
    def loudness(self) -> float:
        """The volume from 0 to 1, on a curve that makes its steps sound about equal."""
        return (self.volume / LOUDEST) ** 2

    @property
    def music_loudness(self) -> float:
        """The music's share of `loudness`, from 0 to 1."""
        return (self.music / LOUDEST) ** 2


def _read(fields: Fields) -> Settings:
    # A setting that the file lacks has its default, so a new one needs no new version.
    fields = asdict(Settings()) | {"names": list(Settings.names)} | fields
    names = items(fields["names"], "names", 2, 2)
    return Settings(
        volume=whole(fields["volume"], "volume", 0, LOUDEST),
        full_screen=flag(fields["full_screen"], "full_screen"),
        music=whole(fields["music"], "music", 0, LOUDEST),
        whole_pixels=flag(fields["whole_pixels"], "whole_pixels"),
        speed=whole(fields["speed"], "speed", SPEEDS[0], SPEEDS[-1]),
        calm=flag(fields["calm"], "calm"),
        mode=Mode(one_of(fields["mode"], "mode", list(Mode))),
        players=whole(fields["players"], "players", 1, 2),
        difficulty=one_of(fields["difficulty"], "difficulty", DIFFICULTIES),
        opponent=one_of(fields["opponent"], "opponent", OPPONENTS),
        rounds=int(one_of(str(fields["rounds"]), "rounds", [str(each) for each in ROUNDS])),
        names=tuple(text(name, "a name")[:LONGEST_NAME] for name in names),
        controls=_read_controls(fields["controls"]),
    )


def _read_controls(value: object) -> Controls:
    fields, usual = record(value, "controls"), Controls()
    given_keys = _per_player(fields.get("keys"), "keys", list(usual.keys[0]))
    given_pads = _per_player(fields.get("pads"), "pads", list(usual.pads[0]))
    _fill_in(given_keys, usual.keys, SPARE_KEYS)
    for pad, usual_pad in zip(given_pads, usual.pads, strict=True):
        _fill_in([pad], [usual_pad], range(LAST_PAD_BUTTON))
    keys = [
        {button: one_of(key, f"the key for {button}", BINDABLE_KEYS) for button, key in own.items()}
        for own in given_keys
    ]
    pads = [
        {button: whole(n, f"the pad's {button}", 0, LAST_PAD_BUTTON) for button, n in own.items()}
        for own in given_pads
    ]
    for used in ([*keys[0].values(), *keys[1].values()], *(pad.values() for pad in pads)):
        if len(set(used)) < len(used):
            raise Damaged("one key or pad button is given two jobs")
    return Controls(keys, pads)


def _fill_in(
    layouts: list[dict[Button, Any]], usual: list[dict[Button, Any]], spare: Sequence[object]
) -> None:
    """Give a Defence button that the file lacks its usual key, or a spare one if that is taken."""
    for own, defaults in zip(layouts, usual, strict=True):
        for button in DEFENCE_BUTTONS:
            if own[button] is None:
                taken = [each for layout in layouts for each in layout.values()]
                own[button] = next(each for each in (defaults[button], *spare) if each not in taken)


def _per_player(value: object, what: str, buttons: list[Button]) -> list[dict[Button, Any]]:
    players = [record(each, f"a player's {what}") for each in items(value, what, 2, 2)]
    return [{button: own.get(button) for button in buttons} for own in players]


SETTINGS = Format("settings", version=1, max_bytes=2**20, read=_read, write=asdict)
