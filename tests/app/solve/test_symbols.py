"""Symbols, typed into Solve. Expected formulas are the books'."""

import tempfile

from driver import Window, run_tests

RANGE = "(v0² sin(2 θ))/g"


def test_a_range_in_symbols_is_shown_hidden_and_judged():
    with Window() as window:
        window.keys("alt+3")
        window.clear("Launch speed")
        window.paste("Launch speed", "v0")
        window.paste("Angle", "theta")
        window.paste("Range", "?")
        window.expect(lambda: window.field("Range").description, RANGE)
        window.expect(window.texts, "Check the units")
        window.expect(window.texts, "The scene is only an example")

        window.press("Work it myself", role=None)
        window.wait(lambda: RANGE not in window.texts(), "the formula to be hidden")
        window.enter_line("2 v0^2 sin theta cos theta / g", "is right")
        window.expect(window.texts, "Solved.")


def test_symbols_come_back_after_a_restart():
    with tempfile.TemporaryDirectory() as state:
        with Window(env={"XDG_STATE_HOME": state}) as window:
            window.keys("alt+3")
            window.clear("Launch speed")
            window.paste("Launch speed", "v0")
            window.paste("Angle", "theta")
            window.paste("Range", "?")
            window.expect(lambda: window.field("Range").description, RANGE)
        with Window(env={"XDG_STATE_HOME": state}) as window:
            window.expect(lambda: window.field("Range").description, RANGE)


run_tests(globals())
