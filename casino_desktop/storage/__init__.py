"""Reads and writes all of the app's own files, through one store, with no Qt."""
