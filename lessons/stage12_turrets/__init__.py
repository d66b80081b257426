"""Stage 12: convoys, turrets and homing rockets."""
