"""Questions about a bit mask that compiled code answers in one instruction."""


def lowest_bit(mask: int) -> int:
    """The place of the lowest bit that is set. The mask must not be zero."""
    return int(mask & -mask).bit_length() - 1


def bit_count(mask: int) -> int:
    return int(mask).bit_count()
