"""The night market of Nine Lives. The last of the daylight comes from the left, and lamplight from below."""
