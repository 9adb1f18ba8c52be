"""Simulates throws of solid dice, and writes them as CSS keyframes for browser/flight.py.

Lengths are in die edges. The thrower sits at the bottom of the screen, towards +y, and z is up.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, count, islice, product
from math import acos, atan2, cos, degrees, dist, hypot, sin
from pathlib import Path
from random import Random
from typing import NamedTuple, TypedDict

from terning.build import cache

FRAMES, SECONDS = 24, 0.8
# Half the tray's width and depth.
REACH = 3.9, 3.0
# For each number of dice, how many different throws there are.
_THROWS = dict.fromkeys(range(1, 7), 5) | dict.fromkeys(range(7, 11), 1)
_STEPS_A_FRAME = 6
_STEP = SECONDS / FRAMES / _STEPS_A_FRAME
# Real dice fall six times as fast, which is too quick to enjoy.
_GRAVITY = 105
_FELT_BOUNCE, _RIM_BOUNCE, _DIE_BOUNCE, _FRICTION = 0.42, 0.55, 0.5, 0.55
# A cube of mass 1 turns alike about every axis, with a moment of inertia of 1/6.
_TURNS = 6
# Dice meet as balls this far apart, which keeps their corners out of each other.
_APART = 1.36
# A die that ends further than this from flat, in radians, spoils the throw.
_MOST_TILT = 0.3
_SETTLING_FRAMES = 7


class Vector(NamedTuple):
    x: float
    y: float
    z: float

    def plus(self, other: "Vector", times: float = 1) -> "Vector":
        return Vector(self.x + times * other.x, self.y + times * other.y, self.z + times * other.z)

    def times(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: "Vector") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: "Vector") -> "Vector":
        (a, b, c), (x, y, z) = self, other
        return Vector(b * z - c * y, c * x - a * z, a * y - b * x)

    def unit(self) -> "Vector":
        return self.times(1 / (hypot(*self) or 1))


class Rotation(NamedTuple):
    """A unit quaternion."""

    w: float
    axis: Vector

    @staticmethod
    def about(axis: Vector, angle: float) -> "Rotation":
        return Rotation(cos(angle / 2), axis.unit().times(sin(angle / 2)))

    def after(self, first: "Rotation") -> "Rotation":
        axis = self.axis.cross(first.axis).plus(first.axis, self.w).plus(self.axis, first.w)
        return Rotation(self.w * first.w - self.axis.dot(first.axis), axis)

    def turn(self, point: Vector) -> Vector:
        twice = self.axis.cross(point).times(2)
        return point.plus(twice, self.w).plus(self.axis.cross(twice))


_UP = Vector(0, 0, 1)
_AXES = Vector(1, 0, 0), Vector(0, 1, 0), _UP
_NORMALS = [axis.times(sign) for axis in _AXES for sign in (1, -1)]
_CORNERS = [Vector(*corner) for corner in product((-0.5, 0.5), repeat=3)]


class Wall(NamedTuple):
    inwards: Vector
    distance: float
    bounce: float


_FELT = Wall(_UP, 0, _FELT_BOUNCE)
_FAR_AND_SIDES = [
    Wall(Vector(1, 0, 0), REACH[0], _RIM_BOUNCE),
    Wall(Vector(-1, 0, 0), REACH[0], _RIM_BOUNCE),
    Wall(Vector(0, 1, 0), REACH[1], _RIM_BOUNCE),
]


@dataclass
class Cube:
    place: Vector
    speed: Vector
    rotation: Rotation
    spin: Vector
    frames: list[tuple[Vector, Rotation]] = field(default_factory=list)

    def move(self, drag: float) -> None:
        self.speed = self.speed.times(1 - drag * _STEP).plus(_UP, -_GRAVITY * _STEP)
        self.spin = self.spin.times(1 - drag * _STEP)
        self.place = self.place.plus(self.speed, _STEP)
        self.rotation = Rotation.about(self.spin, hypot(*self.spin) * _STEP).after(self.rotation)

    def bounce(self, wall: Wall) -> float:
        """Push each corner out of the wall, and return the hardest blow."""
        inwards, hardest = wall.inwards, 0.0
        if self.place.dot(inwards) + wall.distance > 0.87:
            return hardest
        for arm in sorted(map(self.rotation.turn, _CORNERS), key=inwards.dot)[:4]:
            if (depth := -wall.distance - self.place.plus(arm).dot(inwards)) < -0.01:
                break
            self.place = self.place.plus(inwards, max(depth, 0))
            speed = self.speed.plus(self.spin.cross(arm))
            if (closing := -speed.dot(inwards)) > 0:
                push = self._stop(arm, inwards, closing * (1 + wall.bounce * (closing > 3)))
                sliding = speed.plus(inwards, closing)
                self._stop(arm, sliding.unit().times(-1), hypot(*sliding), _FRICTION * push)
                hardest = max(hardest, closing)
        return hardest

    def _stop(self, arm: Vector, way: Vector, change: float, most: float = 1e9) -> float:
        """Change a corner's speed along `way`, and return the impulse that it took."""
        lever = arm.cross(way)
        push = min(change / (1 + _TURNS * lever.dot(lever)), most)
        self.speed, self.spin = self.speed.plus(way, push), self.spin.plus(lever, _TURNS * push)
        return push

    @property
    def top(self) -> Vector:
        """The face that is nearest to facing up, as its normal before any rotation."""
        return max(_NORMALS, key=lambda normal: self.rotation.turn(normal).z)

    @property
    def tilt(self) -> float:
        return acos(min(self.rotation.turn(self.top).z, 1))


class Track(TypedDict):
    # The keyframes of a die with its shadow, and of the cube above that.
    place: dict[str, list[str]]
    turn: dict[str, list[str]]
    # How the die lies at rest, in degrees from square.
    askew: int


class Throw(TypedDict):
    dice: list[Track]
    # The blows, each as its time and force.
    thuds: list[tuple[float, float]]
    clicks: list[tuple[float, float]]


def _from_the_hand(place: int, chance: Random) -> Cube:
    def random(size: float) -> Vector:
        return Vector(*(chance.uniform(-size, size) for _ in _AXES))

    across, back = place % 3 - 1, place // 3
    start = Vector(1.4 * across, 4 + 0.9 * back, 1.7 + 1.1 * (back % 2)).plus(random(0.2))
    speed = Vector(3.5 * across, -21 - 2 * back, 3).plus(random(4))
    rotation = Rotation.about(random(1), chance.uniform(0, 6))
    return Cube(start, speed, rotation, Vector(16, 0, 0).plus(random(14)))


def _collide(one: Cube, other: Cube) -> float:
    """Part two dice that touch, and return how fast they met."""
    if (gap := dist(one.place, other.place)) >= _APART:
        return 0
    # They are parted sideways, so that none comes to lie on another.
    way = other.place.plus(one.place, -1)._replace(z=0).unit()
    closing = max(one.speed.plus(other.speed, -1).dot(way), 0)
    for cube, sign in ((one, -1), (other, 1)):
        cube.place = cube.place.plus(way, sign * (_APART - gap) / 2)
        cube.speed = cube.speed.plus(way, sign * closing * (1 + _DIE_BOUNCE) / 2)
        cube.spin = cube.spin.plus(_UP.cross(way), sign * closing / 2)
    return closing


def _simulate(cubes: list[Cube]) -> Iterator[tuple[float, float]]:
    """Record each cube's frames, and yield each frame's hardest thud and click."""
    for frame in range(FRAMES + 1):
        thud = click = 0.0
        for cube in cubes:
            cube.frames.append((cube.place, cube.rotation))
        for _ in range(_STEPS_A_FRAME * (frame < FRAMES)):
            for cube in cubes:
                # The felt's nap takes the last of the speed.
                cube.move(0.3 + 16 * max(frame / FRAMES - 0.55, 0))
                thud = max(thud, cube.bounce(_FELT))
                click = max(click, *map(cube.bounce, _FAR_AND_SIDES))
            click = max([click, *(_collide(*pair) for pair in combinations(cubes, 2))])
        yield thud, click


def _track(cube: Cube) -> Track:
    """The keyframes, turned so that the cube's front face is the one that ends on top."""
    top = cube.top
    relabel = Rotation.about(_UP.cross(top) if not top.z else _AXES[0], acos(top.z))
    lying = cube.rotation.after(relabel).turn(_AXES[0])
    quarters, askew = divmod(degrees(atan2(lying.y, lying.x)) + 45, 90)
    relabel = relabel.after(Rotation.about(_UP, -quarters * acos(0)))
    flatten = cube.rotation.turn(top).cross(_UP)
    places, turns = [], []
    for frame, (place, rotation) in enumerate(cube.frames):
        settled = max(1 - (FRAMES - frame) / _SETTLING_FRAMES, 0)
        w, axis = Rotation.about(flatten, cube.tilt * settled).after(rotation).after(relabel)
        about = ",".join(f"{99 * each:.0f}" for each in axis.unit())
        angle = degrees(2 * acos(max(min(w, 1), -1)))
        height = place.z + (0.5 - cube.place.z) * settled
        places.append(f"{place.x:.2f}em {place.y:.2f}em")
        turns.append(f"translateZ({height:.1f}em) rotate3d({about},{angle:.0f}deg)")
    return Track(place={"translate": places}, turn={"transform": turns}, askew=round(askew - 45))


def _blows(speeds: tuple[float, ...]) -> list[tuple[float, float]]:
    return [
        (round(frame * SECONDS / FRAMES, 2), round(min(speed / 18, 1), 1))
        for frame, speed in enumerate(speeds)
        if speed > 2.5
    ]


def throws_of(dice: int) -> Iterator[Throw]:
    """Throws in which every die comes to lie flat, inside the tray."""
    for seed in count():
        chance = Random(100 * seed + dice)
        cubes = [_from_the_hand((place + 1) % max(dice, 3), chance) for place in range(dice)]
        thuds, clicks = zip(*_simulate(cubes), strict=True)
        if all(c.tilt < _MOST_TILT and c.place.z < 0.7 and c.place.y < REACH[1] for c in cubes):
            yield Throw(dice=list(map(_track, cubes)), thuds=_blows(thuds), clicks=_blows(clicks))


def as_json() -> bytes:
    """For each number of dice from 1, a list of throws."""

    def make() -> bytes:
        every = [list(islice(throws_of(dice), many)) for dice, many in _THROWS.items()]
        return json.dumps(every, separators=(",", ":")).encode()

    return cache.remembered(f"throws/{cache.digest(Path(__file__).read_bytes())}.json", make)
