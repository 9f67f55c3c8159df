"""What survives power-off. docs/formats.md describes the bytes."""

BACKUP_PATH = "/snake-save.bak"
SIGNATURE = b"SNAKE\x01\xfe"  # the name, the format's version, and the version's complement
HEADER_SIZE = 16  # the signature and a line that counts the rewrites
AREA_SIZE = 4096  # all that an RP2 has; boards with more use as much, so that backups fit any
