"""`python -m course` is the same as `tanks`."""

import sys

if __name__ == "__main__":
    if not sys.flags.safe_path:
        sys.path.append(sys.path.pop(0))  # A student's stray `random.py` must not come first.
    from course.cli import main

    sys.exit(main())
