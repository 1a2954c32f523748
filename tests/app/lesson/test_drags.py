"""A real pointer on the canvas. Places are shares of the canvas at the window's opening size."""

import math
import re

from driver import Window, run_tests, xdotool


def number(text, label):
    return float(re.search(rf"{label}:? ?(−?[\d.]+)", text)[1].replace("−", "-"))


def test_launch_arrow():
    with Window("--lesson", "projectile") as window:
        window.show_results()
        window.drag((0.199, 0.359), (0.170, 0.290))
        window.wait(lambda: number(window.field_text("Angle"), "") > 55, "a steeper angle")

        def landing():
            speed, angle = (number(window.field_text(name), "") for name in ("Launch speed", "Angle"))
            vx, vy = speed * math.cos(math.radians(angle)), speed * math.sin(math.radians(angle))
            return vx * (vy + math.sqrt(vy**2 + 2 * 9.8 * 2.2)) / 9.8

        # The window may still be following the drag between one reading and the next.
        window.wait(lambda: abs(number(window.scene(), "Range") - landing()) <= 0.05, "the range of that launch")

        window.keys("ctrl+z")
        window.expect(window.scene, "Range: 13.5 m")


def test_narrowing_while_a_handle_is_held():
    """The held scene keeps its old width. Warnings are fatal."""
    with Window("--lesson", "incline") as window:
        window.drag((0.556, 0.164), (0.556, 0.390), release=False)
        window.expect(window.scene, "State: Holding")
        xdotool("windowsize", window.id, 800, 600)
        window.wait(lambda: window.box(window.find(role="frame")).width <= 800, "a narrower window")
        window.release()
        window.expect(window.scene, "State: Holding")


def test_ramp():
    with Window("--lesson", "incline") as window:
        window.expect(window.scene, "Sliding down")
        window.drag((0.556, 0.164), (0.556, 0.390))
        window.expect(window.scene, "State: Holding")

        def friction():
            return 2 * 9.8 * math.sin(math.radians(number(window.field_text("Slope angle"), "")))

        window.wait(lambda: abs(number(window.scene(), "Friction") - friction()) <= 0.005, "the friction on that slope")


def test_rope():
    with Window("--lesson", "rope") as window:
        assert "Work by hand" not in window.scene()
        # Held just below the anchor, the bob leaves the rope slack; let go, it falls and pulls it taut.
        window.drag((0.256, 0.585), (0.33, 0.33), release=False)
        window.expect(window.scene, "Tension: 0 N")
        window.expect(window.scene, "Work by hand")
        window.release()
        window.wait(lambda: number(window.scene(), "Tension") > 10, "a taut rope")


run_tests(globals())
