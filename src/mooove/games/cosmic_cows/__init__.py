"""Cosmic Cows, by Maureen Hiron: a dice tug of war for two."""
