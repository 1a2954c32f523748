"""What a screen reader and a keyboard get of the window."""

import re

from driver import Window, run_tests, walk, xdotool

LESSONS = ["units", "kinematics", "projectile", "integrators", "rope", "incline"]
CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "text", "slider", "spin button",
            "page tab", "image", "math", "table", "tree table", "level bar", "progress bar", "menu item"}


def is_unnamed(node):
    """GTK falls back on the widget's type."""
    return not node.name.strip() or re.fullmatch(r"(Gtk|Adw|Kl)[A-Z]\w+", node.name)


def find_unnamed(node, inside_control=False):
    role = node.getRoleName()
    if role in CONTROLS and is_unnamed(node) and not (inside_control and role in {"image", "toggle button", "text"}):
        nearby = [other.name for other in walk(node.above) if not is_unnamed(other)]
        yield f"{role} {node.name!r} near {nearby[:3]}"
    for child in node:
        yield from find_unnamed(child, inside_control or role in CONTROLS)


def assert_named(window):
    unnamed = list(find_unnamed(window.root()))
    assert not unnamed, unnamed


def test_every_control_is_named():
    with Window() as window:
        for lesson in LESSONS:
            window.activate("lesson", f"'{lesson}'")
            for mode in ["learn", "explore", "solve", "practise"]:
                window.activate("mode", f"'{mode}'")
                assert_named(window)
                assert window.scene()

    # One window for all of it would make over 2048 quarks, and GLib then leaks its 16 KiB table of them on purpose.
    with Window() as window:
        window.activate("lesson", "'projectile'")
        window.activate("mode", "'solve'")
        window.press("Table of values", role=None)
        window.find("Horizontal position (m)", role="label")
        assert_named(window)
        window.press("Work it myself", role=None)
        window.enter_line("x = 3 m", "is wrong")
        assert_named(window)

    with Window() as window:
        window.activate("sheet")
        window.activate("deck")
        window.picker("Main menu").queryAction().doAction(0)
        window.find("Preferences", role="menu item")
        assert_named(window)
        window.keys("Escape")
        window.activate("preferences", path="")
        window.find("Gravity to assume", role="combo box")
        assert_named(window)


def type_by_keyboard(window, name, text):
    window.tab_to(window.field(name))
    window.keys("ctrl+a", "BackSpace")
    xdotool("type", "--", text)
    window.wait(lambda: window.field_text(name) == text, f"{text!r} in {name}")


def test_a_task_in_each_lesson_by_keyboard():
    with Window() as window:
        # The space and the full stop go to the field, and not to the transport.
        type_by_keyboard(window, "Quantity", "1.5 knots")
        window.expect(window.scene, "0.772 m/s")

        window.keys("alt+2")
        type_by_keyboard(window, "Time", "2")
        window.expect(lambda: window.field("Final velocity").description, "6.00 m/s")

        window.keys("alt+3", *["Up"] * 5)
        window.expect(window.scene, "Range: 13.4 m")

        window.keys("alt+4")
        type_by_keyboard(window, "Start position", "0")
        window.expect(window.scene, "Forward Euler error: 0 m")

        window.keys("alt+5", "h", "shift+Up", "shift+Up")
        window.expect(window.scene, "Work by hand")
        window.keys("Escape")

        window.keys("alt+6", "h", *["shift+Down"] * 3, "Escape")
        window.expect(window.scene, "State: Holding")


def test_preferences_reach_the_lessons():
    with Window("--lesson", "projectile") as window:
        window.activate("preferences", path="")
        window.find("Significant figures", role="spin button").queryValue().currentValue = 5
        window.expect(lambda: window.field("Range").description, "13.486 m")
        window.show_results()
        window.expect(window.scene, "Range: 13.486 m")


run_tests(globals())
