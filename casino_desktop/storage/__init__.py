"""All that the app keeps on disk, through one store, with no Qt."""
