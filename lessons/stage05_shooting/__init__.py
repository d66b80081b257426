"""Stage 5: bullets that never pass through anything."""
