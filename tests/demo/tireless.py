"""`minghuang` that never takes itself to be behind, so that a busy machine refuses no table."""

import math
import sys

from bot import load
from bot.cli import main

if __name__ == "__main__":
    load.HIGH_LAG = math.inf
    sys.exit(main())
