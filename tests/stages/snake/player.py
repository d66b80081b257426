"""Play Snake by looking at it, and hold every step to the rules of the lesson."""

from course.kit import fail

from . import advice
from .board import (
    CELLS,
    FIRST_APPLE,
    FIRST_SNAKE,
    SIZE,
    WAYS,
    beside,
    fail_with_frames,
    is_on_board,
)
from .seat import Seat

PATIENCE_MS = 600
"""Three steps."""


def play(code, script, *args):
    """Run `script(player, ...)` on a fresh start of the program, and return the player."""
    player = Player()
    player.run(code, script(player, *args))
    return player


class Player(Seat):
    def __init__(self):
        super().__init__()
        self.apples = []
        """Where each apple after the first has been."""
        self._new_game()

    def _new_game(self):
        self.snake, self.apple, self.facing = FIRST_SNAKE, FIRST_APPLE, "RIGHT"
        self.length, self.eaten, self.steps_since_apple = len(FIRST_SNAKE), 0, 99
        self.times, self.is_over = [], False
        self.planned = []
        """Each way and key that is still to show. A loop that draws before it moves shows every
        key a step late, so from its first turn on, it gets every key a step early."""
        self._has_turned = self._has_crashed = False

    def open_window(self):
        if not (yield from self.wait(3000, until=lambda: self.frame)):
            fail("Your program ran for 3 seconds, and showed no frame.", advice.NO_FRAME)
        if self.frame.size != SIZE:
            width, height = self.frame.size
            fail(f"Your window is {width} by {height} pixels.", advice.WRONG_SIZE)

    def begin(self):
        yield from self.open_window()
        if not (yield from self.wait(1000, until=self._is_as_it_was)):
            self.fail("This is the board at the start.", advice.on_start(self.frame))

    def stay_still(self, situation, words):
        if (yield from self.wait(PATIENCE_MS, until=lambda: not self._is_as_it_was())):
            self.fail(situation, words)

    def restart(self):
        self._new_game()
        self.hold("SPACE")
        if not (yield from self.wait(3000, until=self._is_as_it_was)):
            self.fail("The game was over, and Space was pressed.", advice.RESTART)
        yield from self.stay_still("A new game began. No arrow key was pressed.", advice.RESTART)
        self.hold(None)

    @property
    def heading(self):
        return self.planned[-1][0] if self.planned else self.facing

    def step(self, way=None, key=None):
        """Turn towards `way`, or go straight on, and see one step. `key` is pressed in vain."""
        way = way or self.heading
        key = key or (way if way != self.heading or not self.times else None)
        self.hold(key)
        self.planned.append((way, key))
        way, key = self.planned.pop(0)
        head = beside(self.snake[0], way)
        if not is_on_board(head) or head in self.snake:
            yield from self._crash(head)
            return
        has_moved = yield from self.wait(PATIENCE_MS, until=self.has_moved)
        if self.times and way != self.facing and not self._has_turned:
            self._has_turned = True
            if self.frame.cells("H") == {beside(self.snake[0], self.facing)}:
                self.planned.append((way, key))
                way, key = self.facing, None
        self.see_step(way, advice.situation(way, key), key, has_moved)

    def has_moved(self):
        head = self.snake[0]
        return self.frame.at(head) not in "H@" or self.frame.cells("H") - {head}

    def see_step(self, way, situation, key=None, has_moved=True):
        """Fail unless the frame shows the snake one step further on."""
        frame, path = self.frame, [beside(self.snake[0], way), *self.snake]
        head, apples = path[0], frame.cells("@")
        # A new apple may show a step late, and so be eaten before it was ever seen.
        eats = head == self.apple or (
            not self.apple and (head in apples or len(frame.cells("Ho")) > self.length)
        )
        length = self.length + eats
        apple = min(apples - {head}, default=None) if eats or not self.apple else self.apple
        if self.apple and eats and apple is None and head in apples:
            frame = frame._replace(board=frame.board.replace("@", "H"))  # It is drawn on top.
        # The snake may grow as it eats, or on the step after.
        shapes = [path[:length], path[: length - eats]]
        snake = next((each for each in shapes if frame.shows(each, apple)), None)
        if not snake or apple in snake:
            words = advice.on_step(self, frame, shapes[0], way, key, has_moved)
            situation += " It eats the apple." if eats else ""
            fail_with_frames(situation, words, shapes[0], apple, self.frame)
        if apple and apple != self.apple:
            self.apples.append(apple)
        self.snake, self.apple, self.facing, self.length = snake, apple, way, length
        self.eaten += eats
        self.steps_since_apple = 0 if eats else self.steps_since_apple + 1
        self.times.append(self.now)
        if not apple and not eats:
            self.apple = max(set(CELLS) - set(snake))
            situation = "The snake ate the apple. A new one, on any free cell, is not to be seen."
            self.fail(situation, advice.NO_APPLE)

    def fail(self, situation, words):
        fail_with_frames(situation, words, self.snake, self.apple, self.frame)

    def _is_as_it_was(self):
        shows = self.frame.shows_under_words if self._has_crashed else self.frame.shows
        return shows(self.snake, self.apple)

    def _crash(self, head):
        is_wall, self._has_crashed = not is_on_board(head), True
        situation = f"The snake ran into {'the edge' if is_wall else 'its own body'}."
        usual, self.if_it_ends = self.if_it_ends, (f"{situation} Your program ended.", advice.QUITS)
        yield from self.stay_still(situation, advice.WALL if is_wall else advice.BITE)
        free = [way for way in WAYS if is_on_board(beside(self.snake[0], way))]
        self.hold(next((w for w in free if beside(self.snake[0], w) not in self.snake), "UP"))
        yield from self.stay_still(f"{situation} Then an arrow key was pressed.", advice.STAYS_OVER)
        self.hold(None)
        self.is_over, self.if_it_ends = True, usual
