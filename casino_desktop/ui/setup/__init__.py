"""New game, house rules and settings."""
