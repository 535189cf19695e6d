"""Bots for Long Cow."""

EXPERT_WANTS_NUMBA = True
"""It plays without, but does not search."""
