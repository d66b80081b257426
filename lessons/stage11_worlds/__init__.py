"""Stage 11: sprites, a camera, and maps larger than the screen."""
