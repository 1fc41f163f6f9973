"""Plays at another computer's table."""
