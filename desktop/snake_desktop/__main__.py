"""`python -m snake_desktop` is `pocket-snake`."""

from snake_desktop.cli import main

raise SystemExit(main())
