"""Stage 8: hits, shields and explosions."""
