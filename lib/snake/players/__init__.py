"""Computer players: the rivals of a match, and the autopilot of the title's demo."""
