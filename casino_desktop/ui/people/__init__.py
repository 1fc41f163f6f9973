"""The people of the house: who they are, and the help that each has."""
