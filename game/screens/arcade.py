"""The full game: runs the screen that is on top, and changes scene as stage 13 says."""

from collections.abc import Callable
from random import randrange

from game.canvas import Canvas
from game.difficulty import DIFFICULTIES
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.engine.match import new_players
from game.engine.program import Inputs, Launch, Program
from game.level import Level
from game.modes import MODES
from game.replays.saving import save_recording
from game.replays.tape import Reel, Replay
from game.scenes import Scene, Signal, Situation
from game.screens.double_clicks import DoubleClicks
from game.screens.endings import GameOver, Victory
from game.screens.high_scores import FinalScores, NameEntry
from game.screens.host import Host, Screen
from game.screens.level_scenes import Intro, Play
from game.screens.notices import Notices
from game.screens.options import OptionsPage
from game.screens.pause_menu import Paused
from game.screens.playthrough import Playthrough
from game.screens.program_screens import Attract
from game.screens.run_kinds import CampaignRun
from game.screens.scored_run import ScoredRun
from game.screens.series import Series
from game.screens.tally import TallyScreen
from game.screens.tasks import Tasks
from game.screens.title import Title
from game.screens.versus_results import MatchResult, RoundResult
from game.sound import SILENCE, Ambience, ambience_of, cues_for, music_of
from game.storage.settings import Settings
from game.storage.store import Store

LISTENING_TICKS = 3
"""How often the loops are chosen afresh. The ear does not notice a tenth of a second."""

SCREEN_OF: dict[Scene, Callable[[Host, Playthrough], Screen]] = {
    Scene.INTRO: Intro,
    Scene.PLAY: Play,
    Scene.PAUSED: Paused,
    Scene.TALLY: TallyScreen,
    Scene.GAME_OVER: GameOver,
    Scene.VICTORY: Victory,
}
RUN_SCREEN_OF: dict[Scene, Callable[[Host, ScoredRun], Screen]] = {
    Scene.NAME_ENTRY: NameEntry,
    Scene.SCORES: FinalScores,
}
VERSUS_SCREEN_OF: dict[Scene, Callable[[Host, Series], Screen]] = {
    Scene.TALLY: RoundResult,
    Scene.VICTORY: MatchResult,
}


class Arcade(Program):
    """Each scene has one screen. Menus open on top of it, in a stack."""

    def __init__(self, cartridge: Cartridge, launch: Launch, tasks: Tasks) -> None:
        super().__init__()
        cartridge.insert()
        self.cartridge = cartridge
        self.tasks = tasks
        self.attempt = Attempts()
        self.store = Store(self._report, cartridge.mod)
        self.sounds: list[str] = []
        self.notices = Notices()
        self.scene = Scene.TITLE
        self.playthrough: Playthrough | None = None
        self.screen: Screen = Title(self)
        """The screen that is on top."""
        self._covered: list[Screen] = []
        self._double_clicks = DoubleClicks()
        self._launch = launch
        self._adopted: Settings | None = None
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

    def _begin(self, level: Level, in_campaign: bool, people: int, difficulty: str) -> None:
        self._end_playthrough()
        if MODES[level.mode].has_sides:
            self.begin(Series(self, level, people, self.new_seed()))
        else:
            kind, chosen = CampaignRun if in_campaign else Playthrough, DIFFICULTIES[difficulty]
            self.begin(kind(self, level, new_players(people, chosen), chosen, self.new_seed()))

    def new_seed(self) -> int:
        """Return the luck for a new game."""
        return randrange(2**31) if self._launch.seed is None else self._launch.seed

    def begin(self, playthrough: Playthrough) -> None:
        """Leave the title's menus, and play a game."""
        self.playthrough = playthrough
        if self.scene is Scene.TITLE:
            self.signal(Signal.DONE)

    def signal(self, signal: Signal) -> None:
        """Ask the state machine for the next scene, and go there."""
        old, playthrough = self.scene, self.playthrough
        situation = playthrough.situation if playthrough else Situation()
        new = self.attempt(self.tasks.next_scene, old, signal, situation) or old
        if playthrough is None or (new is old and old is not Scene.NAME_ENTRY):
            return
        if new is Scene.TITLE:
            self._end_playthrough()
        elif new is Scene.INTRO:
            self._prepare_level(playthrough, old)
        elif new is Scene.TALLY or signal is Signal.QUIT:
            playthrough.save()
        self.scene = new
        self._covered = []
        self.screen = self._screen_of(new)

    def _screen_of(self, scene: Scene) -> Screen:
        if isinstance(self.playthrough, Series) and scene in VERSUS_SCREEN_OF:
            return VERSUS_SCREEN_OF[scene](self, self.playthrough)
        if isinstance(self.playthrough, ScoredRun) and scene in RUN_SCREEN_OF:
            return RUN_SCREEN_OF[scene](self, self.playthrough)
        if self.playthrough is None:
            return Title(self)
        # A state machine with a mistake in it may ask for a name in a game that has no table.
        return SCREEN_OF.get(scene, GameOver)(self, self.playthrough)

    def _prepare_level(self, playthrough: Playthrough, after: Scene) -> None:
        if after is Scene.PAUSED:
            playthrough.restart_level()
        elif after is Scene.TALLY and not playthrough.situation.last_level:
            playthrough.next_level()
        elif after is not Scene.TITLE:
            self._end_playthrough()
            self.playthrough = playthrough.again()

    def _end_playthrough(self) -> None:
        if self.playthrough:
            self.playthrough.end()
            if self._launch.record:
                self._recorded += self.playthrough.recorder.reels
        self.playthrough = None

    def tick(self, inputs: Inputs) -> None:
        # The settings wait for the first tick, so that the first frame need not wait for them.
        if self._players_asked_for:
            self.store.set(players=self._players_asked_for)
            self._players_asked_for = None
        if self.scene is Scene.PLAY:
            self.notices.hold()
        elif self.notices.tick(inputs):
            inputs = Inputs()
        self._double_clicks.sift(inputs)
        screen = self.screen
        screen.age += 1
        screen.tick(inputs)
        if self.screen is not screen:
            self._double_clicks.note(inputs)
        self.cues = []
        if self.sounds:
            self.cues += self.attempt(cues_for, self.sounds, self.tasks.choose_cues) or []
            self.sounds = []
        settings, playing = self.store.settings, self.scene is Scene.PLAY
        if settings is not self._adopted:
            self._adopted = settings
            self.adopt(settings)
        self.speed = settings.speed / 100 if playing else 1.0
        if not playing or self.screen.age % LISTENING_TICKS == 0:
            self.ambience = self._ambience()
        if inner := self.screen.program:
            self.players = inner.players
            self.to_copy, inner.to_copy = inner.to_copy or self.to_copy, ""
        else:
            self.players = self.playthrough.people if self.playthrough else 1

    def _ambience(self) -> Ambience:
        screen, playthrough = self.screen, self.playthrough
        if screen.program and not isinstance(screen, Attract):
            return screen.program.ambience
        if playthrough is None:
            return Ambience("music_title")
        if self.scene is Scene.PLAY:
            return ambience_of(playthrough.world, playthrough.people)
        if isinstance(screen, OptionsPage):  # Whoever sets the music's volume needs to hear it.
            return Ambience(music_of(playthrough.level.mode))
        return SILENCE

    def _report(self, problem: str) -> None:
        # A full disk would otherwise be announced after every level.
        self.notices.add(problem, only_if_new=self.playthrough is not None)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.screen.draw(canvas, blend)
        if self.scene is not Scene.PLAY:
            self.notices.draw(canvas)

    @property
    def idle(self) -> bool:
        return self.screen.idle and not (self.notices.waiting or self._double_clicks.ticks_left)

    @property
    def unwritten(self) -> list[str]:
        if inner := self.screen.program:
            return self.attempt.unwritten + inner.unwritten
        return self.attempt.unwritten + (
            self.playthrough.world.unwritten if self.playthrough else []
        )

    @property
    def unsaved(self) -> bool:
        return self.screen.program is not None and self.screen.program.unsaved

    @property
    def wants_drags(self) -> bool:
        return self.screen.program is not None and self.screen.program.wants_drags

    @property
    def wants_text(self) -> bool:
        return self.screen.program is not None and self.screen.program.wants_text

    @property
    def pausable(self) -> bool:
        if inner := self.screen.program:
            return inner.pausable
        return isinstance(self.screen, Play | Paused)

    def warn(self, problem: str) -> None:
        self._report(problem)
        if inner := self.screen.program:
            inner.warn(problem)

    def lose_focus(self) -> None:
        self.screen.lose_focus()

    def ask_to_quit(self) -> None:
        self.finished = self.screen.may_quit()

    def toggle_full_screen(self) -> None:
        self.store.set(full_screen=not self.store.settings.full_screen)

    def close(self) -> str:
        farewell = self.screen.program.close() if self.screen.program else ""
        self._end_playthrough()
        replay = Replay(self.cartridge.stage, self._recorded, self.cartridge.mod)
        lines = [*self.notices.waiting, farewell, save_recording(self._launch.record, replay)]
        return "\n".join(filter(None, lines))
