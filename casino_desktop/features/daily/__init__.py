"""The deal and the puzzle of each day, and their calendar."""
