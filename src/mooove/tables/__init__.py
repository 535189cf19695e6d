"""A table's life: seats, moves, bots' turns and snapshots. It knows no transport or database."""
