# It draws before it moves, so each key shows a step late. It sleeps, and has a loop for the end.
import os
import random
import time

import pygame

os.chdir(os.path.dirname(os.path.abspath(__file__)))
pygame.init()
screen = pygame.display.set_mode((480, 400))
pygame.display.set_caption("Snake")
font = pygame.font.Font(None, 30)
ARROWS = [pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP]


def keys():
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN:
            yield event.key


def draw(snake, apple, words):
    screen.fill(0)
    screen.blit(pygame.image.load("apple.png"), apple)
    for part in snake:
        pygame.draw.ellipse(screen, "yellow" if part is snake[0] else "lime", part)
    screen.blit(font.render(words, True, "white"), (10, 370))
    pygame.display.flip()


def one_game():
    snake = [pygame.Rect(x, 180, 30, 30) for x in (120, 90, 60)]
    apple, way, went = pygame.Rect(330, 180, 30, 30), None, 0
    while True:
        for key in keys():
            if key in ARROWS and abs(ARROWS.index(key) - went) != 2:
                way = ARROWS.index(key)
        draw(snake, apple, f"Score {len(snake) - 3}")
        if way is not None:
            head, went = snake[0].move([(30, 0), (0, 30), (-30, 0), (0, -30)][way]), way
            if head.collidelist(snake) >= 0 or not pygame.Rect(0, 0, 480, 360).contains(head):
                return snake, apple
            snake.insert(0, head)
            if head == apple:
                pygame.mixer.Sound("crunch.wav").play()
            else:
                snake.pop()
            while apple in snake:
                apple.topleft = random.randrange(0, 480, 30), random.randrange(0, 360, 30)
        time.sleep(0.2)


while True:
    draw(*one_game(), "Game over")
    time.sleep(1)
    while pygame.K_SPACE not in keys():
        pass
