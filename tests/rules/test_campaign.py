import pytest

from snake.save.campaign import Campaign


def test_points_do_not_carry_over_to_another_difficulty():
    progress = Campaign(difficulty=0x30)
    progress.maze, progress.lives, progress.score = 4, 2, 200
    same, other = (Campaign(progress.pack(), difficulty) for difficulty in (0x30, 0x80))
    assert (same.maze, same.lives, same.score) == (4, 2, 200)
    assert (other.maze, other.lives, other.score) == (4, 2, 0)


@pytest.mark.parametrize("stored", [b"", b"\1\1", b"\x08\1\0\0\0", b"\1\0\0\0\0", b"\1\4\0\0\0"])
def test_anything_unreadable_is_a_new_campaign(stored):
    assert Campaign(stored).pack() == b"\0\3\0\0\0\0"


def test_a_cleared_maze_keeps_its_points_and_a_failed_attempt_costs_them_and_a_life():
    progress = Campaign()
    progress.record(True, 40)
    progress.record(False, 75)
    stored = Campaign(progress.pack())
    assert (stored.maze, stored.goal, stored.lives, stored.score) == (1, 9, 2, 40)


@pytest.mark.parametrize(("cleared", "attempts"), [(True, 8), (False, 3)])
def test_a_campaign_that_has_ended_starts_afresh(cleared, attempts):
    progress = Campaign()
    for _ in range(attempts):
        assert not progress.ended
        progress.record(cleared, 10)
    assert (progress.ended, progress.pack()) == (True, b"")
