# Several files, one of them called game.py, with sprites, get_ticks and freetype.
import pygame
from screens.view import View

from game import Game

if __name__ == "__main__":
    pygame.init()
    game, view, due = Game(), View(), 0
    while (event := pygame.event.poll()).type != pygame.QUIT:
        if event.type == pygame.KEYDOWN:
            game = game.press(pygame.key.name(event.key))
        if pygame.time.get_ticks() > due:
            due = pygame.time.get_ticks() + 200
            game.step(on_apple=view.sound.play)
        view.draw(game)
        pygame.time.wait(20)
