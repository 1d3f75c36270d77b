"""The fourth district of Nine Lives, at midnight. The light comes from the right, where the moon is."""
