"""My progress: each person's rating, wins, trends and finished games."""
