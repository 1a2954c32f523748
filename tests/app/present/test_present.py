"""Present mode, driven as a clicker and a mouse drive it."""

import os
import tempfile
from pathlib import Path

from driver import GTK_LEAKS, Window, has_focus, plain, run_tests, xdotool

SIZE = (1366, 768)
HIDDEN = "The results are hidden."


def is_shown(window, name):
    return any(plain(node.name) == name for node in window.nodes())


def wait_until_gone(window, name):
    window.wait(lambda: not is_shown(window, name), f"{name} to go")


def wait_for_presenting(window):
    """With no window manager, nothing else gives the window the screen or the keys."""
    wait_until_gone(window, "Main menu")
    xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, *SIZE, "windowfocus", window.id)


def part(window, name):
    return "".join(plain(node.description) for node in window.nodes()
                   if (node.name, node.getRoleName()) == (name, "image"))


def working(window):
    return part(window, "Working")


def wait_for_time(window, time):
    window.find(time, role="label")


def show_steps_until(window, result):
    """Each Page Down must add to the working."""
    while result not in (before := working(window)):
        window.keys("Page_Down")
        window.wait(lambda before=before: len(working(window)) > len(before), f"a step after {before!r}")


def page_on_to(window, place):
    while not is_shown(window, place):
        before = working(window)
        window.keys("Page_Down")
        window.wait(lambda before=before: is_shown(window, place) or len(working(window)) > len(before), place)


def add_slide(window, title, question):
    window.activate("slide-add")
    window.wait(lambda: window.field_text("Notes for yourself") == "", "the new slide")
    window.paste("Slide title", title)
    window.paste("Question for the class", question)
    window.paste("Notes for yourself", "Only for me")


def save_as(window, path):
    window.activate("deck-save")
    window.paste("Name:", os.fspath(path))
    window.accept_file()
    window.wait(path.exists, "the saved deck")


def test_build_save_reopen_and_present_with_page_down():
    slides = [('<b>&amp; "range" 🚀', "How far does it go?"), ("=مرحبا", "Where is the <i>car</i>?"), ("Units", "How fast?")]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "three.kinelab"
        with Window("--lesson", "projectile", env=GTK_LEAKS) as window:
            window.activate("mode", "'explore'")
            for name, text in [("Launch speed", "9.8 m/s"), ("Angle", "30"), ("Launch height", "0 m")]:
                window.paste(name, text)
            add_slide(window, *slides[0])
            for lesson, slide in zip(["kinematics", "units"], slides[1:]):
                window.activate("lesson", f"'{lesson}'")
                add_slide(window, *slide)
            save_as(window, path)

        with Window("--present", os.fspath(path)) as window:
            wait_for_presenting(window)
            # v² sin 2θ / g; v₀t + at²/2 for 12 m/s, −3 m/s² and 6 s; and 70 × 0.44704.
            for number, ((title, question), result) in enumerate(zip(slides, ["8.49 m", "18.0 m", "31.29"]), 1):
                for text in title, question, f"{number} of 3":
                    window.find(text, role="label")
                window.expect(window.scene, HIDDEN)
                assert result not in plain(window.texts())
                assert not is_shown(window, "Notes for yourself")

                window.keys("Page_Down")
                window.wait(lambda: HIDDEN not in window.scene(), "the scene to play")
                assert working(window) == ""
                if number < 3:
                    wait_for_time(window, ["1.00 s", "6.00 s"][number - 1])
                    show_steps_until(window, result)
                    page_on_to(window, f"{number + 1} of 3")
                else:
                    window.expect(window.scene, result)


def test_predict_edit_and_go_back_without_a_deck():
    with Window("--lesson", "projectile") as window:
        window.keys("F5")
        wait_for_presenting(window)
        window.expect(window.scene, HIDDEN)
        window.keys("e")
        for name, text in [("Launch speed", "19.6 m/s"), ("Angle", "45"), ("Launch height", "0 m")]:
            window.paste(name, text)
        assert "39.2" not in window.texts()
        window.keys("Escape")
        wait_until_gone(window, "Launch speed")

        window.keys("Right")
        window.wait(lambda: HIDDEN not in window.scene(), "the scene to play")
        wait_for_time(window, "2.83 s")
        show_steps_until(window, "39.2 m")
        window.keys(*["Page_Up"] * 8)
        window.expect(window.scene, HIDDEN)
        assert working(window) == ""

        # Back at the question, the scene waits as the problem's figure, so the result is only in the panel.
        window.keys("Escape")
        window.find("Main menu")
        window.expect(lambda: window.field("Range").description, "39.2 m")


VOTING = """[Kinelab Deck]
Version=2
[Slide]
Question=With $v_0 = 0$, how far?
Choice1=300 m
Choice2=600 m
Choice3=1200 m
Right=B
Reason=Its average speed is half of the last.
Timer=1 h
Lesson=kinematics
Problem=kinematics
Given.v0=0
Given.a=4/3 m/s^2
Given.t=30 s
Given.dx=?
[Slide]
Title=The end
"""


def test_a_vote_with_the_clicker_and_number_keys():
    def press(keys, name, text):
        window.keys(*[{">": "Page_Down", "<": "Page_Up"}.get(key, key) for key in keys])
        window.expect(lambda: part(window, name), text)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "vote.kinelab"
        path.write_text(VOTING)
        with Window("--present", os.fspath(path)) as window:
            wait_for_presenting(window)
            window.find("With v0 = 0, how far?", role="label")
            press(">", "Prompt", "59:")
            press(">", "Prompt", "who chose A")
            press("5>10>25>", "Choices", "B: 600 m; First vote: 10 (25%)")
            press(">0>36>4>", "Choices", "B: 600 m; First vote: 10 (25%); Second vote: 36 (90%)")
            assert HIDDEN in window.scene() and "average" not in window.texts()

            window.keys("Page_Down")
            window.wait(lambda: HIDDEN not in window.scene(), "the scene to play")
            # On a slow enough machine the run is over already, and this press is not needed.
            if not is_shown(window, "30.0 s"):
                window.keys("Page_Down")
            # a t² / 2
            window.expect(window.scene, "600 m")
            press(">", "Prompt", "The answer is B")
            assert part(window, "Reason") == "Its average speed is half of the last."
            press(">", "Working", "600 m")
            window.keys("Page_Down")
            window.find("The end", role="label")
            press("<<", "Choices", "Second vote: 36 (90%)")


def test_the_givens_take_the_keys_and_close_with_their_slide():
    def open_givens():
        window.keys("e")
        window.wait(lambda: has_focus(window.field("Start velocity")), "the focus in the first given")

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "givens.kinelab"
        slide = VOTING[VOTING.index("[Slide]"):VOTING.rindex("[Slide]")].replace("v0=0", "v0=0 km/h")
        path.write_text("[Kinelab Deck]\nVersion=2\n" + 2 * slide)
        with Window("--present", os.fspath(path)) as window:
            wait_for_presenting(window)
            open_givens()
            window.keys("3", "6", "Return")
            wait_until_gone(window, "Start velocity")
            window.expect(window.texts, "v0 = 36 km/h")
            assert HIDDEN in window.scene()

            open_givens()
            window.keys("ctrl+Page_Down")
            window.find("2 of 2", role="label")
            window.expect(lambda: part(window, "Choices"), "600 m")
            assert not is_shown(window, "Start velocity")


def test_blank_and_ink():
    with Window("--lesson", "kinematics") as window:
        window.press("Present")
        wait_for_presenting(window)
        for key in "b", "period":
            window.keys(key)
            window.find("Blank screen")
            window.keys("Page_Down")
            wait_until_gone(window, "Blank screen")
            assert HIDDEN in window.scene()

        window.keys("d")
        xdotool("mousemove", 400, 300, "mousedown", 1, "mousemove", 500, 350, "mouseup", 1)
        window.find("Ink", description="1 stroke")
        window.keys("c")
        window.find("Ink", description="0 strokes")


run_tests(globals())
