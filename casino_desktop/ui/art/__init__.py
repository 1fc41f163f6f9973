"""Paints cards, cloths and portraits from vectors."""
