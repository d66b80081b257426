"""Versus: two sides, each with a tank and a base. It is added to a cartridge as a mod would be.

mode        the mode, and its changes to Classic
rounds      lives, supplies, the clock and the winner
together    moving, shooting and collecting with no advantage for the first in a list
arenas      what makes an arena fair, and arenas from a seed
panel       the bases, the side panel and the bots' thoughts
view        what a bot sees
lookout     makes that from a world
brains      a bot's file, loaded for one match
sameness    its own dice and ids, so that a seed always gives the same match
ladder      the four bots that come with the game
"""
