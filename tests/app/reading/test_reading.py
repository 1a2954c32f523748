"""A problem in words, pasted into the real window."""

import subprocess
import tempfile

from driver import GTK_LEAKS, Window, has_focus, run_tests

VAN = "7. A van accel-\nerates at 2,0 m/s2 for 3,0 s. Its speed is\n12 m/s. How far does it go?"
CRATE = "A <b>5 kg</b> crate & its lid are released from rest on a smooth 30° ramp. How fast is it after 2.0 m?"


def paste(window, text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text, text=True, check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    window.wait(lambda: subprocess.run(["xclip", "-selection", "clipboard", "-o"], capture_output=True, text=True,
                                       check=False).stdout == text, "the clipboard")
    window.keys("ctrl+v")


# These three come first, while no other program owns the clipboard, so that leaks can be looked for.
def test_by_keyboard_to_a_slide():
    with Window("--lesson", "units") as window:
        window.field("Problem text").queryEditableText().setTextContents(CRATE)
        # √(2 g sin 30° · 2 m)
        window.expect(window.texts, "Answer: 4.43 m/s")
        assert window.field_text("Problem text") == CRATE
        window.wait(lambda: has_focus(window.field("Problem text")), "the focus in the text")
        window.keys("ctrl+Home", "Return")
        window.wait(lambda: has_focus(window.find("Mass", role="push button")), "the list of roles")
        window.keys("2")
        window.wait(lambda: "Mass = 5 kg" not in window.scene(), "the mass to be set aside")
        window.activate("undo")
        window.expect(window.scene, "Mass = 5 kg")
        window.activate("slide-add")
        window.expect(lambda: window.field_text("Question for the class"), CRATE)
        window.quit("Discard")


def test_writing_on_into_the_next_part():
    with Window("--lesson", "kinematics") as window:
        window.field("Problem text").queryEditableText().setTextContents(
            "A ball is thrown straight up at 15.0 m/s from a roof 25.0 m above the street. "
            "(a) How high above the street does it rise? (b) How long is it in the air?")
        window.expect(window.texts, "Answer: 36.5 m")
        window.press("Work it myself")
        window.enter_line("H = 36.5 m above the street", "is right")
        # √(2 · 36.5 m/g), which needs the street of part (b).
        window.enter_line("t_down = 2.73 s", "is right")
        window.expect(lambda: window.field("Next line").description, "Line 1 is right")
        assert window.said_of("H = 36.5 m above the street") == ""


def test_writing_on_past_a_solved_part():
    with Window("--lesson", "kinematics") as window:
        window.field("Problem text").queryEditableText().setTextContents(
            "A ball is dropped from a 20 m tower. (a) How long does it take to reach the ground? "
            "(b) What is its speed on impact? (c) How far has it fallen after 1.0 s?")
        window.expect(window.texts, "Answer: 2.02 s")
        window.press("Work it myself")
        # √(2h/g), √(2gh) and ½ g (1 s)².
        for line in ("t = 2.02 s", "v = 19.8 m/s", "d = 4.9 m"):
            window.enter_line(line, "is right")
        for part, line in (("(a)", "t = 2.02 s"), ("(b)", "v = 19.8 m/s"), ("(c)", "d = 4.9 m")):
            window.press(part)
            window.expect(lambda line=line: window.said_of(line), "Line 1 is right")


def test_paste_answer_a_question_and_check_an_answer():
    with tempfile.TemporaryDirectory() as state:
        with Window("--lesson", "rope", env={"XDG_STATE_HOME": state, **GTK_LEAKS}) as window:
            paste(window, VAN)
            window.expect(window.texts, "Is 12 m/s the “Start velocity” or the “Final velocity”?")
            assert window.field_text("Time") == "3.0 s"
            assert "Answer" not in window.texts()
            window.press("Work it myself")
            window.press("Final velocity")
            window.expect(window.scene, "Final velocity = 12 m/s")
            # v t − ½ a t² = 27 m; from a start at 12 m/s it would be 45 m.
            window.enter_line("45 m", "is wrong")
            window.enter_line("27 m", "is right")
        with Window(env={"XDG_STATE_HOME": state, **GTK_LEAKS}) as window:
            window.expect(lambda: window.field_text("Problem text"), "A van accelerates at 2,0 m/s2")
            window.press("Show me")
            window.expect(window.texts, "Answer: 27.0 m")


def test_too_long():
    with Window("--lesson", "kinematics", env=GTK_LEAKS) as window:
        paste(window, "A car. " * 1200)
        window.expect(window.texts, "longer than 8 KiB")


run_tests(globals())
