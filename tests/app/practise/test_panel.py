"""Practise in the real window. Exercises are opened by their codes, and answered from closed forms."""

import contextlib
import pathlib
import tempfile

from driver import Window, has_focus, run_tests, xdotool

BRAKING = "D14T-001V"  # From 50 km/h, at 7.5 m/s².
EULER_TABLE = "CAER-0015"  # Up at 18 m/s, with −10 m/s², in steps of 0.4 s.
TOP_OF_THROW = "7WG2-0015"
CRATE_AT_REST = "MQYA-000A"
TOSS_ACCELERATION = "2883-0003"
DISTANCE = (50 / 3.6) ** 2 / (2 * 7.5)


@contextlib.contextmanager
def practise(data):
    with Window("--lesson", "kinematics", env={"XDG_DATA_HOME": data, "XDG_STATE_HOME": data}) as window:
        window.click(window.find("Practise", role="page tab"))
        window.field("Exercise code")
        yield window


def open_code(window, code, words):
    window.type("Exercise code", code)
    window.keys("Return")
    window.expect(window.texts, words)


def skill(window, name):
    return lambda: "".join(node.description for node in window.nodes() if node.name == name)


def enter(window, line, words):
    window.type("Next line", line)
    window.keys("Return")
    window.expect(window.texts, words)


def test_lines_hints_and_a_crash():
    with tempfile.TemporaryDirectory() as data:
        with practise(data) as window:
            open_code(window, "D14T-002V", "has a mistake in it")
            open_code(window, BRAKING.lower(), "A van doing 50 km/h")
            enter(window, f"{50 ** 2 / (2 * 7.5):.0f}", "Line 1 is wrong.")
            window.expect(skill(window, "The four equations"), "Solved: 0 of 6. To try again: 1.")
            window.keys("ctrl+h")
            window.expect(window.texts, "metres per second first")
            assert "final velocity" not in window.texts(), "hints come one at a time"
            enter(window, "v0 = 50/3.6 = 13.9 m/s", "Line 2 is right.")
            window.press("Hint")
            window.expect(window.texts, "the principle")
            assert f"{DISTANCE:.1f}" not in window.texts(), "the answer is hidden"
            window.process.kill()
            window.process.wait()
            window.has_quit = True

        with practise(data) as window:
            window.expect(window.texts, "v0 = 50/3.6 = 13.9 m/s")
            assert window.field_text("Exercise code") == BRAKING
            enter(window, f"{DISTANCE / 0.3048:.1f} ft", f"Braking distance: ✓\u202f{DISTANCE:.1f} m")
            window.expect(skill(window, "The four equations"), "Solved: 1 of 6. To try again: 1.")
            window.press("Show the solution")
            window.expect(window.texts, f"= {DISTANCE:.1f} m")
            window.press("Reset progress")
            label = window.find("This Lesson", role="label")
            label.parent.queryAction().doAction(0)
            window.expect(skill(window, "The four equations"), "Solved: 0 of 6. To try again: 0.")


def test_a_second_choice_earns_nothing():
    with tempfile.TemporaryDirectory() as data, practise(data) as window:
        open_code(window, TOP_OF_THROW, "at the very top of its flight")
        window.click(window.find("Its velocity and its acceleration are both zero."))
        window.press("Check")
        window.expect(window.texts, "Gravity does not switch off.")
        window.click(window.find("Its velocity is zero, and its acceleration is g downwards."))
        window.press("Check")
        window.expect(window.texts, "Right. The velocity is passing through zero")
        window.expect(window.texts, "the right one earns no credit")
        window.expect(skill(window, "Free fall"), "Solved: 0 of 5. To try again: 1.")


def test_table_of_steps():
    with tempfile.TemporaryDirectory() as data, practise(data) as window:
        open_code(window, EULER_TABLE, "three forward Euler steps")
        enter(window, f"x1 = {14 * 0.4:.1f}", "You moved with the new velocity.")
        height, velocity, lines = 0, 18, ""
        for step in (1, 2, 3):
            height, velocity = height + velocity * 0.4, velocity - 4
            lines += f"x{step} = {height:.1f}\nv{step} = {velocity}\n"
        window.field("Next line").queryEditableText().setTextContents(lines)
        window.expect(skill(window, "Euler’s steps"), "Solved: 1 of 5.")
        window.press("Next")
        window.wait(lambda: window.field_text("Exercise code") != EULER_TABLE, "another exercise")


def test_drawings():
    with tempfile.TemporaryDirectory() as data, practise(data) as window:
        open_code(window, TOSS_ACCELERATION, "Sketch its acceleration")
        window.wait(lambda: has_focus(window.find("Your sketch")), "the focus in the sketch")
        window.keys("Right", "Up", "Up", "Up", "Return")
        window.expect(skill(window, "Motion graphs"), "To try again: 1.")
        assert "Only the weight acts" not in window.texts()
        window.press("Show the solution")
        window.expect(window.texts, "Only the weight acts")

        open_code(window, CRATE_AT_REST, "Draw the forces on the crate.")
        drawing = window.find("Your free-body diagram")
        for force, height in (("Weight", 0.9), ("Normal", 0.1)):
            assert "pushes it up just as hard" not in window.texts()
            window.press(force)
            window.wait(lambda force=force: force.lower() in drawing.description.lower(), "the arrow")
            box = window.box(drawing)
            xdotool("mousemove", box.x + box.width // 2, round(box.y + height * box.height), "click", 1)
        window.expect(window.texts, "pushes it up just as hard")
        window.expect(skill(window, "Free-body diagrams"), "Solved: 1 of 11. To try again: 0.")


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
