"""The expert's search: whole gestures, tried in guesses at the hidden cards."""
