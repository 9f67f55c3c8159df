import pytest

from support.monkey import UNITS, Monkey


@pytest.mark.parametrize("unit", UNITS)
def test_a_short_soak(unit):
    assert len(Monkey(unit, seed=1).run(frames=8000)) >= 3
