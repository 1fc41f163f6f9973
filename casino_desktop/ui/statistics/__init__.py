"""Each player's wins, progress and finished games."""
