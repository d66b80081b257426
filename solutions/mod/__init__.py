"""Project: a game of your own."""
