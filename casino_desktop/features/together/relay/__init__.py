"""Pairs two copies far apart, and connects them through a relay."""
