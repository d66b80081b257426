"""The full game's menus and screens. `arcade.py` runs them, and is the place to start reading."""
