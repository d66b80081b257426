"""How to play."""

from game import palette
from game.canvas import Canvas
from game.kinds import ENEMY_KINDS
from game.level import Mode
from game.pick_ups import PICK_UPS
from game.screens.menu import PAGE_BOX, Item
from game.screens.page import Page

GOALS = {
    Mode.CLASSIC: "Destroy every enemy tank, and let nothing hit your base.",
    Mode.EXPEDITION: "Fight your way across the map to the exit. Look out for medkits and guns.",
    Mode.DEFENCE: "Stop the convoys before they reach your base. Spend the rewards on turrets.",
}

TILES = {"brick": "Shoot through it", "steel": "Needs 3 stars", "forest": "Hides tanks"}
ROWS = 9

# Each line of the two columns is a sprite's name, and the words beside it.
LEFT = [
    *((f"{name}_right_0", kind.about) for name, kind in ENEMY_KINDS.items()),
    ("basicflash_right_0", "Drops a prize"),
    *TILES.items(),
]
RIGHT = [
    (f"pickup_{name}", PICK_UPS[name].about) for name in dict.fromkeys(["star", "gun", *PICK_UPS])
]


class Guide(Page):
    """What the enemies, tiles and pick-ups do."""

    title = "HOW TO PLAY"

    def items(self) -> list[Item]:
        lines = max(len(LEFT), len(RIGHT))
        return [self.back_button(), *self.page_buttons(PAGE_BOX, lines, ROWS)]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for x, lines in ((20, LEFT), (154, RIGHT)):
            for row, (sprite, words) in enumerate(self.on_page(lines, ROWS)):
                y = 32 + 18 * row
                for dx, dy in ((0, 0), (8, 0), (0, 8), (8, 8)) if sprite in TILES else [(0, 0)]:
                    canvas.sprite(sprite, x + dx, y + dy)
                canvas.text(words, x + 22, y + 5, palette.SILVER)
