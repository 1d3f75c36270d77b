"""The map of Knots: five arches, from morning to night, with one length of twine through them."""
