"""Looking back on a game with the coach."""
