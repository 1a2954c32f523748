"""An answer stays hidden whichever way a panel is reached, and one that could be seen earns no credit."""

import contextlib
import itertools
import pathlib
import re
import tempfile

from driver import Window, run_tests

BRAKING = "D14T-001V"  # From 50 km/h, at 7.5 m/s².
DISTANCE = f"{(50 / 3.6) ** 2 / (2 * 7.5):.1f} m"
HIDDEN = "The results are hidden."
NO_CREDIT = "earns no credit"
# Something that only this panel has. Explore is known by having none of them.
LANDMARKS = {"learn": "Next page", "solve": "Work it myself", "practise": "Exercise code"}


def show(window, mode):
    window.activate("mode", f"'{mode}'")
    if mode in LANDMARKS:
        window.find(LANDMARKS[mode])
    else:
        window.wait(lambda: not any(node.name in LANDMARKS.values() for node in window.nodes()), "Explore")


def open_braking(window):
    window.type("Exercise code", BRAKING)
    window.keys("Return")
    window.expect(window.texts, "A van doing 50 km/h")


@contextlib.contextmanager
def braking():
    """Gives the window, and a function that reads the progress file."""
    with tempfile.TemporaryDirectory() as data, Window("--lesson", "kinematics", env={"XDG_DATA_HOME": data}) as window:
        show(window, "practise")
        open_braking(window)
        yield window, lambda: "".join(path.read_text() for path in pathlib.Path(data).glob("kinelab/progress.ini"))


def answer(window, text=DISTANCE, verdict="Solved. You have found"):
    window.type("Next line", text)
    window.keys("Return")
    window.expect(window.texts, verdict)


def is_hidden(window):
    """Before that sentence there may be the problem's figure, which has only what the problem gives."""
    figure = r"The figure of the problem\.( Given: [^:]*\.)?( To find: [^:\d]*\.)? "
    return re.fullmatch(f"({figure})?{re.escape(HIDDEN)}", window.scene()) is not None


def is_at_start(window):
    return window.find("Playhead").queryValue().currentValue == 0


def test_hidden_in_any_order():
    with Window("--lesson", "projectile") as window:
        show(window, "solve")
        window.press("Work it myself", role=None)
        window.expect(window.scene, HIDDEN)
        for mode in itertools.chain(*itertools.permutations(("learn", "practise", "solve"), 2)):
            show(window, mode)
            assert is_hidden(window), f"{mode} shows {window.scene()!r}"
        show(window, "explore")
        window.wait(lambda: HIDDEN not in window.scene(), "the results")


def test_explore_and_solve_cost_the_credit():
    for mode in ("explore", "solve"):
        with braking() as (window, progress):
            assert NO_CREDIT not in window.texts()
            show(window, mode)
            show(window, "practise")
            window.expect(window.texts, NO_CREDIT)
            answer(window)
            assert "Solved" not in progress(), progress()

            window.press("Next")
            window.wait(lambda: NO_CREDIT not in window.texts(), "an exercise that counts")
            open_braking(window)
            window.expect(window.texts, NO_CREDIT)


def test_presenting_costs_the_credit():
    with braking() as (window, _):
        window.activate("present")
        window.wait(lambda: "Exercise code" not in window.texts(), "the projector's layout")
        window.keys("Escape")
        window.expect(window.texts, NO_CREDIT)
        window.expect(window.scene, HIDDEN)


def test_learn_and_other_tabs_cost_nothing():
    with braking() as (window, progress):
        show(window, "learn")
        show(window, "practise")
        answer(window, "20 m", "Line 1 is wrong.")
        show(window, "learn")
        assert DISTANCE not in window.scene()
        show(window, "practise")
        window.activate("lesson", "'rope'")
        window.activate("lesson", "'kinematics'")
        window.expect(window.texts, "A van doing 50 km/h")
        assert is_hidden(window)
        assert window.find("Playhead").queryValue().maximumValue == 100, "the playhead tells how long the run is"
        answer(window)
        assert NO_CREDIT not in window.texts()
        window.expect(progress, "Solved=braking")


def test_undo_in_learn_costs_the_credit():
    with braking() as (window, _):
        show(window, "learn")
        window.activate("undo")
        window.expect(window.scene, "13.9 m/s")
        show(window, "practise")
        window.expect(window.texts, NO_CREDIT)


def test_a_run_that_is_the_answer_waits():
    for lesson, mode in (("units", "practise"), ("projectile", "learn")):
        with Window("--lesson", lesson) as window:
            show(window, mode)
            for action in ("step", "play"):
                window.activate(action)
                assert is_at_start(window), f"{action} moves the run in {lesson}"
            window.find("Play")
            show(window, "explore")
            window.activate("step")
            window.wait(lambda: not is_at_start(window), "a step")


run_tests(globals())
