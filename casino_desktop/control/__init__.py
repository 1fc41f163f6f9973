"""What gestures mean, whose turn it is, and what is stored. Qt core only: no widgets."""
