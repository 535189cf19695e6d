"""Long Cow, by David Yakos: a card game for two to five."""
