"""Your game. Each stage adds one step to those before it."""
