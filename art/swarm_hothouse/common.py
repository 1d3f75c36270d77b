"""What the painters of the glasshouse share."""

import numpy as np

from art.frames import Frames
from art.palette import Palette
from art.shapes import X, Y

SCENE = Frames(Palette("swarm_hothouse"))
# Every arch springs from this row, and is centred on the sun.
SPRING = 100
BED = 134
ASIDE = abs(X + 0.5 - 160)
ABOVE = SPRING - Y - 0.5
# A round arch on straight legs is all the pixels of one radius.
RADIUS = np.hypot(ASIDE, np.maximum(ABOVE, 0))
# Degrees from the crown of the arch.
ANGLE = np.degrees(np.arctan2(ASIDE, ABOVE))
