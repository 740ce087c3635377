"""Presses of any length, with any pause between them."""

import time


class Finger:
    """It keeps its own clock, so that a slow machine changes no press and no pause."""

    def __init__(self, person):
        self.person, self.now = person, time.time()

    def press(self, where, *path, after=1.0, lasting=0.05):
        """On a card, a pile, a locator or a point, and then through offsets from there."""
        if isinstance(where, str):
            where = self.person.middle(where)
        elif not isinstance(where, list):
            box = where.bounding_box()
            where = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        self.now += after
        self.person.finger("Start", where, self.now)
        for across, down in path:
            self.person.finger("Move", (where[0] + across, where[1] + down), self.now)
            self.person.next_frame()
            self.person.next_frame()
        self.now += lasting
        self.person.finger("End", None, self.now)
        return where
