"""Runs a game, with no Qt: commands go in, and each seat gets snapshots."""
