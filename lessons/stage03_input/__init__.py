"""Stage 3: keys and gamepads drive a tank."""
