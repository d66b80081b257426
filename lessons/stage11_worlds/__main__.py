"""Opens this stage in a window."""

from game.desktop.launcher import main

from .desktop import DESKTOP
from .wiring import CARTRIDGE

if __name__ == "__main__":
    main(CARTRIDGE, DESKTOP)
