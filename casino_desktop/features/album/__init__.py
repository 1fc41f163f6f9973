"""The album of feats that each person has earned."""
