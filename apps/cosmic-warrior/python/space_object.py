"""The objects that a bot is handed, and may make for itself."""

import math

import config


class SpaceObject:
    def __init__(self, x, y, width, height, angle, obj_type, id):
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.angle = angle
        self.obj_type = obj_type
        self.id = id
        self.radius = config.radius[obj_type]

    def get_xy(self):
        return (self.x, self.y)

    def turn_left(self):
        self.angle = (self.angle + config.angle_increment) % 360

    def turn_right(self):
        self.angle = (self.angle - config.angle_increment) % 360

    def move_forward(self):
        speed = config.speed[self.obj_type]
        radians = math.radians(self.angle)
        self.x = (self.x + speed * math.cos(radians)) % self.width
        self.y = (self.y - speed * math.sin(radians)) % self.height

    def collide_with(self, other):
        across = _shortest(self.x - other.x, self.width)
        down = _shortest(self.y - other.y, self.height)
        return math.sqrt(across * across + down * down) <= self.radius + other.radius

    def __repr__(self):
        return f"{self.obj_type} {self.x:.1f},{self.y:.1f},{self.angle},{self.id}"


def _shortest(difference, size):
    distance = abs(difference) % size
    return min(distance, size - distance)
