"""The events that make Orca speak: a new focus, a new description of the focus, and a new name of the window."""

import contextlib

import pyatspi
from driver import Window, run_tests

KINDS = ("object:state-changed:focused", "object:property-change:accessible-name",
         "object:property-change:accessible-description")


class Listener:
    def __init__(self, window):
        self.window = window
        self.focus = None
        self.focused = []
        self.spoken = []
        pyatspi.Registry.registerEventListener(self.hear, *KINDS)

    def hear(self, event):
        if event.type == KINDS[0]:
            if event.detail1:
                self.focus = event.source
                self.focused.append(event.source.name)
        elif event.source == self.focus or (event.type == KINDS[1] and event.source.getRoleName() == "frame"):
            self.spoken.append(event.any_data)

    def expect(self, start):
        self.window.wait(lambda: any(text.startswith(start) for text in self.spoken),
                         lambda: f"{start!r} among {self.spoken}")
        self.spoken.clear()

    def expect_focus(self, name):
        self.window.wait(lambda: self.focused[-1:] == [name], lambda: f"the focus on {name}, after {self.focused}")

    def close(self):
        pyatspi.Registry.deregisterEventListener(self.hear, *KINDS)


def test_handles_and_toasts_are_spoken():
    with Window("--lesson", "projectile") as window, contextlib.closing(Listener(window)) as listener:
        window.show_results()
        window.keys("h")
        listener.expect("Handle: Launch arrow.")
        window.keys("h")
        listener.expect("Handle: Launch height.")
        window.keys("Escape")
        listener.expect("Gravity changes")

        # The second waits for the first to go.
        for text in ("One <b> & two.", "Three."):
            window.activate("toast", f"'{text}'")
        listener.expect("One <b> & two.")
        listener.expect("Three.")
        window.find("Kinelab", role="frame")


def test_the_focus_leaves_a_hidden_panel_for_the_scene():
    with Window("--lesson", "projectile") as window, contextlib.closing(Listener(window)) as listener:
        window.keys("ctrl+3")
        field = window.field("Launch speed")
        window.click(field)
        listener.expect_focus("Launch speed")
        window.keys("ctrl+2")
        listener.expect_focus("Scene")

        # Orca looks at what the focus has left, and fails on a named ancestor whose one child is missing.
        window.app.clear_cache()
        while (field := field.parent) != window.app:
            field.clear_cache()
            assert not (field.name and field.childCount == 1 and field[0] is None), field.name

        window.keys("F8")
        window.wait(lambda: listener.focused[-1].startswith("Divider"), lambda: f"a divider, after {listener.focused}")

        # Orca would read out a divider's name on the way to anything beside it.
        window.keys("Escape")
        window.wait(lambda: "Divider" not in window.texts(), "the dividers to lose their names")


run_tests(globals())
