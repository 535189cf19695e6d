"""`mooove`, with the server's dice, cards and bots drawn from the seed in TEST_SEED.

Tables that are played alike then go alike, whatever else the server is doing. With
TEST_FILES_NEVER_CHANGE, a browser need not ask again for each of the client's files.
"""

import os
import random

from mooove.cli import main
from mooove.tables import moves

if __name__ == "__main__":
    seed = os.environ["TEST_SEED"]
    moves.generator_for = lambda table: random.Random(f"{seed} {table.settings.round} {table.step}")
    if "TEST_FILES_NEVER_CHANGE" in os.environ:
        from mooove.server.routes import pages

        pages.REVALIDATE["cache-control"] = "max-age=3600"
    main()
