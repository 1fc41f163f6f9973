"""Playing a game at this screen."""
