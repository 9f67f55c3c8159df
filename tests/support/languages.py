"""The packs of languages, for a drive."""

from snake_desktop.paths import language_packs

CODES = sorted(path.stem for path in language_packs().glob("*.bin"))


def language_files(*codes):
    return {
        f"languages/{code}.bin": (language_packs() / f"{code}.bin").read_bytes() for code in codes
    }


def speaking(code):
    """Return the keywords for a Device that starts in a language."""
    return {"files": language_files(code), "settings": {"SNAKE_LANGUAGE": code}}


def unmarked(text):
    """Return English text without the marks that a translating font puts round names."""
    return text.replace("\1", "").replace("\2", "")
