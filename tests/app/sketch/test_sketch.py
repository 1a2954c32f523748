"""A graph is sketched, found wrong, played and put right: by pointer, and by keyboard alone."""

import contextlib
import tempfile

from driver import Window, run_tests, xdotool

TOSS = "8BTK-0001"  # The velocity of a ball that is thrown up and caught.
BUS = "S5X4-0001"  # The velocity of a bus that speeds up, cruises and stops.
HIDDEN = "The results are hidden."


@contextlib.contextmanager
def exercise(code, words):
    with tempfile.TemporaryDirectory() as data, Window("--lesson", "kinematics", env={"XDG_DATA_HOME": data}) as window:
        window.activate("mode", "'practise'")
        window.paste("Exercise code", code)
        window.tab_to(window.field("Exercise code"))
        window.keys("Return")
        window.expect(window.texts, words)
        yield window


def draw(window, corners):
    """From left to right, through points given as shares of the sketch's widget."""
    box = window.box(window.find("Your sketch"))
    for i, (x, y) in enumerate(corners):
        xdotool("mousemove", round(box.x + x * box.width), round(box.y + y * box.height), "sleep", 0.1)
        if i == 0:
            xdotool("mousedown", 1, "sleep", 0.1)
    window.release()


def test_by_keyboard():
    with exercise(BUS, "A car pulls away") as window:
        window.tab_to(window.find("Your sketch"))
        window.keys("Right", "Right", *["Up"] * 5, "Return")
        window.expect(window.texts, "Look again at part B")
        window.wait(lambda: window.find("Playhead").queryValue().currentValue > 0, "the sketch to play")
        assert HIDDEN in window.scene()

        window.keys("Right", "Right", *["Up"] * 5)
        window.expect(window.texts, "Part B runs straight from 5 to 5.")
        assert "Look again" not in window.texts()
        window.keys("Return")
        window.expect(window.texts, "every feature of the true graph")
        window.wait(lambda: HIDDEN not in window.scene(), "the true motion")


def test_by_pointer():
    with exercise(TOSS, "A ball is thrown straight up") as window:
        draw(window, [(0.1, 0.25), (0.5, 0.54), (0.9, 0.25)])
        window.expect(window.texts, "Part B runs straight from 0 to")
        window.wait(lambda: "Part B runs straight from 0 to 0" not in window.texts(), "the line")
        window.press("Check my sketch")
        window.expect(window.texts, "That is the speed")

        draw(window, [(0.1, 0.25), (0.5, 0.54), (0.9, 0.83)])
        window.expect(window.texts, "Part B runs straight from 0 to -")
        window.press("Check my sketch")
        window.expect(window.texts, "every feature of the true graph")


if __name__ == "__main__":
    run_tests(globals())
