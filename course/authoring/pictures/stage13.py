"""The pictures of lesson 13."""

from functools import partial

from course.authoring.pictures.arcade import new_arcade
from course.kit.scenes import scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, snapshot, strip
from game.actions import Action
from game.bots.bot import Bot
from game.engine.program import Inputs
from game.geometry import Box, Direction
from game.level import Mode
from game.levels import campaign
from game.replays import tape
from game.scenes import Scene
from game.scores import Score
from game.timing import TICKS_PER_SECOND
from solutions.stage09_waves.outcome import judge_level
from solutions.stage13_full_game.cues import choose_cues
from solutions.stage13_full_game.recording import next_actions, record_actions
from solutions.stage13_full_game.results import add_score
from solutions.stage13_full_game.wiring import CARTRIDGE

LONGEST_LEVEL = 600 * TICKS_PER_SECOND


def goal() -> Film:
    frames: list[Sketch] = []

    def show(count: int = 1) -> None:
        frames.extend([snapshot(partial(arcade.draw, blend=1.0))] * count)

    def wait(ticks: int, filmed: bool = True) -> None:
        for tick in range(ticks):
            arcade.tick(
                Inputs([bot.action() for bot in bots] if arcade.scene is Scene.PLAY else [])
            )
            if filmed and tick % 3 == 0:
                show()

    with new_arcade() as arcade:
        wait(45)
        arcade.new_game(campaign(Mode.CLASSIC)[4], in_campaign=True)
        assert arcade.playthrough
        bots = [Bot(arcade.playthrough.match, number, 0) for number in range(2)]
        show(12)
        wait(480, filmed=False)
        wait(165)
        while arcade.scene is Scene.PLAY and arcade.playthrough.world.tick < LONGEST_LEVEL:
            wait(1, filmed=False)
        wait(90)
    return Film(frames, fps=10).poster(0.55)


def scenes() -> Sketch:
    sketch = Sketch(Box(0, 0, 144, 96))
    places = {
        Scene.TITLE: (0, 22),
        Scene.INTRO: (54, 22),
        Scene.PLAY: (108, 22),
        Scene.PAUSED: (108, 0),
        Scene.TALLY: (108, 46),
        Scene.GAME_OVER: (108, 84),
        Scene.VICTORY: (54, 60),
        Scene.NAME_ENTRY: (0, 84),
        Scene.SCORES: (0, 46),
    }
    for name, (x, y) in places.items():
        sketch.node(name.name, Box(x, y, 36, 10), MUTED)
    for start, end in [
        ((37, 27), (53, 27)),
        ((91, 27), (107, 27)),
        ((126, 33), (126, 45)),
        ((122, 21), (122, 11)),
        ((130, 11), (130, 21)),
        ((18, 45), (18, 33)),
    ]:
        sketch.arrow(start, end, OTHER)
    sketch.label("PAUSE", (121, 16), OTHER, "left")
    sketch.arrow((126, 57), (126, 83)).label("lost", (127, 70), FOCUS, "right")
    sketch.arrow((107, 54), (91, 63)).label("last level", (97, 66), FOCUS, "right")
    sketch.arrow((107, 48), (84, 33)).label("more levels", (93, 43), FOCUS, "left")
    sketch.arrow((107, 89), (37, 89)).label("high score", (72, 89), FOCUS, "below")
    sketch.arrow((60, 71), (37, 85)).label("high score", (50, 80), FOCUS, "right")
    sketch.arrow((18, 83), (18, 57)).label("all named", (19, 68), FOCUS, "right")
    return sketch.caption("The main roads. Gold arrows depend on the situation.")


def stun() -> Film:
    def lane(restarts: bool) -> Film:
        world = scene(". . . . . . . . . . . . . .\n" + "> > . . . . . . . . ^ ^ . .\n" * 2)
        victim = world.tanks[1]

        def forget_the_stun(_: object) -> None:
            if restarts and any(b.box.right + b.speed > victim.box.x for b in world.bullets):
                victim.stun = 0

        def shot(run: Run) -> Sketch:
            sketch = run.still(Box(0, 2, 112, 22)).box(victim.box, MUTED, dashed=True)
            if victim.stun:
                sketch.shade(Box(72, 3, 32 * victim.stun / 120, 2), BAD, 1)
            return sketch.caption(f"stun = {victim.stun}")

        rules = [forget_the_stun, *(step for step in CARTRIDGE.tick if step is not judge_level)]
        script = "fire, wait 40, fire, wait 40, fire, wait 62"
        return Run(13, world, tick=rules).film(script, shot, every=3)

    return strip(
        lane(True).wrong("Every hit starts it again"),
        lane(False).right("Only the first hit counts"),
        columns=1,
    ).poster(0.97)


def table() -> Film:
    names = ["ADA", "BO", "DEE", "ELI", "FAY", "GUS", "HAL", "IVY", "JO", "KIT"]
    points = [9000, 7400, 5000, 5000, 4100, 3300, 2000, 1600, 900, 300]
    old, new = list(map(Score, names, points)), Score("CY", 5000)

    def listed(lines: list[Score], title: str) -> Sketch:
        sketch = Sketch(Box(0, 0, 60, 60)).title(title)
        for row, line in enumerate(lines):
            y = 3 + 6 * row
            color = GOOD if line is new else TEXT if line in add_score(old, new) else BAD
            if line.points == new.points:
                sketch.shade(Box(6, y - 3, 48, 6), GOOD if line is new else OTHER, 0.2)
            sketch.label(str(row + 1), (15, y), MUTED, "left")
            sketch.label(line.name, (18, y), color, "right")
            sketch.label(str(line.points), (52, y), color, "left")
        return sketch

    return strip(listed(old, "Before"), listed(add_score(old, new), "CY scores 5000"))


def cues() -> Sketch:
    wanted = ["wall_hit", "shot", "shot", "jingle_start", "tank_hurt", "extra_life", "jingle_boss"]
    heard = [cue.name for cue in choose_cues(wanted)]
    sketch = Sketch(Box(0, -8, 120, 58))
    sketch.label("wanted", (36, -4), MUTED, "left").label("heard", (88, -4), MUTED, "right")
    for row, name in enumerate(wanted):
        y, color = 4 + 7 * row, OTHER if name.startswith("jingle") else FOCUS
        again = name in wanted[:row]
        if name in heard and not again:
            to = 4 + 14 * heard.index(name)
            sketch.label(name, (36, y), color, "left").label(name, (88, to), color, "right")
            sketch.arrow((38, y), (87, to), color)
        else:
            sketch.label(name, (36, y), MUTED, "left").label("✗", (37, y), BAD, "right")
    return sketch.caption("Three different effects at most, and the last jingle")


def runs() -> Film:
    letters = {Action(Direction.UP): "↑", Action(Direction.RIGHT): "→", Action(): "·"}
    up, right, idle = letters
    pressed = [up] * 4 + [right] * 3 + [idle] * 2 + [up] * 3
    recording: list[tape.Run] = []
    for action in pressed:
        record_actions(recording, [action])
    bookmark = tape.Tape(recording)

    def shot(played: int) -> Sketch:
        sketch = Sketch(Box(0, 0, 120, 28)).title("Twelve ticks, four runs")
        for tick, action in enumerate(pressed):
            sketch.node(
                letters[action], Box(10 * tick + 1, 1, 8, 8), GOOD if tick < played else MUTED
            )
        left = 0
        for index, run in enumerate(recording):
            box = Box(left + 1, 15, 10 * run.ticks - 2, 11)
            color = FOCUS if index == bookmark.index else MUTED
            sketch.node(f"{letters[run.actions[0]]} × {run.ticks}", box, color)
            left += 10 * run.ticks
        sketch.caption(f"After {played} played: index = {bookmark.index}, used = {bookmark.used}")
        next_actions(bookmark)
        return sketch

    return Film(map(shot, range(len(pressed) + 1)), fps=1.2).poster(0.55)


def one_shot() -> Sketch:
    steps = [
        ("3: a key goes down", "1: a tick is due", "5: a bullet flies"),
        ("9: it is scored", "8: a tank is hurt", "4: boxes overlap"),
        ("13: a bang is cued", "11: a sprite is picked", "1: it is on screen"),
    ]
    sketch = Sketch(Box(0, 0, 216, 84))
    for row, texts in enumerate(steps):
        for col, text in enumerate(texts):
            stage, words = text.split(": ")
            box = Box(76 * col, 30 * row, 64, 22)
            sketch.node("", box, OTHER).label(f"stage {stage}", (box.centre.x, box.y + 6), FOCUS)
            sketch.label(words, (box.centre.x, box.y + 15))
            if col:
                ends = [(box.x - 11, box.centre.y), (box.x - 1, box.centre.y)]
                start, end = ends[::-1] if row == 1 else ends
                sketch.arrow(start, end, MUTED)
    sketch.arrow((184, 23), (184, 29), MUTED).arrow((32, 53), (32, 59), MUTED)
    return sketch.caption("One shot. You wrote every step.")
