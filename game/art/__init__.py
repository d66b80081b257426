"""The sprites and the pixel font, and the text that they are made from."""
