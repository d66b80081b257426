"""The Snake project."""
