"""The full game: runs the screen that is on top, and changes scene as stage 13 says."""

from collections.abc import Callable
from random import randrange

from game.canvas import Canvas
from game.cartridge import Cartridge
from game.difficulty import DIFFICULTIES
from game.level import Level
from game.levels import campaign
from game.program import Inputs, Launch, Program
from game.replays.saving import save_recording
from game.replays.tape import Reel, Replay
from game.scenes import Scene, Signal, Situation
from game.screens.base import Host, Screen
from game.screens.endings import GameOver, Victory
from game.screens.high_scores import FinalScores, NameEntry
from game.screens.notices import Notices
from game.screens.outing import Outing
from game.screens.playing import Intro, Paused, Play
from game.screens.tally import TallyScreen
from game.screens.tasks import Tasks
from game.screens.title import Title
from game.storage.store import Store
from game.unwritten import Attempts
from game.world import Outcome

SCREEN_OF: dict[Scene, Callable[[Host, Outing], Screen]] = {
    Scene.INTRO: Intro,
    Scene.PLAY: Play,
    Scene.PAUSED: Paused,
    Scene.TALLY: TallyScreen,
    Scene.GAME_OVER: GameOver,
    Scene.VICTORY: Victory,
    Scene.NAME_ENTRY: NameEntry,
    Scene.SCORES: FinalScores,
}


class Arcade(Program):
    """Each scene has one screen. Menus open on top of it, in a stack."""

    def __init__(self, cartridge: Cartridge, launch: Launch, tasks: Tasks) -> None:
        super().__init__()
        self.cartridge = cartridge
        self.tasks = tasks
        self.attempt = Attempts()
        self.store = Store(self._report)
        self.sounds: list[str] = []
        self.notices = Notices()
        self.scene = Scene.TITLE
        self.outing: Outing | None = None
        self.screen: Screen = Title(self)
        """The screen that is on top."""
        self._covered: list[Screen] = []
        self._launch = launch
        self._players_asked_for = None if launch.level else launch.players
        self._recorded: list[Reel] = []
        # A pause means nothing to the title. Asking shows at once whether the task is written.
        self.signal(Signal.PAUSE)
        if launch.level:
            difficulty = self.store.settings.difficulty
            self._begin(launch.level, False, launch.players or 1, difficulty)

    def open(self, screen: Screen) -> None:
        """Show a menu on top of the current screen."""
        self._covered.append(self.screen)
        self.screen = screen

    def back(self) -> None:
        """Close the menu that is on top."""
        self.screen = self._covered.pop()

    def new_game(self, level: Level, in_campaign: bool) -> None:
        """Start playing, with the players and difficulty of the settings."""
        settings = self.store.settings
        self._begin(level, in_campaign, settings.players, settings.difficulty)

    def _begin(self, level: Level, in_campaign: bool, players: int, difficulty: str) -> None:
        self._end_outing()
        seed = randrange(2**31) if self._launch.seed is None else self._launch.seed
        self.outing = Outing(self, level, in_campaign, players, DIFFICULTIES[difficulty], seed)
        if self.scene is Scene.TITLE:
            self.signal(Signal.DONE)

    def signal(self, signal: Signal) -> None:
        """Ask the state machine for the next scene, and go there."""
        old, outing = self.scene, self.outing
        situation = outing.situation if outing else Situation()
        new = self.attempt(self.tasks.next_scene, old, signal, situation) or old
        if outing is None or (new is old and old is not Scene.NAME_ENTRY):
            return
        if new is Scene.TITLE:
            self._end_outing()
        elif new is Scene.INTRO:
            self._prepare_level(outing, old)
        elif new is Scene.TALLY or signal is Signal.QUIT:
            outing.save()
        self.scene = new
        self._covered = []
        self.screen = SCREEN_OF[new](self, self.outing) if self.outing else Title(self)

    def _prepare_level(self, outing: Outing, after: Scene) -> None:
        if after is Scene.PAUSED:
            outing.start_level()
        elif after is Scene.TALLY and not outing.situation.last_level:
            outing.next_level()
        elif after is not Scene.TITLE:
            # After a defeat, try that level afresh. After a victory, go back to the first.
            level = outing.level
            if outing.in_campaign and outing.world.outcome is Outcome.WON:
                level = campaign(level.mode)[0]
            players = len(outing.world.players)
            self._begin(level, outing.in_campaign, players, outing.difficulty.name)

    def _end_outing(self) -> None:
        if self.outing:
            self.outing.end()
            if self._launch.record:
                self._recorded += self.outing.recorder.reels
        self.outing = None

    def tick(self, inputs: Inputs) -> None:
        # The settings wait for the first tick, so that the first frame need not wait for them.
        if self._players_asked_for:
            self.store.set(players=self._players_asked_for)
            self._players_asked_for = None
        if self.scene is Scene.PLAY:
            self.notices.hold()
        elif self.notices.tick(inputs):
            inputs = Inputs()
        self.screen.age += 1
        self.screen.tick(inputs)
        self.cues = []
        if self.sounds:
            self.cues += self.attempt(self.tasks.choose_cues, self.sounds) or []
            self.sounds = []
        self.adopt(self.store.settings)
        if guest := self.screen.program:
            self.players = guest.players
        else:
            self.players = len(self.outing.world.players) if self.outing else 1

    def _report(self, problem: str) -> None:
        # A full disk would otherwise be announced after every level.
        self.notices.add(problem, only_if_new=self.outing is not None)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend)
        if self.scene is not Scene.PLAY:
            self.notices.draw(canvas)

    @property
    def idle(self) -> bool:
        return self.screen.idle and not self.notices.waiting

    @property
    def unwritten(self) -> list[str]:
        if guest := self.screen.program:
            return self.attempt.unwritten + guest.unwritten
        return self.attempt.unwritten + (self.outing.world.unwritten if self.outing else [])

    @property
    def unsaved(self) -> bool:
        return self.screen.program is not None and self.screen.program.unsaved

    @property
    def wants_drags(self) -> bool:
        return self.screen.program is not None and self.screen.program.wants_drags

    def lose_focus(self) -> None:
        self.screen.lose_focus()

    def ask_to_quit(self) -> None:
        self.finished = self.screen.may_quit()

    def toggle_full_screen(self) -> None:
        self.store.set(full_screen=not self.store.settings.full_screen)

    def close(self) -> str:
        farewell = self.screen.program.close() if self.screen.program else ""
        self._end_outing()
        replay = Replay(self.cartridge.stage, self._recorded)
        lines = [*self.notices.waiting, farewell, save_recording(self._launch.record, replay)]
        return "\n".join(filter(None, lines))
