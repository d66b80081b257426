"""What the student sees in the terminal.

In reading order:

    session                     the loop of `tanks learn`
    saves, keys, game_window    what it waits for
    position                    which stage is current, and which hints have been seen
    screen, fitting             its one screen, and how that fits a small terminal
    views                       verdicts, hints and progress as text, for the other commands too
    naming                      which task a student means
    side_by_side                a task that has passed, beside the course's answer
"""
