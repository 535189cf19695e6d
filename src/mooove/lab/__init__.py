"""Many games at once: tournaments between bots, and how a set of rules plays."""
