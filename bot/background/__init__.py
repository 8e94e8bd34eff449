"""Work done beside the handling of taps.

Each worker process imports this package, so it imports nothing else of the bot's.
"""
