"""One folder for each feature. Keep every `__init__` empty: a quick launch depends on it."""
