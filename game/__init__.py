"""What the stages are given. It never imports a stage: it is handed one, as a `Cartridge`.

- **The data** that tasks work on: `geometry`, `tiles`, `terrain`, `entities`, `actions`, `events`
  and `level`, all held by a `world`. The tables are in `kinds` and `pick_ups`.
- **Running a stage**: its wiring lists `steps` in a `cartridge`, and a `match` runs them on a
  world. A `program` is what surrounds a match, and a `console` gives it time and input.
  `unwritten` keeps all that going while tasks are missing, and `skipping` saves needless calls.
- **Given rules**: `players`, `tanks`, `moods`, `navigation`, `camera`, and the packages
  `expedition` and `defence`. The `bot` plays any stage.
- **Drawing**: everything paints on a `canvas`. `shapes` and `panel` are the plain look, and `look`
  has the sprites. `chunks` remembers the painted map.
- **Programs**: `practice` is one level, `screens` is the full game, and `editor` makes levels.
- **Files**: `levels`, `replays` and `storage`.
- **Devices**: `desktop` is the only part that imports pygame. `browser` does its job on a web page.
"""
