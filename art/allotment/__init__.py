"""Paints the allotment, where Invaders is played."""

from art.palette import Palette

PALETTE = Palette("allotment")
WIDTH = 224
