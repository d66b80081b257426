"""Mistakes, as edits of the reference: the milestone that fails first, and words of its message."""

STEP = "            if game.step() and crunch:\n                crunch.play()\n"
TURN = "game.turn(DIRECTION_OF_KEY[event.key])"
CRASH = "if head not in BOARD or head in self.snake:"
NEW_APPLE = "random.choice(free or BOARD)"
NECK = "self.next_to_head(direction) != self.snake[1]"
RESTART = "game.is_over:\n                    game = Game()"
BLIT = "screen.blit(apple, rect_of(game.apple))"

BROKEN = {
    "no loop": ("window", "ended by itself", "while True:", "for _ in range(1):"),
    "no flip": ("window", "showed no frame", "pygame.display.flip()", "pygame.display.flip"),
    "wrong size": ("window", "480 by 360", "STRIP.bottomright", "STRIP.topright"),
    "no title": ("window", "title Snake", 'pygame.display.set_caption("Snake")', "pass"),
    "only a break": ("window", "inner loop", "pygame.quit()\n                return", "break"),
    "draws after quit": ("window", "stopped with error", "                return\n", ""),
    "any key ends it": ("window", "ended by itself", "== pygame.QUIT", "!= pygame.NOEVENT"),
    "a typo": ("window", "NameError", "clock.tick", "clok.tick"),
    "a syntax error": ("window", "line", "while True:", "while True"),
    "a missing file": ("window", "aple.png", '"apple.png"', '"aple.png"'),
    "no init": ("window", "font not initialized", "    pygame.init()\n", ""),
    "cells for pixels": ("drawing", "multiply", "col * CELL, row * CELL", "col, row"),
    "x for y": ("drawing", "swapped", "col * CELL, row * CELL", "row * CELL, col * CELL"),
    "fills last": ("drawing", "background first", "    words = f", "    screen.fill(0)\n    words = f"),
    "head at the back": ("drawing", "it alone is yellow", "== game.snake[0]", "== game.snake[-1]"),
    "green ground": ("drawing", "must be dark", 'fill("black")', 'fill("green")'),
    "does not wait": ("drawing", "must wait", "Cell | None = None", "Cell | None = (1, 0)"),
    "no keys": ("keys", "did not move", TURN, "pass"),
    "upside down": ("keys", "y grows downwards", "row + direction[1]", "row - direction[1]"),
    "no left key": ("keys", "straight on", "    pygame.K_LEFT: (-1, 0),\n", ""),
    "no wiping": ("keys", "old tail", 'screen.fill("black")', "pass"),
    "no pop": ("keys", "old tail", "self.snake.pop()", "pass"),
    "only on a key": ("timing", "whether or not a key", TURN, f"{TURN}; game.step()", STEP, ""),
    "too fast": ("timing", "too fast", "STEP_MS = 200", "STEP_MS = 100"),
    "too slow": ("timing", "too slow", "STEP_MS = 200", "STEP_MS = 400"),
    "every frame": ("timing", "too fast", "waited %= STEP_MS", "pass"),
    "saves up time": (
        "timing", "pile up", ">= STEP_MS:", ">= STEP_MS and game.direction:", "waited %=", "waited -=",
    ),
    "keys hurry it": ("timing", "only chooses", TURN, f"{TURN}; waited = STEP_MS"),
    "turns back": ("timing", "cannot turn straight back", NECK, "True"),
    "trusts the last key": (
        "timing", "Two quick keys", NECK, "self.direction != (-direction[0], -direction[1])",
    ),
    "never grows": ("growing", "too short", "self.score += 1", "self.score += 1; self.snake.pop()"),
    "apple stays": ("growing", "move at all", NEW_APPLE, "self.apple"),
    "no luck": ("growing", "with `random`", NEW_APPLE, "free[0]"),
    "apple on snake": ("growing", "under the snake", NEW_APPLE, "random.choice(BOARD)"),
    "apple off board": (
        "growing", "outside the board", NEW_APPLE, "(random.randint(0, 16), random.choice([0, 1]))",
    ),
    "no edges": ("losing", "all four edges", CRASH, "if head in self.snake:"),
    "a row too many": ("losing", "all four edges", CRASH, CRASH.replace("BOARD", "[*BOARD, (4, 12)]")),
    "no bite": ("losing", "own body", CRASH, "if head not in BOARD:"),
    "ends at a crash": ("losing", "stays open", "self.is_over = True", "raise SystemExit"),
    "drives on": ("losing", "arrow keys do nothing", "is None or self.is_over", "is None"),
    "no restart": ("losing", "left over", RESTART, "game.is_over:\n                    pass"),
    "old direction": (
        "losing", "left over", RESTART, RESTART + "; game.direction = (1, 0)",
    ),
    "Space at any time": ("losing", "only when the game is over", "K_SPACE and", "K_SPACE or"),
    "counts the snake": ("score", "never wrote that number", "{game.score}", "{len(game.snake)}"),
    "no text": ("score", "looks the same", "    screen.blit(text,", "    print(text,"),
    "no game over": ("score", "say so in the strip", "    if game.is_over:\n", "    if False:\n"),
    "old score": ("score", "score to 0", RESTART, RESTART + "; game.score = 2"),
    "no picture": ("picture_and_sound", "not the picture", BLIT, 'screen.fill("red", rect_of(game.apple))'),
    "silent": ("picture_and_sound", "Sounds played: 0", "crunch.play()", "crunch.play"),
    "a sound at the crash": (
        "picture_and_sound", "no other time", "True\n            return False", "True\n            return True",
    ),
    "noisy": ("picture_and_sound", "no other time", "game.step() and crunch", "game.step() or crunch"),
}  # fmt: skip
