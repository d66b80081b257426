# No functions, pixels for places, five frames a second, and the head at the end of the list.
import sys
from random import randint

import pygame
from pygame.locals import K_DOWN, K_LEFT, K_RIGHT, K_SPACE, K_UP, KEYDOWN, QUIT

pygame.init()
dis = pygame.display.set_mode((480, 400))
pygame.display.set_caption("My Snake game!")
clock = pygame.time.Clock()
picture = pygame.image.load("apple.png")
sound = pygame.mixer.Sound("crunch.wav")
sound.set_volume(0.5)

while True:
    body = [[60, 180], [90, 180], [120, 180]]
    food = [330, 180]
    dx = dy = score = 0
    dead = again = False
    while not again:
        for event in pygame.event.get():
            if event.type == QUIT:
                pygame.quit()
                sys.exit()
            if event.type == KEYDOWN:
                across = body[-1][1] == body[-2][1]
                if event.key == K_UP and across:
                    dx, dy = 0, -30
                elif event.key == K_DOWN and across:
                    dx, dy = 0, 30
                elif event.key == K_LEFT and not across:
                    dx, dy = -30, 0
                elif event.key == K_RIGHT and (not across or dx == dy == 0):
                    dx, dy = 30, 0
                elif event.key == K_SPACE and dead:
                    again = True
        if (dx or dy) and not dead:
            x, y = body[-1][0] + dx, body[-1][1] + dy
            if x < 0 or x >= 480 or y < 0 or y >= 360 or [x, y] in body[1:]:
                dead = True
            else:
                body.append([x, y])
                if len(body) > score + 3:
                    del body[0]
                if [x, y] == food:
                    score += 1
                    sound.play()
                    while food in body:
                        food = [randint(0, 15) * 30, randint(0, 11) * 30]
        dis.fill((0, 0, 40))
        for x, y in body:
            pygame.draw.rect(dis, (0, 255, 0), [x, y, 30, 30])
        pygame.draw.rect(dis, (255, 255, 0), [*body[-1], 30, 30])
        dis.blit(picture, food)
        words = f"You lost with {score}" if dead else str(score)
        dis.blit(pygame.font.SysFont("comicsansms", 25).render(words, True, "red"), [5, 365])
        pygame.display.update()
        clock.tick(5)
