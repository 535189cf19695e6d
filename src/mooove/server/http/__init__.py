"""What every request and connection passes through."""
