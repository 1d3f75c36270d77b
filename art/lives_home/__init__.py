"""The town that Cat flies over. The light comes from the right, where the sun is."""
