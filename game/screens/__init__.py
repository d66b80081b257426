"""The full game's menus and screens. `arcade.py` runs them, and is the place to start reading.

In reading order:

    host, tasks                    what a screen is; what stage 13 hands to the screens
    menu, page, menu_keys          a screen of buttons, and the keys that work it
    playthrough                    one game; `scored_run`, `run_kinds` and `series` build on it
    level_scenes, pause_menu       a level being played
    tally, endings, high_scores    what follows it, or in Versus `versus_results`
    title, mode_choice             the way in, from which all the other menus are opened
    practice                       what a stage runs that has no menus
"""
