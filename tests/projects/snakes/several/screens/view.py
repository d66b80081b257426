import pygame
import pygame.freetype


class Piece(pygame.sprite.Sprite):
    def __init__(self, cell, image):
        super().__init__()
        self.image, self.rect = image, image.get_rect(x=cell.real * 30, y=cell.imag * 30)


class View:
    def __init__(self):
        self.screen = pygame.display.set_mode(size=(480, 400))
        pygame.display.set_caption("SNAKE")
        self.sound = pygame.mixer.Sound(file="crunch.wav")
        self.font = pygame.freetype.SysFont("arial", 20)
        self.apple = pygame.image.load("./apple.png")
        self.head, self.body = pygame.Surface((29, 29)), pygame.Surface((29, 29))
        self.head.fill("khaki")
        self.body.fill("darkgreen")

    def draw(self, game):
        self.screen.fill("white")
        pieces = [Piece(cell, self.body) for cell in game.snake[1:]]
        pieces += [Piece(game.snake[0], self.head), Piece(game.apple, self.apple)]
        pygame.sprite.Group(pieces).draw(self.screen)
        self.font.render_to(self.screen, (9, 370), f"{len(game.snake) - 3} {'END' * game.lost}")
        pygame.display.flip()
