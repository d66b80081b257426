# get_pressed, counted frames, globals, and an apple that is noticed at the top of the next frame.
import random

import pygame

pygame.init()
screen = pygame.display.set_mode([480, 400], pygame.SCALED, vsync=1)
pygame.display.set_caption("snake")
font = pygame.font.Font("freesansbold.ttf", 20)
image = pygame.image.load("apple.png").convert()
pygame.mixer.music.load("crunch.wav")


def setup():
    global xs, ys, ax, ay, wanted, last, over, frames, points
    xs, ys, ax, ay = [4, 3, 2], [6, 6, 6], 11, 6
    wanted, last, over, frames, points = "", "R", False, 0, 0


def update():
    global ax, ay, wanted, last, over, frames, points
    if (xs[0], ys[0]) == (ax, ay):
        points += 1
        pygame.mixer.music.play()
        xs.append(xs[-1])
        ys.append(ys[-1])
        while (ax, ay) in zip(xs, ys, strict=True):
            ax, ay = int(random.random() * 16), int(random.random() * 12)
    keys = pygame.key.get_pressed()
    codes = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT
    for code, way, back in zip(codes, "UDLR", "DURL", strict=True):
        if keys[code] and last != back:
            wanted = way
    if over and keys[pygame.K_SPACE]:
        setup()
    frames += 1
    if frames % 12 or over or not wanted:
        return
    last = wanted
    x, y = xs[0] + (last == "R") - (last == "L"), ys[0] + (last == "D") - (last == "U")
    over = x not in range(16) or y not in range(12) or (x, y) in zip(xs, ys, strict=True)
    if not over:
        xs[:], ys[:] = [x, *xs[:-1]], [y, *ys[:-1]]


setup()
clock = pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    update()
    screen.fill("gray10")
    for i in reversed(range(len(xs))):
        screen.fill("green" if i else "orange", (xs[i] * 30 + 3, ys[i] * 30 + 3, 24, 24))
    screen.blit(image, (ax * 30, ay * 30))
    screen.blit(font.render("Ouch" if over else f"{points:03}", True, "cyan"), (0, 370))
    pygame.display.flip()
    clock.tick(60)
quit()
