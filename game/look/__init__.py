"""How the game looks from stage 11 on: sprites, panels and feedback. No rule reads any of it."""
