import pytest

from snake import save


@pytest.fixture(autouse=True)
def backup_file(tmp_path, monkeypatch):
    """Keep the drive's backup in a scratch folder."""
    path = tmp_path / "snake-save.bak"
    monkeypatch.setattr(save, "BACKUP_PATH", str(path))
    return path


@pytest.fixture(autouse=True)
def keep_modules(monkeypatch):
    """Importing afresh for each of thousands of restarts would take most of the time."""
    for module in ("snake.save.store", "snake.save.paused"):
        monkeypatch.setattr(f"{module}.forget", lambda name: None)
