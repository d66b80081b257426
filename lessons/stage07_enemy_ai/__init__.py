"""Stage 7: enemies that roam and fire."""
