"""Run this once, at milestone 8. It makes apple.png and crunch.wav, unless you have your own."""

import random
import wave
from pathlib import Path

import pygame

HERE = Path(__file__).parent
SAMPLES_PER_SECOND = 22_050


def make_apple(path: Path) -> None:
    apple = pygame.Surface((30, 30), pygame.SRCALPHA)  # It starts out see-through.
    pygame.draw.circle(apple, "red2", (12, 17), 11)
    pygame.draw.circle(apple, "red2", (18, 17), 11)
    pygame.draw.ellipse(apple, "lightpink", (5, 11, 4, 6))
    pygame.draw.line(apple, "tan4", (15, 8), (14, 1), 2)
    pygame.draw.ellipse(apple, "green3", (16, 1, 9, 5))
    pygame.image.save(apple, path)


def make_crunch(path: Path) -> None:
    """A sound is a list of numbers, and 128 is silence. Noise that fades fast is a crunch."""
    length = SAMPLES_PER_SECOND // 8
    samples = []
    for index in range(length):
        loudness = 80 * (1 - index / length) ** 2
        samples.append(128 + round(random.uniform(-loudness, loudness)))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(1)
        file.setframerate(SAMPLES_PER_SECOND)
        file.writeframes(bytes(samples))


if __name__ == "__main__":
    for name, make in [("apple.png", make_apple), ("crunch.wav", make_crunch)]:
        if not (HERE / name).exists():
            make(HERE / name)
            print("Made", name)
