"""Pieces of English that the games' advisers share."""


def times_in_ten(tenths: int) -> str:
    special = {0: "less than 1 time in 10", 1: "1 time in 10", 10: "almost every time"}
    return special.get(tenths, f"{tenths} times in 10")
