"""Steps for the simulator and the board emulator, which take the same ones."""


def taps(*buttons):
    return [step for button in buttons for step in (f"tap {button}", "wait 60")]


# From power-on. Link is the last row of the Versus page.
OPEN_LINK = [
    "until snake: title",
    *taps("down", "down", "a"),
    "until snake: menu versus",
    *taps("up", "a"),
]
