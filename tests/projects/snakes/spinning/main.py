# It never waits, reads Python's own clock, and draws only when something has changed.
import random
from time import perf_counter

import pygame
from pygame import display, event, font, image, key, mixer

display.init()
font.init()
mixer.init()
screen = display.set_mode((480, 400))
display.set_caption("Snake")
letters, apple, crunch = font.Font(None, 24), image.load("apple.png"), mixer.Sound("crunch.wav")
WAYS = {pygame.K_UP: -100, pygame.K_DOWN: 100, pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
BOARD = {100 * row + col for row in range(12) for col in range(16)}
START = (604, 603, 602), 611, 0, False


def stepped(snake, food, way, over):
    head = snake[0] + way
    if over or not way:
        return snake, food, way, over
    if head not in BOARD - set(snake):
        return snake, food, way, True
    if head == food:
        crunch.play()
        return (head, *snake), random.choice(sorted(BOARD - {head, *snake})), way, False
    return (head, *snake[:-1]), food, way, False


def show(snake, food, way, over):
    screen.fill("black")
    screen.blit(apple, (food % 100 * 30, food // 100 * 30))
    screen.blit(letters.render(f"{len(snake) - 3}{' Over' * over}", True, "white"), (0, 380))
    for cell in snake:
        colour = "yellow" if cell == snake[0] else "green"
        display.update(screen.fill(colour, (cell % 100 * 30, cell // 100 * 30, 30, 30)))


state, shown, last = START, None, perf_counter()
while not event.get(pygame.QUIT):
    pressed = key.get_just_pressed()
    for code, way in WAYS.items():
        if pressed[code] and state[0][0] + way != state[0][1]:
            state = (*state[:2], way, state[3])
    if pressed[pygame.K_SPACE] and state[3]:
        state = START
    if perf_counter() - last >= 0.2:
        state, last = stepped(*state), perf_counter()
    if state != shown:
        show(*state)
        shown = state
