"""New game, house rules, people, settings and How to play."""
