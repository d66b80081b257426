"""The state machine that leads from the title, through the levels, and back again."""

from game.errors import NotWrittenYet
from game.scenes import Scene, Signal, Situation

TRANSITIONS = {
    (Scene.TITLE, Signal.DONE): Scene.INTRO,
    (Scene.INTRO, Signal.DONE): Scene.PLAY,
    (Scene.PLAY, Signal.DONE): Scene.TALLY,
    (Scene.PLAY, Signal.PAUSE): Scene.PAUSED,
    (Scene.PAUSED, Signal.DONE): Scene.PLAY,
    (Scene.PAUSED, Signal.AGAIN): Scene.INTRO,
    (Scene.GAME_OVER, Signal.AGAIN): Scene.INTRO,
    (Scene.VICTORY, Signal.AGAIN): Scene.INTRO,
    (Scene.SCORES, Signal.AGAIN): Scene.INTRO,
    (Scene.SCORES, Signal.DONE): Scene.TITLE,
}
"""The moves that are the same whatever the situation."""


def next_scene(scene: Scene, signal: Signal, situation: Situation) -> Scene:
    """Return the scene that follows when `scene` gives `signal`.

    Most moves are in `TRANSITIONS`, under `(scene, signal)`. The rest depend on the `situation`:

    - `TALLY` and `DONE`: `GAME_OVER` if the level was `lost`. Otherwise `VICTORY` if it was the
      `last_level`, or else the next level's `INTRO`.
    - `GAME_OVER` or `VICTORY` and `DONE`, or `PAUSED` and `QUIT`: `NAME_ENTRY` if there is a
      `high_score`, or else `TITLE`.
    - `NAME_ENTRY` and `DONE`: `NAME_ENTRY` again if there is still a `high_score` (the other
      player's), or else `SCORES`.

    Any other signal means nothing to that scene, which stays as it is.
    """
    raise NotWrittenYet("next_scene")
