"""Coaching Cosmic Cows."""
