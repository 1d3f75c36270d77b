"""Swarm's ending: the village show at sunrise."""

from art.frames import Frames
from art.palette import Palette

SCENE = Frames(Palette("swarm_show"))
