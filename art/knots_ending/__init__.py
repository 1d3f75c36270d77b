"""The ending of Knots: the Dew Meadow at sunrise. The looks of its palette take one picture from night to day."""
