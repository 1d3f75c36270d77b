"""The campaign's map: one garden through a year, from the gate to the glasshouse."""
