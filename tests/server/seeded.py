"""`mooove`, with the server's dice, cards and bots drawn from the seed in TEST_SEED.

Tables that are played alike then go alike, whatever else the server is doing.
"""

import os
import random

from mooove.cli import main
from mooove.tables import moves

if __name__ == "__main__":
    seed = os.environ["TEST_SEED"]
    moves.generator_for = lambda table: random.Random(f"{seed} {table.settings.round} {table.step}")
    main()
