"""The pages and panels of the coach."""
