"""The scripts that paint the large pictures in `sprites/`. The build does not need them; `scripts/paint` runs them."""
