"""The people of the house, their settings, and the games that they have begun or finished."""
