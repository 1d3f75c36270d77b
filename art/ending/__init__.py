"""The campaign's ending: five settings in four planes each, and those who appear in them."""
