"""A quick policy that never looks ahead."""
