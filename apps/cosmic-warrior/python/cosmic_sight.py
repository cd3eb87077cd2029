"""Turns the game's observations into the arguments of a bot's action()."""

from collections import defaultdict
from itertools import chain

from space_object import SpaceObject


class Sight:
    def __init__(self):
        self._spaceship, self._asteroids, self._bullets = _Cast(), _Cast(), _Cast()

    def arguments(self, seen):
        return (
            self._spaceship.follow([seen["spaceship"]])[0],
            self._asteroids.follow(seen["asteroids"]),
            self._bullets.follow(seen["bullets"]),
            seen["fuel"],
            seen["score"],
        )


class _Cast:
    """Keeps one Python object for each of the game's, from frame to frame.

    A Python engine hands over its live objects, so bots remember a target and expect it to move,
    or ask whether it is still in the list. Every field is set again each frame, which undoes
    whatever the bot did to it.
    """

    def __init__(self):
        self._known = {}

    def follow(self, sightings):
        before, self._known = self._known, defaultdict(list)
        things = []
        for seen in sightings:
            key = (seen["type"], seen["id"])
            thing = _claim(before.get(key), seen)
            _place(thing, seen)
            self._known[key].append((thing, seen))
            things.append(thing)
        # What has gone was moved once more before it was hit, which a bot holding it would see.
        for thing, seen in chain.from_iterable(before.values()):
            if seen["type"] != "bullet":
                _place(thing, seen)
                thing.move_forward()
        return things


def _claim(namesakes, seen):
    """The object that was shown for this one before. Ids may repeat, so take the nearest."""
    if not namesakes:
        return SpaceObject.__new__(SpaceObject)
    gaps = [_gap(last, seen) for _, last in namesakes]
    return namesakes.pop(gaps.index(min(gaps)))[0]


def _gap(one, other):
    across = abs(one["x"] - other["x"]) % one["width"]
    down = abs(one["y"] - other["y"]) % one["height"]
    return min(across, one["width"] - across) + min(down, one["height"] - down)


def _place(thing, seen):
    # JSON writes 450.0 as 450, which Python would read as an int.
    x, y = float(seen["x"]), float(seen["y"])
    size = seen["width"], seen["height"]
    SpaceObject.__init__(thing, x, y, *size, seen["angle"], seen["type"], seen["id"])
