"""Stage 10: pick-ups, ice, and enemies that come looking for you."""
