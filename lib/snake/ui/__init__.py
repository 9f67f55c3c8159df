"""Everything that the player sees and hears."""
