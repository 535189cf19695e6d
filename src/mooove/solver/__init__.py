"""Exact Cosmic Cows: one turn played perfectly, and whole boards solved with it."""
