"""The free-body diagram that a learner draws in Solve. Incline opens on a block that slides down a rough 35° slope."""

import math
import tempfile

from driver import Window, has_focus, run_tests, xdotool

DRAWING = "Your free-body diagram"


def expect(window, part):
    window.expect(lambda: window.find(DRAWING).description, part)


def add(window, kind, title):
    window.press(kind)
    expect(window, title)
    window.wait(lambda: has_focus(window.find(DRAWING)), "the focus in the drawing")


def move(window, degrees):
    box, angle = window.box(window.find(DRAWING)), math.radians(degrees)
    xdotool("mousemove", round(box.x + box.width / 2 + 70 * math.cos(angle)),
            round(box.y + box.height / 2 - 70 * math.sin(angle)))


def test_a_diagram_is_drawn_mended_and_kept():
    with tempfile.TemporaryDirectory() as state:
        with Window(env={"XDG_STATE_HOME": state}) as window:
            window.keys("alt+6")
            window.click(window.find("Solve", role="page tab"))
            window.press("Work it myself", role=None)
            for kind, title, degrees in (("Weight", "Weight, ", 266), ("Normal", "Normal force, ", 93)):
                add(window, kind, title)
                move(window, degrees)
                xdotool("click", 1)
            expect(window, "Normal force, straight up. This arrow is wrong.")
            expect(window, "One force is still missing.")

            # The keys go from one direction that means something to the next.
            window.keys("Left", "Return")
            expect(window, "Normal force, at right angles out of the slope. This arrow is right.")
            add(window, "Friction", "Friction, ")
            move(window, 215)
            xdotool("click", 1)
            expect(window, "Which way does the body slide?")
            window.keys(*["Right"] * 4, "Return")
            expect(window, "Your diagram is right.")
        with Window(env={"XDG_STATE_HOME": state}) as window:
            window.press("Work it myself", role=None)
            expect(window, "Your diagram is right.")

            # The run has the whole scene, and the card comes back with the figure.
            window.press("Play")
            window.find("Draw the forces", role="push button")
            window.activate("reset")
            expect(window, "Your diagram is right.")


run_tests(globals())
