"""What the full game adds to the stages' three modes. Each part is a mod, like a student's own."""
