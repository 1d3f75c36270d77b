"""Paints the vet of Nine Lives, facing left, in the console's colours."""
