"""What a gesture means, and what lights up. The window and the phones both ask here."""
