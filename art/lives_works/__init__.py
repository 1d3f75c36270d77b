"""The last district of Nine Lives: a cannery and gasworks. The light comes from the right, where the sun will rise."""
