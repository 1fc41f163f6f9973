"""Playing with phones and other computers."""
