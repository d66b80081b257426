"""How to play, on one screen."""

from game import palette
from game.canvas import Canvas
from game.level import Mode
from game.screens.menu import Item, Menu

GOALS = {
    Mode.CLASSIC: "Destroy every enemy tank, and let nothing hit your base.",
    Mode.EXPEDITION: "Fight your way across the map to the exit. Look out for medkits and guns.",
    Mode.DEFENCE: "Stop the convoys before they reach your base. Spend the rewards on turrets.",
}

ENEMIES = {
    "basic": "One hit",
    "fast": "Twice the speed",
    "power": "Fast bullets",
    "armour": "Four hits",
    "boss": "Hunts you down",
    "basicflash": "Drops a prize",
}
PICK_UPS = {
    "star": "A better gun",
    "gun": "The best gun",
    "helmet": "A shield",
    "clock": "Enemies freeze",
    "shovel": "Steel round base",
    "grenade": "Clears the field",
    "tank": "An extra life",
    "boat": "Cross water",
    "medkit": "Restores health",
}
TILES = {"brick": "Shoot through it", "steel": "Needs 3 stars", "forest": "Hides tanks"}


class Guide(Menu):
    """What the enemies, tiles and pick-ups do."""

    title = "HOW TO PLAY"

    def items(self) -> list[Item]:
        return [self.back_button()]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for row, (name, words) in enumerate(ENEMIES.items()):
            canvas.sprite(f"{name}_right_0", 20, 32 + 18 * row)
            canvas.text(words, 42, 37 + 18 * row, palette.SILVER)
        for row, (name, words) in enumerate(TILES.items(), start=len(ENEMIES)):
            for dx, dy in ((0, 0), (8, 0), (0, 8), (8, 8)):
                canvas.sprite(name, 20 + dx, 32 + 18 * row + dy)
            canvas.text(words, 42, 37 + 18 * row, palette.SILVER)
        for row, (name, words) in enumerate(PICK_UPS.items()):
            canvas.sprite(f"pickup_{name}", 154, 32 + 18 * row)
            canvas.text(words, 176, 37 + 18 * row, palette.SILVER)
