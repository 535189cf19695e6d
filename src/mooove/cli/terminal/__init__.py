"""Playing and showing a game in a terminal."""
