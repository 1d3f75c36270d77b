"""The five places of Knots. Their palettes give one symbol to one material, so that they can share painters."""
