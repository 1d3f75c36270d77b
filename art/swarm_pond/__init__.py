"""The third stage of Swarm: a pond by moonlight, and the Widow."""
