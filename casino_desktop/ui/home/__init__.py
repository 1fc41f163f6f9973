"""The home, which every page leads back to."""
