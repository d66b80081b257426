"""Someone sitting at the full game, with a keyboard, a gamepad and a mouse."""

from unittest.mock import Mock

from game.actions import Press
from game.bots.bot import Bot
from game.desktop.offscreen import Offscreen
from game.engine import content
from game.engine.console import Console
from game.engine.program import Inputs, Launch
from game.levels import campaign, parse_level
from game.scenes import Scene
from game.screens.practice import program_for
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

YARD = parse_level("""
    name: Yard
    players: 0,48 48,48
    spawns: 0,0
    enemies: 2 basic
    ........
    ........
    ........
    ........
    ........
    ........
    ........
    ........
""")


def full_campaign(mode):
    """Return the levels that stage 13 has for a mode, and leave no cartridge inserted."""
    CARTRIDGE.insert()
    levels = list(campaign(mode))
    content.insert(())
    return levels


class Seat:
    """Reports devices to a console in the same way as the window does."""

    def __init__(self, cartridge=CARTRIDGE, seed=1, **launch):
        self.game = program_for(cartridge, Launch(seed=seed, **launch))
        self.console = Console(cartridge, self.game)
        self.heard = []
        """The cues of each tick that had any."""
        self.offscreen = Offscreen(1, DESKTOP.cut_atlas)
        self.wait()

    @property
    def showing(self):
        return type(self.game.screen).__name__

    @property
    def world(self):
        return self.game.playthrough.world

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.console.tick()
            if cues := self.console.take_cues():
                self.heard.append(cues)

    def key(self, name, down):
        if down:
            self.console.inputs.keys.append(name)
        if job := self.game.controls.job_of(name):
            self.console.press(Press(job.player, job.button, down))

    def tap(self, *names):
        for name in names:
            self.key(name, down=True)
            self.key(name, down=False)
            self.wait()

    def hold(self, name, ticks):
        self.key(name, down=True)
        self.wait(ticks)
        self.key(name, down=False)

    def type(self, text):
        for letter in text:
            self.console.inputs.text += letter
            self.tap("Space" if letter == " " else letter.upper())

    def pad(self, *buttons, player=0):
        for button in buttons:
            self.console.press(Press(player, button, down=True))
            self.console.press(Press(player, button, down=False))
            self.wait()

    def click_at(self, point, button=1):
        self.console.inputs.pointer = point
        self.console.click(button, down=True)
        self.console.click(button, down=False)
        self.wait()

    def click(self, *labels):
        for label in labels:
            [item] = [item for item in self.game.screen.items() if item.label == label]
            self.click_at(item.box.centre)

    def frame(self):
        return self.offscreen.frame(self.console.draw)

    def words(self):
        """Return every line of text on the screen."""
        canvas = Mock()
        canvas.picture = lambda key, area, paint, opaque=False: paint(canvas)
        self.console.draw(canvas)
        return [call.args[0] for call in canvas.text.call_args_list]

    def play(self, ticks=30_000, bots=True):
        """Let bots, or nobody, work the controls until the level is over."""
        if self.game.scene is Scene.INTRO:
            self.tap("Enter")
        match = self.game.playthrough.match
        crew = [Bot(match, number) for number in range(self.game.players)] if bots else []
        for _ in range(ticks):
            if self.game.scene is not Scene.PLAY:
                break
            self.game.tick(Inputs(actions=[bot.action() for bot in crew]))
            if self.game.cues:
                self.heard.append(self.game.cues)

    def go_on(self):
        """Wait for a tally or an ending to settle, look at it, and press Enter."""
        while not self.game.idle:
            self.wait()
        self.frame()
        self.tap("Enter")
