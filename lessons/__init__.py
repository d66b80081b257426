"""Your game. Each stage adds one step to those before it."""

import sys

if sys.argv[0] == "-m":
    # `python -m` looks for modules in the current folder first, where a file of yours called
    # random.py or pygame.py would hide the real one. This makes it look there last.
    sys.path.append(sys.path.pop(0))
