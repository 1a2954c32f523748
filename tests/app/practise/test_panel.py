"""Practise in the real window. Exercises are opened by their codes, and answered from closed forms."""

import contextlib
import pathlib
import tempfile

from driver import Window, run_tests

BRAKING = "D14T-001V"  # From 50 km/h, at 7.5 m/s².
EULER_TABLE = "CAER-0015"  # Up at 18 m/s, with −10 m/s², in steps of 0.4 s.
TOP_OF_THROW = "7WG2-0015"


@contextlib.contextmanager
def practise(data):
    with Window("--lesson", "kinematics", env={"XDG_DATA_HOME": data}) as window:
        window.click(window.find("Practise", role="page tab"))
        window.field("Exercise code")
        yield window


def open_code(window, code, words):
    window.type("Exercise code", code)
    window.keys("Return")
    window.expect(window.texts, words)


def skill(window, name):
    return lambda: "".join(node.description for node in window.nodes() if node.name == name)


def test_wrong_hint_right_and_restart():
    distance = (50 / 3.6) ** 2 / (2 * 7.5)
    with tempfile.TemporaryDirectory() as data:
        with practise(data) as window:
            open_code(window, "D14T-002V", "has a mistake in it")
            open_code(window, BRAKING.lower(), "A van doing 50 km/h")
            window.type("Braking distance", f"{50 ** 2 / (2 * 7.5):.0f}")
            window.keys("Return")
            window.expect(window.texts, "Not yet: ")
            window.expect(skill(window, "The four equations"), "Solved: 0 of 6. To try again: 1.")
            window.press("Hint")
            window.expect(window.texts, "metres per second first")
            assert "final velocity" not in window.texts(), "hints come one at a time"
            assert f"{distance:.1f}" not in window.texts(), "the answer is hidden"

            window.type("Braking distance", f"{distance / 0.3048:.1f} ft")
            window.keys("Return")
            window.expect(window.texts, "Correct")
            window.press("Working")
            window.expect(window.texts, f"= {distance:.1f} m")

        with practise(data) as window:
            window.expect(skill(window, "The four equations"), "Solved: 1 of 6. To try again: 1.")
            window.press("Reset progress")
            label = window.find("This Lesson", role="label")
            label.parent.queryAction().doAction(0)
            window.expect(skill(window, "The four equations"), "Solved: 0 of 6. To try again: 0.")


def test_choices():
    with tempfile.TemporaryDirectory() as data, practise(data) as window:
        open_code(window, TOP_OF_THROW, "at the very top of its flight")
        window.click(window.find("Its velocity and its acceleration are both zero."))
        window.press("Check")
        window.expect(window.texts, "Gravity does not switch off.")
        window.press("Explain")
        window.expect(window.texts, "Right. The velocity is passing through zero")


def test_table_of_steps():
    with tempfile.TemporaryDirectory() as data, practise(data) as window:
        open_code(window, EULER_TABLE, "three forward Euler steps")
        window.type("Height after step 1", f"{14 * 0.4:.1f}")
        window.press("Check")
        window.expect(window.texts, "You moved with the new velocity.")
        height, velocity = 0, 18
        for step in (1, 2, 3):
            height, velocity = height + velocity * 0.4, velocity - 4
            window.paste(f"Height after step {step}", f"{height:.1f}")
            window.paste(f"Velocity after step {step}", str(velocity))
        window.press("Check")
        window.expect(skill(window, "Euler’s steps"), "Solved: 1 of 5.")
        window.press("Next")
        window.wait(lambda: window.field_text("Exercise code") != EULER_TABLE, "another exercise")


def test_damaged_progress_and_leaving():
    with tempfile.TemporaryDirectory() as data:
        folder = pathlib.Path(data, "kinelab")
        folder.mkdir()
        (folder / "progress.ini").write_text("torn")
        with practise(data) as window:
            window.expect(window.texts, "Your progress file was damaged")
            assert (folder / "progress.ini.damaged-1").read_text() == "torn"

            open_code(window, BRAKING, "A van doing 50 km/h")
            assert "13.9 m/s" not in window.scene()
            window.click(window.find("Explore", role="page tab"))
            window.expect(window.scene, "13.9 m/s")


run_tests(globals())
