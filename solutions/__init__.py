"""The thirteen stages of the game. Each adds one step to those before it."""
