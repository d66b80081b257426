"""Bosses that signal their attacks, and change as they are hurt."""
