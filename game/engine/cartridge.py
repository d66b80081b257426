"""The cartridge: all that a stage, or a mod, hands to the rest of the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from game.actions import Action, Button, Controller
from game.canvas import Canvas
from game.engine import content
from game.engine.content import Content, Row, level_word
from game.engine.lineup import Lineup, Part, Trace, name_of
from game.engine.program import Launch, Program
from game.geometry import Cell, Point
from game.kinds import ENEMY_KINDS, PLAYER_KINDS, TankKind
from game.level import OBJECT_KINDS, OWN_SETTINGS, Level, ObjectKind
from game.modes import MODES, GameMode
from game.pick_ups import PICK_UPS, PickUpKind
from game.screen import Fit
from game.steps import Fits, HitHandler, Layers, Painter, Step, TilePainter, Turn
from game.tiles import TILE_TABLE, TileKind
from game.world import World

USUAL_TITLE = "Tanchiki"

LISTS = (
    "setup",
    "tick",
    "fit_tests",
    "hit_handlers",
    "before_drawing",
    *Layers._fields,
    "tile_painters",
)
"""The lists of functions that a cartridge has."""

Place = Part | str | None
"""A part that the cartridge has already: the function, or its name."""

Extend = Callable[["Cartridge"], "Cartridge"]
"""A mod, or the rules of a mode: it takes a cartridge, and returns it with changes."""


@dataclass(frozen=True)
class Cartridge:
    """A game, packed up for playing. It never changes: each method returns a new cartridge.

    A method that adds functions to a list puts them `before` or `after` one that is there, or else
    at the end. `tanks wiring` prints the lists.
    """

    stage: int
    topic: str
    """What the stage is about."""

    setup: Sequence[Step]
    """Run once, to fill a new world."""
    tick: Sequence[Step]
    """Run thirty times a second."""
    before_drawing: Sequence[Step]
    """Run before each frame. They may change what is shown, but nothing that a rule reads."""
    layers: Layers

    ticks_due: Callable[[float, float], tuple[int, float]]
    fit_window: Callable[[int, int], Fit]
    draw_layers: Callable[[Canvas, World, Layers], None]

    tile_painters: Sequence[TilePainter] = ()
    fit_tests: Sequence[Fits] = ()
    hit_handlers: Sequence[HitHandler] = ()
    turn: Turn | None = None

    set_button: Callable[[Controller, Button, bool], None] | None = None
    take_action: Callable[[Controller], Action] | None = None
    stick_button: Callable[[float, float], Button | None] | None = None

    reachable: Callable[[Level, Point], set[Cell]] | None = None
    """Where a tank's top left corner can get to from a point, shooting its way through brick."""
    signposts: Callable[[World, Cell], dict[Cell, Cell]] | None = None
    """For the cells around a goal, the next cell on a shortest way there, through brick."""

    title: str = USUAL_TITLE
    """The game's name, on its window and its first screen."""
    first_level: Callable[[], Level] | None = None
    """The level that shows this stage off, if that is not the training level."""
    program: Callable[[Cartridge, Launch], Program] | None = None
    """The menus and screens around the levels, for a stage that has any."""
    mod: str = ""
    """The names of the mods that made it. Its scores and replays are kept apart under that."""

    content: Content = field(default=(), repr=False)
    mode_rules: Sequence[tuple[str, Extend]] = ()
    traces: Mapping[str, Mapping[str, Trace]] = field(default_factory=dict, repr=False)

    def using(self, **fields: Any) -> Cartridge:
        """Set some of the fields above, as in `using(title="Mine Field")`."""
        return replace(self, **fields)

    def with_setup(self, *steps: Step, before: Place = None, after: Place = None) -> Cartridge:
        """Add steps that run once, as a level begins."""
        return self._adding(steps, ["setup"], before, after)

    def with_step(self, *steps: Step, before: Place = None, after: Place = None) -> Cartridge:
        """Add steps to the tick."""
        return self._adding(steps, ["tick"], before, after)

    def with_fits(self, *tests: Fits, before: Place = None, after: Place = None) -> Cartridge:
        """Add tests that a tank must pass to stand somewhere. `game.tanks.fits` asks them all."""
        return self._adding(tests, ["fit_tests"], before, after)

    def with_hit_handler(
        self, *handlers: HitHandler, before: Place = None, after: Place = None
    ) -> Cartridge:
        """Add handlers that a bullet meets after each small step of its flight."""
        return self._adding(handlers, ["hit_handlers"], before, after)

    def with_frame_step(self, *steps: Step, before: Place = None, after: Place = None) -> Cartridge:
        """Add steps to `before_drawing`."""
        return self._adding(steps, ["before_drawing"], before, after)

    def with_painter(
        self, *painters: Painter, before: Place = None, after: Place = None
    ) -> Cartridge:
        """Add painters to the layer of the one that is named, or else on top of the actors."""
        return self._adding(painters, ["actors", "background", "interface"], before, after)

    def with_tile_painter(
        self, *painters: TilePainter, before: Place = None, after: Place = None
    ) -> Cartridge:
        """Add painters that draw on each cell of the map, whenever it is painted afresh."""
        return self._adding(painters, ["tile_painters"], before, after)

    def swap(self, old: Part | str, new: Part) -> Cartridge:
        """Put `new` in the place of `old`, in every list that has it."""
        return self._replacing(old, [new])

    def without(self, *parts: Part | str) -> Cartridge:
        """Take parts out of every list that has them."""
        cartridge = self
        for part in parts:
            cartridge = cartridge._replacing(part, [])
        return cartridge

    def part(self, name: str) -> Part:
        """Return the function of this name, or the one that it was swapped for."""
        for lineup in map(self.lineup, LISTS):
            place = lineup.place_of(name)
            if place and (found := lineup.parts[place]):
                return found[0]
        raise self._no_such(name, LISTS)

    def with_enemy(self, kind: TankKind) -> Cartridge:
        """Add a kind of enemy, or replace the one of that name."""
        return self._holding(Row(ENEMY_KINDS, level_word(kind.name), kind))

    def with_pick_up(self, kind: PickUpKind) -> Cartridge:
        """Add a kind of pick-up, or replace the one of that name."""
        return self._holding(Row(PICK_UPS, level_word(kind.name), kind))

    def with_tile(self, kind: TileKind) -> Cartridge:
        """Add a kind of tile, or replace the one with that letter."""
        if kind.letter not in set(ascii_uppercase):
            raise ValueError(
                f"A tile needs a capital from A to Z as its letter, not {kind.letter!r}."
            )
        level_word(kind.name)
        return self._holding(Row(TILE_TABLE, kind.letter, kind))

    def with_object(self, kind: ObjectKind) -> Cartridge:
        """Let levels place a new kind of object. Your steps find it in `world.level.objects`."""
        return self._holding(Row(OBJECT_KINDS, level_word(kind.name), kind))

    def with_setting(self, name: str, check: Callable[[str], object] = str) -> Cartridge:
        """Let levels have a line `name: text`, if `check`, such as `int`, accepts the text."""
        return self._holding(Row(OWN_SETTINGS, level_word(name), check))

    def with_files(self, folder: Path) -> Cartridge:
        """Add each PNG in a folder as a sprite, and each WAV as a sound, under the file's name."""
        added = [row.key for row in self.content if row.table is ENEMY_KINDS]
        tanks = {*ENEMY_KINDS, *added, *(kind.name for kind in PLAYER_KINDS)}
        return self._holding(*content.files_in(folder, tanks))

    def with_mode(self, mode: GameMode, rules: Extend) -> Cartridge:
        """Add a mode, or more changes to one. On its levels, `rules(cartridge)` is played.

        That happens as a level begins, so the mode also has whatever is added after this.
        """
        name = level_word(mode.name)
        cartridge = self.using(mode_rules=[*self.mode_rules, (name, rules)])
        cartridge.for_mode(name)  # A misspelt name should show now, and not in mid-game.
        return cartridge._holding(Row(MODES, name, mode))

    def for_mode(self, name: str) -> Cartridge:
        """Return the cartridge as it is played in one mode."""
        cartridge = self.using(mode_rules=())
        for mode, rules in self.mode_rules:
            if mode == name:
                cartridge = extended(cartridge, rules)
        return cartridge

    def insert(self) -> None:
        """Put its content in the game's tables. A match does this, as does every command."""
        content.insert(self.content)

    def lineup(self, list_name: str) -> Lineup:
        """Return one of its `LISTS`."""
        holder = self.layers if list_name in Layers._fields else self
        return Lineup(getattr(holder, list_name), self.traces.get(list_name, {}))

    def _holding(self, *rows: Row) -> Cartridge:
        return self.using(content=(*self.content, *rows))

    def _adding(
        self, parts: Sequence[Part], list_names: Sequence[str], before: Place, after: Place
    ) -> Cartridge:
        neighbour = before or after
        if before and after:
            raise ValueError("Give `before` or `after`, but not both.")
        if neighbour is None:
            end = len(self.lineup(list_names[0]).parts)
            return self._spliced(list_names[0], slice(end, end), parts)
        for list_name in list_names:
            if place := self.lineup(list_name).place_of(neighbour):
                index = place.start if before else place.stop
                return self._spliced(list_name, slice(index, index), parts)
        raise self._no_such(neighbour, list_names)

    def _replacing(self, old: Part | str, new: Sequence[Part]) -> Cartridge:
        cartridge = self
        for list_name in LISTS:
            if place := self.lineup(list_name).place_of(old):
                cartridge = cartridge._spliced(list_name, place, new)
        if cartridge is self:
            raise self._no_such(old, LISTS)
        return cartridge

    def _spliced(self, list_name: str, place: slice, new: Sequence[Part]) -> Cartridge:
        for part in new:
            if not callable(part):
                raise ValueError(f"{part!r} is not a function. Give its name, with no () after it.")
        parts, traces = self.lineup(list_name).spliced(place, new)
        changes: dict[str, Any] = {list_name: parts}
        if list_name in Layers._fields:
            changes = {"layers": self.layers._replace(**changes)}
        return self.using(traces={**self.traces, list_name: traces}, **changes)

    def _no_such(self, part: Part | str, list_names: Sequence[str]) -> ValueError:
        names = [name_of(each) for name in list_names for each in self.lineup(name).parts]
        where = "wiring" if list_names is LISTS else " or ".join(list_names)
        return ValueError(
            f"There is no {name_of(part)} in the {where} of stage {self.stage}, "
            f"which has: {', '.join(dict.fromkeys(names))}."
        )


def extended(cartridge: Cartridge, extend: Extend) -> Cartridge:
    """Return what a mod, or a mode's rules, make of a cartridge."""
    result: object = extend(cartridge)
    if not isinstance(result, Cartridge):
        raise ValueError(f"{name_of(extend)} must return the new cartridge. Is `return` missing?")
    return result
