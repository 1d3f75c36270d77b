"""The campaign's ending: five settings, and those who appear in them."""
