"""The sheet's editor in the real window. Expected numbers are closed forms, to the figures shown."""

import os
import tempfile
from pathlib import Path

from driver import Window, plain, run_tests, xdotool


def test_type_complete_and_open_a_stage():
    with Window() as window:
        window.keys("ctrl+e")
        window.expect(window.texts, "Type one step a line")
        xdotool("type", "toss: proj")
        window.keys("Tab")
        for line in ("v0 = 14; angle = 45", "bad = 1 m + 1 s", "far = 2 * toss.x"):
            xdotool("type", line)
            window.keys("Return")
        window.expect(window.texts, "40.0 m")
        window.expect(window.texts, "Only like quantities")

        window.keys("ctrl+Home", "alt+Return")
        window.expect(lambda: window.field("Range").description, "20.0 m")

        window.click(window.field("Sheet"))
        window.keys("ctrl+n")
        window.press("Discard")
        window.wait(lambda: window.field_text("Sheet") == "", "an empty sheet")


def test_lines_that_are_solved_together():
    with Window() as window:
        window.activate("sheet")
        window.paste("Sheet", "h = ? m\nfall: free-fall v0 = 0; dy = -h")
        window.expect(window.texts, "t = √(h/(4.9 m/s²))")
        window.keys("ctrl+End", "Return")
        xdotool("type", "2 * fall.t = 4 s")
        window.expect(window.texts, "19.6 m")
        window.keys("alt+Return")
        window.expect(window.texts, "Write “fall” in terms of h")
        window.keys("Escape")
        window.press("Working of fall")
        window.expect(lambda: window.field("Final velocity").description, "19.6 m/s")
        window.quit("Discard")


def test_sheet_and_tabs_follow_the_notation():
    with Window("--lesson", "projectile") as window:
        window.activate("figures", "5")
        window.activate("sheet")
        window.paste("Sheet", "part = 50 m / 7")
        window.expect(window.texts, "7.1429 m")
        window.activate("figures", "-7")
        window.wait(lambda: "7 m" in plain(window.texts()).splitlines(), "one figure")
        window.activate("units", "'us'")
        window.expect(window.scene, " ft")
        window.activate("lesson", "'rope'")
        window.wait(lambda: "Tension" in window.scene() and " lb" in window.scene(), "the rope in pounds")
        window.quit("Discard")


def test_too_many_lines_are_refused_with_the_cause():
    with Window() as window:
        window.activate("sheet")
        window.field("Sheet").queryEditableText().insertText(0, "\n" * 100_000, 100_000)
        window.expect(window.texts, "A sheet can have at most")
        assert window.field_text("Sheet") == ""


def test_open_edit_and_save():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "<swing> & co.sheet"
        path.write_text("# Swing\r\nlong: PENDULUM L = 9.8 m\r\n", encoding="utf-16")
        with Window(os.fspath(path)) as window:
            window.expect(window.texts, "period = 6.28 s")
            window.press("Working of long")
            window.expect(lambda: window.field("Period").description, "6.28 s")

            window.click(window.field("Sheet"))
            window.keys("ctrl+End")
            xdotool("type", "half = long.period / 2")
            window.expect(window.texts, "• <swing> & co.sheet")
            window.expect(window.texts, "3.14 s")
            window.keys("ctrl+s")
            saved = b"# Swing\nlong: PENDULUM L = 9.8 m\nhalf = long.period / 2"
            window.wait(lambda: path.read_bytes() == saved, "the saved sheet")

            path.write_text("theirs = 1\n")
            xdotool("type", "0")
            window.keys("ctrl+s")
            window.find("Replace", role="push button")
            assert path.read_text() == "theirs = 1\n"
            window.press("Replace")
            window.wait(lambda: path.read_bytes() == saved + b"0", "the replaced sheet")


run_tests(globals())
