"""The high-score tables, and giving a name for them."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase, digits
from unicodedata import normalize

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, plate, right_text
from game.engine.program import Inputs
from game.geometry import Box
from game.kinds import PLAYER_KINDS
from game.modes import campaign_modes
from game.scenes import Signal
from game.scores import LONGEST_NAME, TABLE_SIZE, Score
from game.screens.decoration import MIDDLE
from game.screens.host import Host
from game.screens.menu import BACK_BOX, ROW, Item, cycled
from game.screens.page import Page
from game.screens.run_kinds import ENDLESS_TABLE
from game.screens.scored_run import ScoredRun

MEDALS = (palette.GOLD, palette.WHITE, palette.CLAY)
LETTERS = ascii_uppercase + digits + ".-_"
KEYS_IN_A_ROW = 13


class ScoreTable(Page):
    """One mode's table at a time."""

    title = "HIGH SCORES"

    def __init__(self, host: Host, mode: str, new: Sequence[Score] = ()) -> None:
        super().__init__(host)
        self._mode = mode
        self._new = new
        host.store.scores.refresh()

    def items(self) -> list[Item]:
        box = Box(MIDDLE - 54, 31, 108, ROW)
        return [Item(self._mode.title(), box, adjust=self._change_mode), self.back_button()]

    def _change_mode(self, step: int) -> None:
        self._mode = cycled([*campaign_modes(), ENDLESS_TABLE], self._mode, step)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        plate(canvas, Box(20, 50, 248, 140))
        canvas.text("Name", 52, 55, palette.GREY)
        right_text(canvas, "Score", 168, 55, palette.GREY)
        right_text(canvas, "Level", 210, 55, palette.GREY)
        table = self.host.store.scores.value.get(self._mode, ())
        for row in range(TABLE_SIZE):
            y = 68 + 12 * row
            if row >= len(table):
                right_text(canvas, str(row + 1), 42, y, palette.SLATE)
                canvas.text("·" * LONGEST_NAME, 52, y, palette.SLATE)
                continue
            score = table[row]
            color = MEDALS[row] if row < len(MEDALS) else palette.SILVER
            if score in self._new:
                plate(canvas, Box(24, y - 3, 240, 13), palette.PINE, palette.GREEN)
            right_text(canvas, str(row + 1), 42, y, color)
            canvas.text(score.name, 52, y, color)
            right_text(canvas, str(score.points), 168, y, color)
            right_text(canvas, str(score.level), 210, y, color)
            canvas.text(score.difficulty.title(), 224, y, palette.GREY)


class FinalScores(ScoreTable):
    """The table after a game, with that game's scores marked."""

    def __init__(self, host: Host, playthrough: ScoredRun) -> None:
        super().__init__(host, playthrough.table, playthrough.new_scores)

    def items(self) -> list[Item]:
        again = partial(self.host.signal, Signal.AGAIN)
        return [
            Item("Title screen", BACK_BOX._replace(x=40, w=100), self.go_back),
            Item("Play again", BACK_BOX._replace(x=148, w=100), again),
        ]

    def go_back(self) -> None:
        self.host.signal(Signal.DONE)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        centred_text(canvas, self._mode.title(), MIDDLE, 35, palette.SILVER)


class NameEntry(Page):
    """Type a name, or pick its letters with a pad, a mouse or a finger."""

    title = "HIGH SCORE!"

    def __init__(self, host: Host, playthrough: ScoredRun) -> None:
        super().__init__(host)
        self._playthrough = playthrough
        self._player = playthrough.record_holder or 0
        self.name = host.store.settings.names[self._player]
        self._untouched = True
        """Until a letter is given, the name is only a suggestion, which the first one replaces."""
        host.sounds.append("jingle_high_score")

    def items(self) -> list[Item]:
        keys = [
            Item(
                letter,
                Box(15 + 20 * (index % KEYS_IN_A_ROW), 98 + 20 * (index // KEYS_IN_A_ROW), 18, 18),
                partial(self._add, letter),
            )
            for index, letter in enumerate(LETTERS)
        ]
        return [
            Item("Done", Box(195, 160, 78, 18), self._finish),
            Item("Space", Box(95, 160, 98, 18), partial(self._add, " ")),
            Item("Delete", Box(15, 160, 78, 18), self._delete),
            *keys,
        ]

    def tick(self, inputs: Inputs) -> None:
        if inputs.keys or inputs.text:
            # W, A, S, D and Space are letters here, not a player's buttons.
            inputs.pressed = []
            inputs.keys = [key for key in inputs.keys if key != "Space"]
        for _ in range(inputs.keys.count("Backspace")):
            self._delete()
        for letter in normalize("NFC", inputs.text).upper():
            if letter.isprintable():
                self._add(letter)
                self.focus = 0
        super().tick(inputs)

    def go_back(self) -> None:
        self._delete()

    def _add(self, letter: str) -> None:
        if self._untouched and letter == " ":
            return  # That is player one's fire key, and no way to begin a name.
        self.name = ("" if self._untouched else self.name) + letter
        self.name, self._untouched = self.name[:LONGEST_NAME], False

    def _delete(self) -> None:
        self.name, self._untouched = "" if self._untouched else self.name[:-1], False

    def _finish(self) -> None:
        store = self.host.store
        names = list(store.settings.names)
        names[self._player] = self.name.strip() or f"PLAYER {self._player + 1}"
        store.set(names=tuple(names))
        if self._playthrough.record_holder is not None:
            self._playthrough.enter_score(self._player, names[self._player])
        self.host.signal(Signal.DONE)

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        color = PLAYER_KINDS[self._player].color
        points = self._playthrough.world.players[self._player].score
        centred_text(canvas, f"PLAYER {self._player + 1} · {points} points", MIDDLE, 36, color)
        plate(canvas, Box(MIDDLE - 80, 54, 160, 32), palette.INK, palette.SLATE)
        for place in range(LONGEST_NAME):
            x, current = MIDDLE - 69 + 14 * place, place == len(self.name)
            letter = self.name[place : place + 1]
            canvas.text(letter, x + 1, 61, palette.GREY if self._untouched else palette.WHITE, 2)
            canvas.rect(Box(x, 78, 12, 1), color if current else palette.SLATE)
        centred_text(canvas, "Type your name, or pick its letters", MIDDLE, 192, palette.GREY)
