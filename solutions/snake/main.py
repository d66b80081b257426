"""Snake, in plain pygame. Start it with `tanks play snake`."""

import random
from pathlib import Path

import pygame

CELL = 30
COLUMNS, ROWS = 16, 12
STRIP = pygame.Rect(0, ROWS * CELL, COLUMNS * CELL, 40)
STEP_MS = 200
FRAMES_PER_SECOND = 60
FONT_SIZE = 30
HERE = Path(__file__).parent

Cell = tuple[int, int]
DIRECTION_OF_KEY = {
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
}
BOARD = [(col, row) for row in range(ROWS) for col in range(COLUMNS)]


class Game:
    """The state and the rules of one game. Nothing in here draws, or reads a key."""

    def __init__(self) -> None:
        self.snake = [(4, 6), (3, 6), (2, 6)]  # The head comes first.
        self.apple = (11, 6)
        self.direction: Cell | None = None
        self.score = 0
        self.is_over = False

    def next_to_head(self, direction: Cell) -> Cell:
        col, row = self.snake[0]
        return col + direction[0], row + direction[1]

    def turn(self, direction: Cell) -> None:
        # Ask the neck, and not the last key: two quick keys can add up to a U-turn.
        if self.next_to_head(direction) != self.snake[1]:
            self.direction = direction

    def step(self) -> bool:
        """Move the snake by one cell, and return whether it ate the apple."""
        if self.direction is None or self.is_over:
            return False
        head = self.next_to_head(self.direction)
        if head not in BOARD or head in self.snake:
            self.is_over = True
            return False
        self.snake.insert(0, head)
        if head != self.apple:
            self.snake.pop()
            return False
        self.score += 1
        free = [cell for cell in BOARD if cell not in self.snake]
        self.apple = random.choice(free or BOARD)  # A perfect game leaves no cell free.
        return True


def rect_of(cell: Cell) -> pygame.Rect:
    col, row = cell
    return pygame.Rect(col * CELL, row * CELL, CELL, CELL)


def draw(screen: pygame.Surface, game: Game, font: pygame.Font, apple: pygame.Surface) -> None:
    screen.fill("black")
    screen.blit(apple, rect_of(game.apple))
    for cell in game.snake:
        colour = "yellow" if cell == game.snake[0] else "green3"
        pygame.draw.rect(screen, colour, rect_of(cell).inflate(-2, -2), border_radius=6)

    words = f"Score: {game.score}"
    if game.is_over:
        words += "    Game over. Press Space."
    text = font.render(words, True, "white")
    pygame.draw.rect(screen, "gray20", STRIP)
    screen.blit(text, text.get_rect(midleft=(10, STRIP.centery)))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode(STRIP.bottomright)
    pygame.display.set_caption("Snake")
    font = pygame.font.Font(None, FONT_SIZE)
    apple = pygame.image.load(HERE / "apple.png").convert_alpha()
    crunch = pygame.mixer.Sound(HERE / "crunch.wav") if pygame.mixer.get_init() else None
    clock = pygame.time.Clock()

    game = Game()
    waited = 0
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                pygame.quit()
                return
            if event.type == pygame.KEYDOWN:
                if event.key in DIRECTION_OF_KEY:
                    game.turn(DIRECTION_OF_KEY[event.key])
                elif event.key == pygame.K_SPACE and game.is_over:
                    game = Game()

        waited += clock.tick(FRAMES_PER_SECOND)
        if waited >= STEP_MS:
            waited %= STEP_MS  # After a long pause, take one step and not ten.
            if game.step() and crunch:
                crunch.play()

        draw(screen, game, font, apple)
        pygame.display.flip()


if __name__ == "__main__":
    main()
