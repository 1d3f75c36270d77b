"""Paints the four bosses of The Long Crawl, facing right, in the console's colours."""
