"""The console: runs a program on a cartridge's clock and controls, whatever the devices are."""

from collections import deque

from game.actions import IDLE, Button, Controller, Press
from game.canvas import Canvas
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.engine.keys import DEFENCE_BUTTONS
from game.engine.program import Inputs, Program
from game.engine.to_do_note import Note
from game.screen import SCREEN, Fit
from game.sound import SILENCE, Ambience, Cue
from game.timing import TICK_SECONDS

MOST_CUES = 16


class Console:
    """An adapter reports its devices here, then calls `advance` and `draw` for each frame."""

    def __init__(self, cartridge: Cartridge, program: Program, next_task: str = "") -> None:
        self.cartridge = cartridge
        self.program = program
        self.next_task = next_task
        """The task that the student should write first, if that is known."""
        self.inputs = Inputs()
        """What has happened since the last tick. Adapters add keys, text and the pointer."""
        self.attempt = Attempts()
        """Calls one of the student's tasks, and gives None if it is not written."""
        self.focused = True
        """Whether the player is looking at this window. Adapters set it as they come back."""
        self._release_all()
        self._banked = 0.0
        self._blend = 1.0
        self._note = Note()
        self._cues: deque[Cue] = deque(maxlen=MOST_CUES)

    def press(self, press: Press) -> None:
        """Report a button going down or coming up."""
        if press.down:
            self.inputs.pressed.append(press.button)
        if self.cartridge.set_button:
            controller = self._controllers[press.player % len(self._controllers)]
            self.attempt(self.cartridge.set_button, controller, press.button, press.down)

    def click(self, button: int, down: bool) -> None:
        """Report a mouse button going down or coming up at `inputs.pointer`."""
        if down:
            self.inputs.clicks.append(button)
            self.inputs.dragging |= {button}
        else:
            self.inputs.dragging -= {button}

    def lose_focus(self) -> None:
        """Let go of every button, since their coming up will not be reported, and pause."""
        self._release_all()
        self.inputs.dragging = frozenset()
        self.focused = False
        self.program.lose_focus()

    def fit(self, width: int, height: int) -> Fit:
        """Return how the screen sits in a window of this size."""
        fit = self.attempt(self.cartridge.fit_window, width, height) or Fit(1, 0, 0)
        if not self.program.whole_pixels or fit.scale < 1:
            return fit
        scale, spare = divmod(fit.scale, 1)
        return Fit(scale, fit.left + int(SCREEN.w * spare / 2), fit.top + int(SCREEN.h * spare / 2))

    def advance(self, seconds: float) -> None:
        """Run the ticks that are due, `seconds` after the last frame."""
        idle = self.program.idle
        self._note.advance(seconds, idle)
        seconds *= self.program.speed
        due = None if idle else self.attempt(self.cartridge.ticks_due, self._banked, seconds)
        # An idle program is woken only by input, and should answer it at once.
        ticks, self._banked = due or (1, 0.0)
        for _ in range(ticks):
            self.tick()
        self._blend = self._banked / TICK_SECONDS if due else 1.0

    def tick(self) -> None:
        """Give the program one tick, with all that has happened since the last."""
        inputs, self.inputs = self.inputs, Inputs(dragging=self.inputs.dragging)
        if take_action := self.cartridge.take_action:
            for controller in self._controllers:
                # Stage 3 knows nothing of these buttons, and forgets them as it takes the action.
                build = Button.BUILD in controller.tapped
                order = next((each for each in controller.tapped if each in DEFENCE_BUTTONS), "")
                action = self.attempt(take_action, controller) or IDLE
                if build or order:
                    action = action._replace(build=build, order=order)
                inputs.actions.append(action)
        self.program.tick(inputs)
        self._cues.extend(self.program.cues)
        # A key that has just changed its job would never be seen to let go of the old one.
        rebound = self._controls is not self.program.controls
        if rebound or len(self._controllers) != self.program.players:
            self._release_all()

    def take_cues(self) -> list[Cue]:
        """Return the sounds to start, at `program.volume`. Each is given out once."""
        cues = list(self._cues)
        self._cues.clear()
        return cues

    @property
    def ambience(self) -> Ambience:
        """The music and the loops to keep going. A window in the background has none."""
        program = self.program
        if not (self.focused and program.volume):
            return SILENCE
        return program.ambience if program.music_volume else program.ambience._replace(music="")

    def draw(self, canvas: Canvas) -> None:
        """Draw a frame, with a note on top if any task is not written yet."""
        self.program.draw(canvas, 1.0 if self.program.idle else self._blend)
        if unwritten := self.unwritten:
            # The game meets tasks from the outside in, but they are written from the inside out.
            tasks = dict.fromkeys(filter(None, [self.next_task, *unwritten]))
            self._note.draw(canvas, list(tasks))

    @property
    def unwritten(self) -> list[str]:
        """The tasks that had to be skipped."""
        tasks = self.program.unwritten + self.attempt.unwritten
        return list(dict.fromkeys(tasks)) if tasks else tasks

    def _release_all(self) -> None:
        self._controls = self.program.controls
        self._controllers = [Controller() for _ in range(self.program.players)]
