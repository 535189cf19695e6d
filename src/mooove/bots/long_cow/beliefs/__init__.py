"""What a seat makes of what it cannot see: how strong its opponents are, and what they hold."""
