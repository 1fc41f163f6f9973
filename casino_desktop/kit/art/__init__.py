"""Draws the cards, the portraits and the cloth."""
