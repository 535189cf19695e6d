"""Where the server listens, and how phones reach it."""
