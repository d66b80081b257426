"""What the stages are given. It never imports a stage: it is handed one, as a `Cartridge`.

The modules at the top are the student's vocabulary. `geometry`, `tiles`, `terrain`, `entities`,
`actions`, `events` and `level` are the data, all held by a `world`. The tables are in `kinds`,
`pick_ups` and `modes`. Everything paints on a `canvas`.

The packages show how the game works. Each may import only those further down.

- **Devices**: `desktop` is the only part that imports pygame. `browser` does its job on a web page.
- **Programs**: `screens` has one level or the full game, and `editor` makes levels.
- **Other players**: `versus` sets two sides against each other; `bots`, and `replays`.
- **The full game's own mods**: `campaigns`.
- **Drawing and saving**: `look` has the sprites and panels, and `storage` the player's files.
- **What each mode is given**: `bosses`, `challenges`, `expedition` and `defence`, which build on
  `classic`.
- **Running a stage**: in `engine`, a match runs a cartridge's steps on a world, a program surrounds
  the match, and a console gives that time and input.
- **Level files**: `levels`.
"""

import sys

if (_script := sys.modules.get("__main__")) and _script.__spec__ is None:
    from game.engine.run_button import adopt

    adopt(_script)
