"""My Games: every game that someone here has moved in."""
