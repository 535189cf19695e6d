"""The append-only log of every table, on SQLite or PostgreSQL."""
