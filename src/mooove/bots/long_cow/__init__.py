"""Bots for Long Cow."""
