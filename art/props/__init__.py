"""Paints what stands round the gardens. sprites/gardens/stages.txt says where each thing goes."""
