"""Hosts a game for guests."""
