"""Starting or resuming a run: in a campaign, with its medals, or in Endless."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.challenges.endless import endless_level
from game.difficulty import DIFFICULTIES
from game.drawing import centred_text, plate
from game.engine.match import new_players
from game.geometry import Box
from game.level import Level
from game.levels import campaign
from game.look.verdicts import clock
from game.modes import MODES
from game.replays.saved_runs import forget_run, saved_run
from game.replays.tape import Reel
from game.screens.decoration import button_plate, paragraph
from game.screens.host import Host
from game.screens.level_choice import (
    CONVOY_HINTS,
    DIFFICULTY_HINTS,
    FIRST_ROW,
    GRID_COLUMNS,
    LEFT,
    MAP,
    ROWS,
    WIDTH,
    LevelChoice,
)
from game.screens.medals import draw_medal, next_goal
from game.screens.menu import ROW, Item
from game.screens.question import Question
from game.screens.run_kinds import ENDLESS_TABLE, CampaignRun, EndlessRun
from game.screens.scored_run import ScoredRun
from game.storage.records import Feat, Medal

RESUME_BOX = Box(LEFT, 180, WIDTH, ROW)


class RunChoice(LevelChoice):
    """If a run was left, it opens on Resume, and asks before starting another."""

    def __init__(self, host: Host, kind: type[ScoredRun], table: str, first: int = 0) -> None:
        super().__init__(host, first)
        self._kind, self._table = kind, table
        self.saved = saved_run(host.store, table)
        if self.saved:
            self.focus = len(self.items()) - 1

    def items(self) -> list[Item]:
        if not (reel := self.saved):
            return super().items()
        who = "two players" if len(reel.players) > 1 else "one player"
        hint = f"{_points(reel)} points, {who}, {reel.difficulty.name.title()}"
        resume = partial(self._resume, reel)
        label = f"Resume level {reel.level.number}"
        return [*super().items(), Item(label, RESUME_BOX, resume, hint=hint)]

    def _resume(self, reel: Reel) -> None:
        run = self._kind(self.host, reel.level, reel.players, reel.difficulty, reel.seed)
        run.catch_up(reel)
        self.host.begin(run)

    def start(self, level: Level) -> None:
        """Begin a new run at a level."""
        begin = partial(self._begin, level)
        if self.saved:
            why = f"The one that you left on level {self.saved.level.number} will end."
            self.host.open(Question(self.host, "A NEW RUN?", why, "Yes, start", begin))
        else:
            begin()

    def _begin(self, level: Level) -> None:
        host, settings = self.host, self.host.store.settings
        if self.saved:
            forget_run(host.store, self._table)
        difficulty = DIFFICULTIES[settings.difficulty]
        players = new_players(settings.players, difficulty)
        host.begin(self._kind(host, level, players, difficulty, host.new_seed()))


def _points(reel: Reel) -> int:
    return max(reel.scores or [player.score for player in reel.players])


class CampaignChoice(RunChoice):
    """Opens on the furthest level reached, so that Enter carries on from there."""

    def __init__(self, host: Host, mode: str) -> None:
        self.title = mode.upper()
        self.hints = CONVOY_HINTS if MODES[mode].has_convoys else DIFFICULTY_HINTS
        self._mode = mode
        self._levels = campaign(mode)
        self._reached = min(host.store.reached(mode), len(self._levels))
        super().__init__(host, CampaignRun, mode, self._reached - 1)
        if self.saved:
            self.shown = min(self.saved.level.number, self._reached) - 1

    def level_items(self) -> list[Item]:
        return [self._item(index) for index in range(len(self._levels))]

    def _item(self, index: int) -> Item:
        locked = index >= self._reached
        hint = "Not reached yet" if locked else f"Start at level {index + 1}"
        if len(self._levels) > ROWS:
            row, col = divmod(index, GRID_COLUMNS)
            label, box = str(index + 1), FIRST_ROW._replace(w=18).shifted(20 * col, 20 * row)
        else:
            label, box = self._levels[index].name, FIRST_ROW.shifted(0, 20 * index)
        return Item(label, box, lambda: self.start(self._levels[index]), hint=hint, locked=locked)

    def preview(self) -> Level | str:
        if self.shown >= self._reached:
            return f"Clear level {self.shown} to see what lies beyond."
        return self._levels[self.shown]

    def medal(self, number: int) -> Medal:
        """Return a level's medal. Whoever has got past a level has cleared it."""
        passed = Medal.BRONZE if number < self._reached else Medal.NONE
        return max(passed, self.host.store.records.value.medal(self._mode, number))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if done := self.host.store.records.value.cleared_on(self._mode, len(self._levels)):
            words = f"✓ Finished on {done[-1].title()}"
            centred_text(canvas, words, FIRST_ROW.centre.x, 69, palette.LIME)

    def _number_at(self, box: Box) -> int:
        return 1 + [item.box for item in self.level_items()].index(box)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.locked:
            plate(canvas, item.box, palette.INK, palette.GOLD if focused else palette.FLOOR)
            canvas.sprite("icon_lock", item.box.centre.x - 4, item.box.centre.y - 4)
            canvas.shade(item.box.grown(-4), palette.INK, 0.6)
        elif item.box.h == FIRST_ROW.h and (medal := self.medal(self._number_at(item.box))):
            box, color = item.box, palette.YELLOW if focused else palette.SILVER
            button_plate(canvas, box, focused)
            centred_text(canvas, item.label, box.centre.x + 0.5, box.y + 1.5, color)
            draw_medal(canvas, medal, box.centre.x - 3.5, box.y + 9)
        else:
            super().draw_item(canvas, item, focused)

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self.shown < self._reached:
            store, number = self.host.store, self.shown + 1
            best = store.records.value.clears.get(
                Feat(self._mode, number, store.settings.difficulty)
            )
            time = f"Best time {clock(best.ticks)}" if best else "No time yet"
            centred_text(canvas, time, MAP.centre.x, 172, palette.GOLD if best else palette.GREY)
            goal = next_goal(self.medal(number), MODES[self._mode])
            centred_text(canvas, goal, MAP.centre.x, 183, palette.GREY)


class EndlessChoice(RunChoice):
    """Shows the first field of the run, and the best run so far."""

    title = "ENDLESS"

    def __init__(self, host: Host) -> None:
        self._first = endless_level(host.new_seed(), 1)
        super().__init__(host, EndlessRun, ENDLESS_TABLE)

    def level_items(self) -> list[Item]:
        return [Item("New run", FIRST_ROW, partial(self.start, self._first))]

    def preview(self) -> Level:
        resuming = self.focused.box == RESUME_BOX
        return self.saved.level if self.saved and resuming else self._first

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        words = "Every field is new, and every army is stronger than the last. How far can you get?"
        paragraph(canvas, words, Box(LEFT, 104, WIDTH, 40), palette.SILVER)
        for best in self.host.store.scores.value.get(ENDLESS_TABLE, ())[:1]:
            words = f"Best: {best.points} points, on level {best.level}"
            paragraph(canvas, words, Box(LEFT, 152, WIDTH, 20), palette.GOLD)
