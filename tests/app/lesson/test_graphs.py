"""The choice of graphs in the window: by keyboard, and after a restart."""

import tempfile
from pathlib import Path

import pyatspi
from driver import Window, run_tests

GRAPHS = "Position", "Energy", "Velocity", "Largest error so far", "Phase plot: velocity"


def ticked(window):
    boxes = [node for node in window.nodes() if node.getRoleName() == "check box" and node.name in GRAPHS]
    assert len(boxes) == len(GRAPHS)
    return [box.name for box in boxes if box.clear_cache() or box.getState().contains(pyatspi.STATE_CHECKED)]


def open_menu(window):
    window.click(window.find("Graphs", role="push button"))
    window.find("Hide all", role="push button")


def test_the_choice_comes_back():
    with tempfile.TemporaryDirectory() as folder:
        env = {"XDG_STATE_HOME": folder}
        with Window("--lesson", "integrators", env=env) as window:
            open_menu(window)
            window.wait(lambda: ticked(window) == ["Position", "Energy"], "the usual graphs")
            # Each row has a tick, and then the button that enlarges it.
            window.keys("space", *["Tab"] * 4, "space")
            window.wait(lambda: ticked(window) == ["Energy", "Velocity"], "the chosen graphs")
            window.keys("Escape")
        assert "Graphs=energy; velocity\n" in Path(folder, "kinelab/window.ini").read_text()

        with Window(env=env) as window:
            open_menu(window)
            window.wait(lambda: ticked(window) == ["Energy", "Velocity"], "the same graphs")
            window.press("Usual graphs")
            window.wait(lambda: ticked(window) == ["Position", "Energy"], "the usual graphs")
            window.keys("Escape")


def test_keys_in_the_scene():
    with Window("--lesson", "integrators") as window:
        for keys, expected in (["shift+v", "shift+v"], ["Energy"]), (["v"], []):
            window.click(window.find("Scene", role="image"))
            window.keys(*keys)
            open_menu(window)
            window.wait(lambda expected=expected: ticked(window) == expected, f"only {expected}")
            window.keys("Escape")


run_tests(globals())
