"""How a set of rules plays, from many games with one bot in every seat."""
