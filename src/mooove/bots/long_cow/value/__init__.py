"""The network that values a position."""
