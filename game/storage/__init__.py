"""What the game keeps between runs: settings, progress, high scores, records and replays."""
