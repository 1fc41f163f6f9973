"""Lessons, puzzles and the player's own mistakes."""
