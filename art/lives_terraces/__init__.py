"""The first district of Nine Lives, at sunset. The light comes from the right, where the sun is."""
