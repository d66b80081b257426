"""A frame of Snake as the driver reads it, and how to show one beside what was expected."""

from typing import NamedTuple

from course.kit import fail, side_by_side

COLUMNS, ROWS, SIZE = 16, 12, (480, 400)
CELLS = [(col, row) for row in range(ROWS) for col in range(COLUMNS)]
FIRST_SNAKE, FIRST_APPLE = [(4, 6), (3, 6), (2, 6)], (11, 6)
WAYS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
OPPOSITE = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}
LEGEND = "H yellow head   o green body   @ red apple   . dark   ? another colour"


class Frame(NamedTuple):
    size: tuple[int, int]
    title: str
    board: str
    strip: int
    has_picture: bool
    numbers: tuple[int, ...]
    """The lowest that a font has written so far. None, if the program draws its own digits."""

    def cells(self, letters):
        return {cell for cell, letter in zip(CELLS, self.board, strict=True) if letter in letters}

    def at(self, cell):
        return self.board[cell[1] * COLUMNS + cell[0]]

    def shows(self, snake, apple):
        return self.board.replace("?", ".") == board_of(snake, apple)

    def shows_under_words(self, snake, apple):
        """A cell of another colour may hide anything, as "Game over" across the board does."""
        pairs = zip(self.board, board_of(snake, apple), strict=True)
        return all(letter in ("?", wanted) for letter, wanted in pairs)


def beside(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def is_on_board(cell):
    return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS


def board_of(snake, apple):
    letters = {apple: "@"} | dict.fromkeys(snake, "o") | {snake[0]: "H"}
    return "".join(letters.get(cell, ".") for cell in CELLS)


def fail_with_frames(situation, advice, snake, apple, frame):
    boards = {"expected": board_of(snake, apple), "yours": frame.board}
    pictures = {
        title: "\n".join(" ".join(board[at : at + COLUMNS]) for at in range(0, len(CELLS), COLUMNS))
        for title, board in boards.items()
    }
    fail(situation, advice, picture=f"{side_by_side(pictures)}\n\n{LEGEND}")
