"""A game in play, with its score pad, hints and move list."""
