"""The named ideas that explain a move. Each is a small predicate, and the search only has to agree."""
