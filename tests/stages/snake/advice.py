"""What to say about a frame that is wrong. The frame is the only evidence, so much is asked."""

from .board import COLUMNS, FIRST_APPLE, FIRST_SNAKE, OPPOSITE, ROWS, beside

NO_FRAME = (
    "Nothing that you draw is seen until you show it. Does each turn of the loop call "
    "pygame.display.flip(), or window.flip() if you made a Window?"
)
WRONG_SIZE = "The window must be 480 pixels wide and 400 high."
WAITS = "The snake must wait at its start until the first arrow key is pressed."
RESTART = (
    "After a game is over, Space puts everything back as it was at the start: the snake, the "
    "apple, and the wait for an arrow key. Is one of them left over from the last game?"
)
EARLY_RESTART = "Space starts a new game only when the game is over."
NO_APPLE = (
    "Does the apple move at all? Can it land under the snake, or outside the board? "
    "`randint(a, b)` can give b itself, and `randrange(b)` cannot."
)
ON_SNAKE = "The new apple is on the snake. Choose among the cells that are free."
QUITS = "When the game is over, the window stays open and waits for Space."
WALL = (
    "A step off the board ends the game, and the snake stays exactly where it was. "
    "Do you test the new head, against all four edges, before you move the snake?"
)
BITE = (
    "A step into the snake's own body ends the game, and the snake stays exactly where it was. "
    "Do you test the new head before you move the snake?"
)
STAYS_OVER = "When the game is over, the arrow keys do nothing. Do you remember that it is over?"
U_TURN = "The snake cannot turn straight back. It ignores that key, and goes on."
QUICK_KEYS = (
    "Two quick keys must not add up to a U-turn. Do you compare a key with the last key? "
    "Compare it with the step that the snake last made."
)


def situation(way, key):
    if key == OPPOSITE[way]:
        return f"The snake was going {way.lower()}, and the {key.title()} key was pressed."
    if key:
        return f"The {key.title()} key was pressed, so the snake's next step is {way.lower()}."
    return f"No key was pressed, so the snake goes on {way.lower()}."


def on_start(frame):
    heads, body, apples = frame.cells("H"), frame.cells("o"), frame.cells("@")
    drawn = heads | body | apples
    if len(drawn) > COLUMNS * ROWS / 4:
        return "The background must be dark, so that the snake and the apple stand out from it."
    if not drawn:
        return (
            "The checker sees no yellow, green or red. Do you fill the background first, then "
            "draw, and then flip? Is each shape filled, and in the middle of its cell?"
        )
    if drawn <= {(0, 0)}:
        return "Everything is in the corner. pygame counts in pixels: multiply a cell by 30."
    if heads == {FIRST_SNAKE[0][::-1]}:
        return "Columns and rows are swapped. The column gives x, and the row gives y."
    if body and all(row == 6 for _, row in body) and min(heads | body) > FIRST_SNAKE[-1]:
        return WAITS
    if heads | body == set(FIRST_SNAKE) and heads != {FIRST_SNAKE[0]}:
        return "The head is the cell at column 4, and it alone is yellow. The body is green."
    if heads | body == set(FIRST_SNAKE) and apples != {FIRST_APPLE}:
        return "The first apple is red, and it is always in the middle of column 11, row 6."
    return "The head starts at column 4 of row 6, and the body at columns 3 and 2. Count from 0."


def on_step(player, frame, expected, way, key, has_moved):
    """`player` still has the snake as it was before the step."""
    head, seen, apples = expected[0], frame.cells("Ho"), frame.cells("@")
    eats = head == player.apple
    if key == OPPOSITE[way]:
        return U_TURN
    if not has_moved:
        return _on_standing(player, head, key)
    if frame.cells("H") != {head} and head not in apples:
        return _on_head(player, frame, way, key)
    if apples & set(expected[1:]):
        if player.apples[-1:] == [] and FIRST_APPLE in apples:
            return "The apple is still where it was. When the head reaches it, it must move."
        return ON_SNAKE
    if len(seen) > len(expected):
        if player.eaten or eats:
            return "The snake is too long. It grows by exactly one cell for each apple."
        return (
            "The old tail is still there. Does each step take the last cell off the snake? "
            "Does each frame begin by filling the window, to wipe out the frame before?"
        )
    if len(seen) < len(expected) and player.eaten:
        return "The snake is too short. After an apple, it keeps its tail for one step."
    if seen != set(expected):
        return "The body must follow the head: add a cell at the front, and take one off the back."
    return "There is exactly one apple, and it stays where it is until it is eaten."


def _on_standing(player, head, key):
    if player.times and (head[0] in (0, COLUMNS - 1) or head[1] in (0, ROWS - 1)):
        return "The snake stopped too early. Columns 0 to 15 and rows 0 to 11 are all on the board."
    if player.steps_since_apple == 0 or head == player.apple:
        return "The snake stopped at the apple. Does growing make it seem to hit its own body?"
    if key:
        return "The snake did not move. Do you read this key, and draw the snake in its new place?"
    return (
        "The snake did not move. After the first key, it takes a step every 200 milliseconds, "
        "whether or not a key is down."
    )


def _on_head(player, frame, way, key):
    heads, old = frame.cells("H"), player.snake[0]
    if heads == {beside(old, OPPOSITE[way])} and way in ("UP", "DOWN"):
        return "Up and down are swapped. On a screen, y grows downwards."
    if key and heads == {beside(old, player.facing)}:
        return "The snake went straight on. Does this key set the direction?"
    if len(heads) > 1:
        return "There is more than one head. Does each frame begin by filling the window?"
    return "In one step, the head moves by exactly one cell, the way that the snake is going."
