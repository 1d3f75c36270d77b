"""Paints the orchard, which is the second stage of Swarm, and its boss."""
