"""Coaching Long Cow."""
