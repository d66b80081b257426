"""Each milestone's checks pass for a program that has come just so far, and for a finished one."""

import pytest

from course.kit import fail, task

from . import advice
from .board import COLUMNS, FIRST_SNAKE, OPPOSITE, ROWS, WAYS, beside
from .player import PATIENCE_MS, play
from .steering import bite, eat

FASTEST_MS, SLOWEST_MS = 170, 240


@task("window")
def test_the_window_stays_open_until_it_is_closed(code):
    def script(player):
        yield from player.open_window()
        yield from player.wait(500)
        if "snake" not in player.frame.title.lower():
            fail(f"The window's title is {player.frame.title!r}.", "Give it the title Snake.")
        player.hold("UP")
        yield from player.wait(300)
        yield from player.close("during a game")

    play(code, script)


@task("drawing")
def test_the_board_at_the_start(code):
    def script(player):
        yield from player.begin()
        yield from player.stay_still("No key has been pressed yet.", advice.WAITS)

    play(code, script)


@task("keys")
@pytest.mark.parametrize("ways", ["RIGHT UP LEFT DOWN RIGHT", "DOWN RIGHT UP", "UP RIGHT DOWN"])
def test_each_key_sends_the_snake_its_way(code, ways):
    def script(player):
        yield from player.begin()
        for way in ways.split():
            yield from player.step(way)
        if player.planned:
            yield from player.step()

    play(code, script)


@task("timing")
@pytest.mark.parametrize("ways", ["UP UP UP UP UP", "RIGHT UP RIGHT UP RIGHT UP"])
def test_five_steps_a_second_with_keys_or_without(code, ways):
    def script(player):
        yield from player.begin()
        for way in ways.split():
            yield from player.step(way)

    times = play(code, script).times[1:]
    pace = (times[-1] - times[0]) / (len(times) - 1)
    if FASTEST_MS <= pace <= SLOWEST_MS:
        return
    if "RIGHT" in ways:
        fail(
            f"With a key pressed at each step, a step took {pace:.0f} milliseconds.",
            "A key only chooses the direction. The clock alone says when the snake takes a step.",
        )
    fail(
        f"Your snake takes a step every {pace:.0f} milliseconds.",
        f"That is too {'fast' if pace < FASTEST_MS else 'slow'}. It must take a step every 200 "
        "milliseconds, which is five steps in a second.",
    )


@task("timing")
def test_a_long_wait_saves_up_no_steps(code):
    def script(player):
        yield from player.begin()
        yield from player.wait(2000)
        for _ in range(4):
            yield from player.step("UP")

    times = play(code, script).times
    if times[-1] - times[1] < FASTEST_MS:
        fail(
            "The first key came after 2 seconds, and the snake rushed off much too fast.",
            "Does time pile up while the snake waits? Start to count at the first key.",
        )


@task("timing")
def test_the_snake_cannot_turn_straight_back(code):
    def script(player):
        yield from player.begin()
        for way in ("RIGHT", "UP", "LEFT", "DOWN"):
            yield from player.step(way)
            yield from player.step(key=OPPOSITE[way])
        yield from player.step()

    play(code, script)


@task("timing")
def test_two_quick_keys_make_no_u_turn(code):
    situation = "The snake was going right. Up and then Left were pressed, both within one step."

    def script(player):
        yield from player.begin()
        yield from player.step("RIGHT")
        yield from player.step()
        player.hold("UP")
        yield from player.wait(40, until=player.has_moved)
        player.hold("LEFT")
        for _ in range(3):  # Either key may win, or both in turn.
            yield from player.wait(PATIENCE_MS, until=player.has_moved)
            heads = player.frame.cells("H") - {player.snake[1]}
            way = next((way for way in WAYS if {beside(player.snake[0], way)} == heads), None)
            if not way:
                player.snake = [beside(player.snake[0], "UP"), *player.snake[:-1]]
                player.fail(situation, advice.QUICK_KEYS)
            player.see_step(way, situation)

    play(code, script)


@task("growing")
def test_each_apple_adds_a_cell_and_comes_back_at_random(code):
    def script(player, apples):
        yield from player.begin()
        yield from eat(player, apples)

    seen = play(code, script, 3).apples
    # Two games agree on an apple by chance, but hardly five.
    if all(play(code, script, 1).apples[0] == seen[0] for _ in range(4)):
        fail(
            f"In five games, the second apple was always at {seen[0]}.",
            "Each new apple goes on a free cell that is chosen with `random`.",
        )


@task("growing")
@pytest.mark.parametrize(
    "rolls",
    [
        {COLUMNS: 10, ROWS: 6, COLUMNS * ROWS: 6 * COLUMNS + 10},  # The snake's neck.
        {COLUMNS + 1: COLUMNS, ROWS + 1: ROWS},  # One too far.
    ],
)
def test_an_unlucky_roll_still_gives_a_free_cell(code, rolls):
    def script(player):
        yield from player.begin()
        yield from player.step("RIGHT")
        player.rolls = rolls
        yield from eat(player, 1)

    play(code, script)


@task("losing")
def test_each_edge_ends_the_game_and_space_starts_another(code):
    def script(player):
        yield from player.begin()
        for ways in ("DOWN", "UP", "DOWN LEFT", "RIGHT UP RIGHT"):
            if player.is_over:
                yield from player.restart()
            for way in ways.split():
                yield from player.step(way)
            while not player.is_over:
                yield from player.step()
        yield from player.close("after the game was over")

    play(code, script)


@task("losing")
def test_a_bite_ends_the_game_and_the_next_snake_is_short(code):
    def script(player):
        yield from player.begin()
        yield from eat(player, 2)
        yield from bite(player)
        yield from player.restart()
        for _ in range(3):
            yield from player.step("UP")

    play(code, script)


@task("losing")
def test_space_does_not_restart_a_game_that_is_not_over(code):
    def script(player):
        yield from player.begin()
        for _ in range(3):
            yield from player.step("UP")
        player.hold("SPACE")
        if (yield from player.wait(300, until=lambda: player.frame.cells("H") == {FIRST_SNAKE[0]})):
            player.fail("Space was pressed during a game.", advice.EARLY_RESTART)

    play(code, script)


@task("score")
def test_the_strip_tells_the_score_and_the_end(code):
    def script(player):
        strips = {}

        def look():
            if player.steps_since_apple < 2 or len(player.times) < 2:
                return
            strip, score = player.frame.strip, player.eaten
            if strips.setdefault(score, strip) != strip:
                fail(
                    f"The score stayed at {score}, but the strip under the board changed.",
                    "During a game, the strip changes only when an apple is eaten. Does a new game "
                    "set the score to 0? Do you paint over the old words before you draw new ones?",
                )
            if same := [other for other in strips if other != score and strips[other] == strip]:
                fail(
                    f"The strip under the board looks the same with {same[0]} and {score} apples.",
                    "Draw the score there, between y = 360 and y = 400. Do you `render` the text "
                    "again when the score changes, and `blit` it after the background?",
                )
            if player.frame.numbers and score not in player.frame.numbers:
                fail(
                    f"Apples eaten: {score}. Your program never wrote that number, but only "
                    f"{', '.join(map(str, player.frame.numbers))}.",
                    "The score starts at 0, and each apple adds 1.",
                )

        yield from player.begin()
        yield from eat(player, 1, look)
        yield from eat(player, 1, look)
        yield from bite(player)
        if player.frame.strip == strips[player.eaten]:
            fail(
                "The game was over, and the strip under the board did not change.",
                "When the game is over, say so in the strip, between y = 360 and y = 400.",
            )
        yield from player.restart()
        yield from eat(player, 1, look)

    play(code, script)


@task("picture_and_sound")
def test_the_apple_is_a_picture_and_crunches_once(code):
    def script(player):
        def listen():
            if player.sounds != player.eaten:
                fail(
                    f"Apples eaten: {player.eaten}. Sounds played: {player.sounds}.",
                    "Play crunch.wav once for each apple, as it is eaten, and at no other time.",
                )

        def look_and_listen():
            if player.apple and not player.frame.has_picture:
                fail(
                    "The apple is there, but it is not the picture in apple.png.",
                    "Load apple.png, and `blit` it in the apple's cell, in place of your shape.",
                )
            is_near = player.apple == beside(player.snake[0], player.heading)
            if player.steps_since_apple >= 2 and not is_near:
                listen()

        yield from player.begin()
        yield from player.stay_still("No key has been pressed yet.", advice.WAITS)
        yield from eat(player, 2, look_and_listen)
        yield from bite(player)
        listen()

    play(code, script)
