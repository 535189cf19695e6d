"""What every game has in common. Nothing here knows a game."""
