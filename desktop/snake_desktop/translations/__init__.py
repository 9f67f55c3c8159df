"""Building the packs of languages from their .po files. docs/languages.md explains."""
