"""Stage 13: the finished game, with menus, a second player, scores, sound and replays."""
