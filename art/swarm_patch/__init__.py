"""Swarm's first stage: the Cabbage Patch, and Mother Aphid."""

from art.frames import Frames
from art.palette import Palette

SCENE = Frames(Palette("swarm_patch"))
CONSOLE = Palette()
