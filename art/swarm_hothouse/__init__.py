"""The last stage of Swarm: the great glasshouse, and the Queen."""
