"""A save as the first release wrote it, with every kind of value. It must read for ever."""

from pathlib import Path

from snake.save import resuming
from snake.save.campaign import Campaign
from snake.save.option_values import Options
from snake.save.records import best, key_of
from snake.save.store import CAMPAIGN_KEY, OPTIONS_KEY, PAUSED_KEY, Store
from support.flash import Rp2

SAMPLE = Path(__file__).parents[1] / "fixtures" / "save-1-game.bin"


def test_options_records_campaign_and_pause_all_read():
    store = Store(Rp2(SAMPLE.read_bytes()))
    options = Options(store.get(OPTIONS_KEY))
    assert list(options.pack()[1:14]) == [2, 8, 5, 1, 1, 0, 0, 2, 0, 3, 1, 0, 0]
    assert options.maze_file == "courtyard.txt"
    assert (best(store, key_of(options)), best(store, key_of(Options()))) == (70000, 300)
    progress = Campaign(store.get(CAMPAIGN_KEY))
    assert (progress.maze, progress.lives, progress.score) == (4, 2, 512)
    assert resuming.unpack(store.get(PAUSED_KEY))[0].world.steps == 98
