"""The kinds of card. A card is a number, and a set of kinds, or of breeds, is a bit mask."""

from mooove.core.bits import bit_count, lowest_bit
from mooove.core.compiled import rule
from mooove.core.lookup import Lookup

BREED_NAMES = ("longhorn", "holstein", "highland")
PART_NAMES = ("head", "middle", "tail")

CARD_NAMES = (
    *(f"{breed}-{part}" for breed in (*BREED_NAMES, "wild") for part in PART_NAMES),
    "calf",
    *("hay-round", "water", "corn"),
    *("cow-love", "mad-scientist", "franken-cow"),
    *("cow-tipper", "alien-abduction", "tornado", "rustler"),
    *("cattle-dog", "veterinarian"),
    *("branding-iron", "barn"),
    *("lasso", "auctioneer", "deja-moo"),
)
KINDS = len(CARD_NAMES)
NO_CARD = -1
MOST_CARDS = 150

WILD_MIDDLE = CARD_NAMES.index("wild-middle")
CALF = CARD_NAMES.index("calf")
COW_LOVE = CARD_NAMES.index("cow-love")
COW_TIPPER = CARD_NAMES.index("cow-tipper")
ALIEN_ABDUCTION = CARD_NAMES.index("alien-abduction")
TORNADO = CARD_NAMES.index("tornado")
RUSTLER = CARD_NAMES.index("rustler")
BARN = CARD_NAMES.index("barn")
LASSO = CARD_NAMES.index("lasso")
AUCTIONEER = CARD_NAMES.index("auctioneer")
DEJA_MOO = CARD_NAMES.index("deja-moo")


def _named(*endings: str) -> int:
    return sum(1 << card for card, name in enumerate(CARD_NAMES) if name.endswith(endings))


HEADS, MIDDLES, TAILS = _named("-head"), _named("-middle"), _named("-tail")
PARTS = HEADS | MIDDLES | TAILS
WILDS = _named("wild-head", "wild-middle", "wild-tail")
FOODS = _named("hay-round", "water", "corn")
CROSS_BREEDS = _named("cow-love", "mad-scientist", "franken-cow")
ATTACKS = _named("cow-tipper", "alien-abduction", "tornado", "rustler")
DEFENCES = _named("cattle-dog", "veterinarian")
GUARDS = _named("branding-iron", "barn")

NO_BREEDS = 0
BREEDS = len(BREED_NAMES)

_BREED_OF = Lookup(
    {
        card: sum(name.startswith(breed) << bit for bit, breed in enumerate(BREED_NAMES))
        for card, name in enumerate(CARD_NAMES)
    }
)
_PARTS_WITHIN = Lookup(
    {
        (breeds, most): sum(
            1 << part for part in range(CALF) if bit_count(breeds | _BREED_OF[part]) <= most
        )
        for breeds in range(1 << BREEDS)
        for most in range(BREEDS + 1)
    }
)


@rule
def only(card: int) -> int:
    """The set of this one kind."""
    return 1 << card


@rule
def is_one_of(card: int, kinds: int) -> bool:
    return kinds & only(card) != 0


@rule
def split_first(kinds: int) -> tuple[int, int]:
    """The lowest card of a set, and the rest of the set."""
    return lowest_bit(kinds), kinds & (kinds - 1)


@rule
def suit_of(part: int) -> int:
    """A part's place among longhorn, holstein, highland and wild."""
    return part // len(PART_NAMES)


@rule
def breed_of(part: int) -> int:
    """A part's breed as a set, which is empty for a wild."""
    return int(_BREED_OF[part])


@rule
def breed_count(breeds: int) -> int:
    return bit_count(breeds)


@rule
def parts_within(breeds: int, most: int) -> int:
    """The parts that can join these breeds without making more than `most`."""
    return int(_PARTS_WITHIN[breeds, most])


def breed_names(breeds: int) -> list[str]:
    return [name for bit, name in enumerate(BREED_NAMES) if breeds >> bit & 1]
