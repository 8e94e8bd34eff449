"""The Telegram bot and its command line. Nothing here is a public Python API."""

import os

# Or numpy would start a thread for each core, in the bot and in each of its workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
