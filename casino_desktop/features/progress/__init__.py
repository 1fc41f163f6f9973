"""My progress: rating, results and habits."""
