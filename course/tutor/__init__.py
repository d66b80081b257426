"""What the student sees in the terminal."""
