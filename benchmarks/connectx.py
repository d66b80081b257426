"""Prints the microseconds of CPU time in a turn of kaggle-environments' ConnectX.

`benchmarks.contests` runs this, with a Python that has that package.
"""

from time import process_time

from kaggle_environments import make  # type: ignore[import-not-found]

GAMES = 30


def first_free_column(observation: dict[str, list[int]], _: object) -> int:
    return observation["board"].index(0)


if __name__ == "__main__":
    game = make("connectx")
    game.run([first_free_column] * 2)
    start = process_time()
    turns = sum(len(game.run([first_free_column] * 2)) - 1 for _ in range(GAMES))
    print((process_time() - start) / turns * 1e6)
