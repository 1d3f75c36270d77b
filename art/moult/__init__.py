"""The screen between the gardens of The Long Crawl."""
