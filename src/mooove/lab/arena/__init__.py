"""Bots against each other, with paired deals and rotated seats."""
