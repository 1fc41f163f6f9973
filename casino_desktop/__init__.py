"""The card game Casino for the desktop."""

__version__ = "1.1.0"
