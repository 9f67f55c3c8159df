"""One module for each subcommand of `pocket-snake`."""
