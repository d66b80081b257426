"""Checkers for `bullet_shape.py`."""

from course.kit import PixelCanvas, add_bullet, add_tank, expect_picture, scene, task
from game.geometry import DIRECTIONS, Box, Point
from game.kinds import BASIC, FAST
from game.palette import RED, YELLOW

UP, RIGHT, DOWN, LEFT = DIRECTIONS
CORNER = Box(0, 0, 16, 12)


def balls(area, *circles):
    # Whole pixels make the clearest picture. Only the generated case needs a finer one.
    canvas = PixelCanvas(area, scale=1 if area is CORNER else 4)
    for x, y, radius, color in circles:
        canvas.circle(Point(x, y), radius, color)
    return canvas


def expect_balls(code, world, situation, circles, advice, mistakes=(), area=CORNER):
    yours = balls(area)
    code.draw_bullets(yours, world)
    wrong = ((balls(area, *wrong_circles), words) for wrong_circles, words in mistakes)
    expect_picture(yours, balls(area, *circles), situation, advice, mistakes=wrong)


def battlefield(view=None):
    """Return a world, a player's tank and an enemy."""
    world = scene(".")
    world.view = view or Box(0, 0, 208, 208)
    return world, add_tank(world, 100, 100), add_tank(world, 140, 100, kind=BASIC)


@task("draw_bullets")
def test_a_players_bullet_is_a_yellow_ball(code):
    world, player, _ = battlefield()
    add_bullet(world, 6, 4, UP, player)
    mistakes = [
        ([(8, 6, 4, YELLOW)], "It is twice too large. A radius is half of the way across."),
        ([(6, 4, 2, YELLOW)], "It is centred on the corner of the box. Use the box's `centre`."),
        ([(6, 4, 4, YELLOW)], "`circle` takes the box's `centre`, and half of the way across."),
        ([(8, 6, 2, RED)], "Only an enemy's bullet is red. This one is a player's."),
    ]
    situation = "A player's bullet is shown at Box(6, 4, 4, 4)."
    advice = "Draw a circle that just fills the box."
    expect_balls(code, world, situation, [(8, 6, 2, YELLOW)], advice, mistakes)


@task("draw_bullets")
def test_an_enemys_bullet_is_red(code):
    world, _, enemy = battlefield()
    add_bullet(world, 6, 4, DOWN, enemy)
    advice = "A bullet is red if its `owner.is_enemy`."
    situation = "An enemy's bullet is shown at Box(6, 4, 4, 4)."
    expect_balls(code, world, situation, [(8, 6, 2, RED)], advice)


@task("draw_bullets")
def test_a_bullet_is_drawn_between_ticks(code):
    world, player, _ = battlefield()
    bullet = add_bullet(world, 6, 4, RIGHT, player)
    bullet.previous, bullet.box = Box(5, 4, 4, 4), Box(9, 4, 4, 4)
    situation = "A bullet is shown at Box(6, 4, 4, 4), and its `box` is 3 px further right."
    advice = (
        "It is drawn at `shown`. Its other boxes move only once a tick, so it would look jerky."
    )
    expect_balls(code, world, situation, [(8, 6, 2, YELLOW)], advice)


@task("draw_bullets")
def test_each_bullet_has_its_own_colour(code):
    world, player, enemy = battlefield()
    add_bullet(world, 1, 2, UP, enemy)
    add_bullet(world, 7, 2, UP, player)
    situation = "An enemy's bullet is shown at (1, 2), and a player's at (7, 2)."
    advice = "Every bullet is drawn, each in the colour of its own side."
    expect_balls(code, world, situation, [(3, 4, 2, RED), (9, 4, 2, YELLOW)], advice)


@task("draw_bullets")
def test_the_second_player_and_an_enemy_that_is_gone(code):
    world, _, _ = battlefield()
    add_bullet(world, 1, 2, UP, add_tank(world, 60, 100))
    add_bullet(world, 7, 2, UP, add_tank(scene("."), 0, 0, kind=FAST, health=0))
    situation = "Player two's bullet is shown at (1, 2), and a destroyed enemy's at (7, 2)."
    advice = "The colour goes by `owner.is_enemy` alone, whoever that is and wherever they are now."
    expect_balls(code, world, situation, [(3, 4, 2, YELLOW), (9, 4, 2, RED)], advice)


@task("draw_bullets")
def test_any_crowd_in_any_view(code, rng):
    left, top = rng.randint(400, 900), rng.randint(400, 900)
    world, player, enemy = battlefield(Box(left, top, 208, 208))
    circles = []
    for place in rng.sample(range(16), 12):
        x = left + 6 * (place % 4) + rng.randint(0, 4) / 2
        y = top + 6 * (place // 4) + rng.randint(0, 4) / 2
        owner, color = rng.choice([(player, YELLOW), (enemy, RED)])
        add_bullet(world, x, y, rng.choice(DIRECTIONS), owner)
        circles.append((x + 2, y + 2, 2, color))
    situation = f"The view has scrolled to ({left}, {top}), and has 12 bullets in it."
    advice = "Draw each bullet just where it is shown, unrounded. The canvas does the scrolling."
    expect_balls(code, world, situation, circles, advice, area=Box(left, top, 24, 24))
