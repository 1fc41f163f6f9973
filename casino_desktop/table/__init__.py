"""The card table: what a gesture means, its controller, and the felt that draws it."""
