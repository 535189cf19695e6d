"""Bots for Cosmic Cows."""
