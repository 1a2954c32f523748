"""A learner's own working in Solve. Expected numbers are closed forms.

A crate of 5 kg slides down 30° with μk = 0.2: N = m g cos θ = 42.4 N, f = 8.49 N and a = 3.20 m/s².
"""

import math
import pathlib
import tempfile

from driver import GTK_LEAKS, Window, has_focus, run_tests, xdotool

GIVENS = {"Mass": "5 kg", "Slope angle": "30", "Kinetic coefficient": "0.2"}
FORCES = {"Weight": (270, "straight down"), "Normal": (120, "out of the slope"),
          "Friction": (30, "slope, to the right")}
SLIP = "f = mu_k m g = 9.8 N"
MENDED = "f = mu_k m g cos(theta) = 8.49 N"
CARRIED = "a = (24.5 - 9.8)/5 = 2.94"
ANSWER = "a = (24.5 - 8.49)/5 = 3.20"
RESULTS = ("42.4", "8.49", "3.20")
DIAGRAM = "Your free-body diagram"


def button(window, name):
    return window.find(name, role="push button")


def write(window, line, verdict):
    """Into whichever entry has the focus."""
    xdotool("type", "--", line)
    window.keys("Return")
    window.expect(lambda: window.said_of(line), verdict)


def assert_no_result(window):
    shown = window.texts()
    assert not [result for result in RESULTS if result in shown], shown


def pose_crate(window):
    window.activate("mode", "'solve'")
    window.clear("Mass")
    for name, text in GIVENS.items():
        window.paste(name, text)
    window.press("Work it myself")
    window.field("Next line")


def test_by_pointer():
    with Window("--lesson", "incline") as window:
        pose_crate(window)
        for name, (degrees, _) in FORCES.items():
            window.click(button(window, name))
            diagram = window.find(DIAGRAM)
            window.expect(lambda: diagram.description, "not yet put down")
            box, angle = window.box(diagram), math.radians(degrees)
            xdotool("mousemove", round(box.x + box.width / 2 + 70 * math.cos(angle)),
                    round(box.y + box.height / 2 - 70 * math.sin(angle)), "click", 1)
            window.wait(lambda: "not yet put down" not in diagram.description, f"{name} to be put down")
        window.expect(lambda: diagram.description, "Your diagram is right.")

        window.type("Next line", "")
        write(window, SLIP, "Line 1 is wrong.")
        write(window, CARRIED, "Line 2 follows from line 1")
        assert "Static coefficient" not in window.texts()
        window.click(button(window, "Hint"))
        window.expect(window.texts, "Hint 1 of 3")
        assert_no_result(window)
        window.click(button(window, "Play my answer"))
        window.wait(lambda: "The figure of the problem" not in window.scene(), "the scene to play")
        assert_no_result(window)

        window.click(window.find(SLIP, role="table row")[0])
        window.type("Line 1", MENDED)
        window.keys("Return")
        window.expect(lambda: window.said_of(MENDED), "Line 1 is right.")
        window.click(button(window, "Delete line 2"))
        window.wait(lambda: not window.said_of(CARRIED), "line 2 to go")
        window.type("Next line", "")
        write(window, ANSWER, "Line 2 is right.")
        window.expect(window.texts, "Solved.")


def press_by_keyboard(window, name):
    window.tab_to(button(window, name))
    window.keys("Return")


def point_by_keyboard(window, diagram, way):
    window.expect(lambda: diagram.description, "not yet put down")
    for _ in range(30):
        chosen = diagram.description.splitlines()[0]
        if way in chosen:
            break
        window.keys("Left")
        window.wait(lambda: diagram.description.splitlines()[0] != chosen, "the arrow to turn")
    window.keys("Return")
    window.wait(lambda: "not yet put down" not in diagram.description, "the arrow to be put down")


def test_by_keyboard():
    with Window("--lesson", "incline") as window:
        window.keys("ctrl+3")
        press_by_keyboard(window, "New problem")
        window.wait(lambda: window.field_text("Mass") == "", "the fields to empty")
        for name, text in {**GIVENS, "Friction": "?"}.items():
            window.tab_to(window.field(name))
            xdotool("type", "--", text)
            window.wait(lambda: window.field_text(name) == text, f"{text!r} in {name}")
        press_by_keyboard(window, "Work it myself")
        window.expect(lambda: window.field("Friction").description, "to find")
        window.tab_to(window.field("Acceleration"))
        xdotool("type", "?")
        window.expect(lambda: window.field("Acceleration").description, "to find")
        assert window.field_text("Acceleration") == ""

        for name, (_, way) in FORCES.items():
            press_by_keyboard(window, name)
            diagram = window.find(DIAGRAM)
            point_by_keyboard(window, diagram, way)
        window.expect(lambda: diagram.description, "Your diagram is right.")

        entry = window.field("Next line")
        window.keys("ctrl+h")
        window.expect(lambda: entry.description, "Hint 1 of 3")
        window.wait(lambda: has_focus(entry), "the focus in the entry")
        write(window, SLIP, "Line 1 is wrong.")
        assert "Line 1 is wrong." in entry.description
        window.keys("Up", "Return", "ctrl+a")
        write(window, MENDED, "Line 1 is right.")
        window.keys("Insert")
        write(window, "N = (m g", "Line 1 cannot be read")
        window.keys("Delete")
        window.expect(lambda: window.said_of(MENDED), "Line 1 is right.")
        window.keys("Down")
        write(window, ANSWER, "Line 2 is right.")
        window.expect(lambda: entry.description, "Solved.")


def test_work_outlasts_a_crash():
    with tempfile.TemporaryDirectory() as folder:
        env = {"XDG_STATE_HOME": folder, "XDG_CONFIG_HOME": folder, "GSETTINGS_BACKEND": "keyfile"}

        def read_files():
            return "".join(path.read_text() for name in ("kinelab/window.ini", "glib-2.0/settings/keyfile")
                           for path in pathlib.Path(folder).glob(name))

        with Window("--lesson", "incline", env=env) as window:
            pose_crate(window)
            window.enter_line(SLIP, "is wrong")
            window.paste("Next line", "a = (24.5")
            left = window.box(window.find("Scene", role="image")).x
            window.keys("F8", "ctrl+Right", "Return")
            window.wait(lambda: window.box(window.find("Scene", role="image")).x > left, "a wider panel")
            left = window.box(window.find("Scene", role="image")).x
            for part in ("a = (24.5", "works-it-myself=true", "working-share="):
                window.expect(read_files, part)
            window.process.kill()
            window.process.wait()
            window.has_quit = True
        with Window(env=env) as window:
            window.expect(lambda: window.said_of(SLIP), "Line 1 is wrong.")
            assert window.field_text("Next line") == "a = (24.5"
            assert window.field_text("Mass") == "5 kg"
            assert_no_result(window)
            window.wait(lambda: abs(window.box(window.find("Scene", role="image")).x - left) <= 1, "the same width")
            window.click(window.find(SLIP, role="table row")[0])
            window.paste("Line 1", MENDED)
            window.activate("mode", "'learn'")
        with Window(env=env) as window:
            window.activate("mode", "'solve'")
            window.expect(lambda: window.said_of(MENDED), "Line 1 is right.")
            assert window.field_text("Mass") == "5 kg"


def test_lines_from_the_clipboard():
    with Window("--lesson", "incline", env=GTK_LEAKS) as window:
        pose_crate(window)
        window.activate("sheet")
        window.paste("Sheet", f"{MENDED}\n{ANSWER}")
        window.wait(lambda: has_focus(window.field("Sheet")), "the focus in the sheet")
        window.keys("ctrl+a", "ctrl+x")
        window.wait(lambda: window.field_text("Sheet") == "", "the lines to be cut")
        window.tab_to(window.field("Next line"))
        window.keys("ctrl+v")
        window.expect(lambda: window.said_of(ANSWER), "Line 2 is right.")
        assert window.field_text("Next line") == ""


def test_too_many_lines_and_a_slide():
    with Window("--lesson", "incline") as window:
        pose_crate(window)
        lines = "m = 5 kg\n" * 201
        window.paste("Next line", lines)
        window.expect(window.texts, "at most 200 lines")
        assert window.field_text("Next line") == lines

        window.paste("Next line", "")
        window.keys("ctrl+m")
        window.paste("Slide title", "Crate")
        window.click(window.find("Slide 1: Crate"))
        window.expect(lambda: window.field("Acceleration").description, "3.20 m/s²")
        window.press("Work it myself")
        window.field("Next line")
        assert_no_result(window)
        window.press("Weight")
        window.expect(lambda: window.find(DIAGRAM).description, "not yet put down")
        window.quit("Discard")


run_tests(globals())
