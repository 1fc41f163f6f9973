"""Cards, moves, refusals and reasons in the player's language, with no Qt."""
