"""The two errors that are shown as a sentence and never as a traceback."""


class UserError(Exception):
    """Something a person can put right, such as a bad file. The message says how."""


class NotWrittenYet(NotImplementedError):
    """Raised by a task that still has its starter body."""

    def __init__(self, task: str) -> None:
        super().__init__(task)
        self.task = task

    def __str__(self) -> str:
        return f"{self.task} is not written yet"
