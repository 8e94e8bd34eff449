"""The tricks of many deals at once, over counts of cards: for training and for search.

Every array has the deals along its last axis. Seats are numbered from the emperor in the order of
play, and ranks by `levels`, so that one network serves all of a game's options.
"""
