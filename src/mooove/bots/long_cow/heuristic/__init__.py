"""A quick policy that never looks ahead. It plays out the imagined games."""
