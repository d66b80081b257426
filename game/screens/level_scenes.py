"""A level's introduction, and the play."""

from game import palette
from game.actions import Action, Button
from game.canvas import Canvas
from game.defence.pointing import WAVE_BUTTON, hurried, with_pointer
from game.drawing import banner, centred_text, shortened
from game.engine.keys import DEFENCE_BUTTONS, Controls
from game.engine.mouse import clicked
from game.engine.program import Inputs
from game.geometry import Box, Point
from game.kinds import PLAYER_KINDS, count_bosses
from game.look.minimap import draw_minimap
from game.modes import GameMode
from game.scenes import Signal
from game.screen import FIELD_AREA, PANEL_AREA, SCREEN
from game.screens.controls import key_label
from game.screens.decoration import MIDDLE, backdrop, heading, paragraph
from game.screens.host import Host, Screen
from game.screens.menu_keys import go_on
from game.screens.playthrough import Playthrough
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

INTRO_TICKS = 3 * TICKS_PER_SECOND
LINGER_TICKS = {Outcome.WON: TICKS_PER_SECOND, Outcome.LOST: 3 * TICKS_PER_SECOND}
PANEL_HEAD = PANEL_AREA._replace(h=20)


class Intro(Screen):
    """Names the level, shows its map, and reminds the players of their keys and buttons."""

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host)
        self._playthrough = playthrough
        self._resumed = playthrough.world.tick > 0
        self._waiting = self._resumed
        level = playthrough.level
        boss = count_bosses([*level.enemies, *(each.kind for each in level.objects)]) > 0
        host.sounds.append("jingle_boss" if boss else "jingle_start")

    def tick(self, inputs: Inputs) -> None:
        if go_on(inputs) or (self.age >= INTRO_TICKS and not self._waiting):
            self.host.signal(Signal.DONE)
            if self._resumed:  # Let the players see where the bullets are.
                self.host.signal(Signal.PAUSE)

    @property
    def idle(self) -> bool:
        return self._waiting

    def lose_focus(self) -> None:
        self._waiting = True

    def draw(self, canvas: Canvas, blend: float) -> None:
        playthrough, level = self._playthrough, self._playthrough.level
        backdrop(canvas)
        centred_text(canvas, playthrough.about.upper(), MIDDLE, 9, palette.SILVER)
        heading(canvas, shortened(level.name, 23), 22)
        draw_minimap(canvas, level, Box(MIDDLE - 52, 46, 104, 104))
        goal = shortened(level.setting("briefing"), 80) or playthrough.world.mode.goal
        goal = "Press fire when you are ready." if self._waiting else goal
        paragraph(canvas, goal, Box(18, 156, 252, 20), palette.WHITE)
        if self.host.touch:
            centred_text(canvas, "Steer with the pad, or swipe and hold", MIDDLE, 186, palette.GOLD)
            return
        controls, players = self.host.store.settings.controls, playthrough.people
        for number in range(players):
            keys = _reminder(controls, number, playthrough.world.mode)
            centred_text(canvas, keys, MIDDLE, 181 + 11 * number, PLAYER_KINDS[number].color)
        buttons = _pad_reminder(controls.pads[:players], playthrough.world.mode)
        centred_text(canvas, buttons, MIDDLE, 181 + 11 * players, palette.GREY)


def _reminder(controls: Controls, player: int, mode: GameMode) -> str:
    keys = {button: key_label(name) for button, name in controls.keys[player].items()}
    drive = [keys[button] for button in (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT)]
    line = f"Drive {('' if max(map(len, drive)) == 1 else '/').join(drive)}"
    line += f"  Fire {keys[Button.FIRE]}"
    if mode.has_convoys:
        # There is no room to name the keys that drive, too.
        buttons = (Button.FIRE, Button.BUILD, *DEFENCE_BUTTONS)
        line = "  ".join(f"{button.title()} {keys[button]}" for button in buttons)
    return shortened(line, 47)


def _pad_reminder(pads: list[dict[Button, int]], mode: GameMode) -> str:
    line = "Pad:"
    building = (Button.BUILD, *DEFENCE_BUTTONS) if mode.has_convoys else ()
    for button in (Button.FIRE, *building, Button.PAUSE):
        numbers = dict.fromkeys(str(pad[button] + 1) for pad in pads)
        line += f"  {button.name.title()} {'/'.join(numbers)}"
    return shortened(line, 47)


def read_spare_keys(playthrough: Playthrough, inputs: Inputs) -> None:
    """Leave only the spare keys in `inputs`: once G or P is a player's, it does nothing else."""
    if inputs.keys:
        controls = playthrough.host.store.settings.controls
        inputs.keys = [key for key in inputs.keys if controls.job_of(key) is None]
        playthrough.debug.read_keys(inputs.keys)


def wants_pause(inputs: Inputs, world: World) -> bool:
    """Return whether anyone has asked to pause, or to carry on."""
    if not (inputs.keys or inputs.pressed or inputs.clicks):
        return False
    # The foot of the panel says "Pause", except where it is the button that calls a wave.
    on_foot = clicked(inputs, WAVE_BUTTON) and not world.mode.has_convoys
    return inputs.pause or on_foot or clicked(inputs, PANEL_HEAD)


def draw_level(canvas: Canvas, playthrough: Playthrough, blend: float) -> None:
    """Draw the field and the panel."""
    settings = playthrough.host.store.settings
    playthrough.world.calm = settings.calm
    playthrough.world.touch = playthrough.host.touch
    if playthrough.world.mode.has_convoys:
        keys = settings.controls.keys[0]
        playthrough.world.defence_keys = tuple(key_label(keys[each]) for each in DEFENCE_BUTTONS)
    playthrough.match.draw(canvas, blend, playthrough.debug.shapes, playthrough.debug.draw)
    canvas.place(Point(0, 0), SCREEN)


def _ending(world: World) -> Outcome | None:
    """Return how to show a level's end. In Versus somebody has always lost."""
    return Outcome.LOST if world.outcome and world.mode.has_sides else world.outcome


class Play(Screen):
    """The game itself."""

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host)
        self._playthrough = playthrough
        self._ticks_since_end = 0
        self._still_held = set(range(playthrough.people))
        """The players who have yet to let go of the fire button that closed the last screen."""

    def tick(self, inputs: Inputs) -> None:
        playthrough, world = self._playthrough, self._playthrough.world
        read_spare_keys(playthrough, inputs)
        if not world.outcome and wants_pause(inputs, world):
            self.host.signal(Signal.PAUSE)
            return
        # Once the level is over the players watch, so that its result and scores stand.
        if not world.outcome:
            for actions in hurried(self._actions(inputs), world):
                playthrough.tick(actions)
        elif _ending(world) is Outcome.LOST:
            playthrough.tick([])
        if ending := _ending(world):
            self._ticks_since_end += 1
            if self._ticks_since_end > LINGER_TICKS[ending]:
                self.host.signal(Signal.DONE)

    def _actions(self, inputs: Inputs) -> list[Action]:
        actions = with_pointer(inputs, self._playthrough.world)
        if self._still_held:
            self._still_held &= {number for number, each in enumerate(actions) if each.fire}
            for number in self._still_held:
                actions[number] = actions[number]._replace(fire=False)
        return actions

    def lose_focus(self) -> None:
        if not self._playthrough.world.outcome:
            self.host.signal(Signal.PAUSE)

    def draw(self, canvas: Canvas, blend: float) -> None:
        outcome = _ending(self._playthrough.world)
        draw_level(canvas, self._playthrough, 1.0 if outcome is Outcome.WON else blend)
        if outcome:
            banner(canvas, FIELD_AREA, *self._playthrough.verdict)
