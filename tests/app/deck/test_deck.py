"""Decks in the real window. Expected numbers are closed forms, to the three figures shown."""

import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pyatspi
from driver import GTK_LEAKS, PATIENCE_S, Window, plain, run_tests, xdotool
from readers import pdf_text

ODD_TITLE = '=<b>& "שלום" 🚀'


def copy_fixture(folder, name="week <3> & on.kinelab"):
    path = Path(folder) / name
    path.write_text(Path(os.environ["KL_TEST_DECK"]).read_text("utf-8").replace("\n", "\r\n"), "utf-16")
    return path


def new_deck(folder):
    path = Path(folder) / "lecture.kinelab"
    path.write_text("[Kinelab Deck]\nVersion=1\n")
    return path


def save(window, path, part):
    window.activate("deck-save")
    window.wait(lambda: part.encode() in path.read_bytes(), f"{part!r} in the file")


def expect_titles(window, *titles):
    def listed():
        return [node.name for node in window.nodes() if node.name.startswith("Slide ") and ":" in node.name]

    wanted = [f"Slide {number}: {title}" for number, title in enumerate(titles, 1)]
    window.wait(lambda: listed() == wanted, lambda: f"{wanted} in place of {listed()}")


def add_slide(window, title):
    window.press("Add slide")
    window.wait(lambda: window.field_text("Slide title") not in ("One", ODD_TITLE), "the new slide")
    window.paste("Slide title", title)


def test_build_save_reopen_and_walk():
    with tempfile.TemporaryDirectory() as folder:
        path = new_deck(folder)
        with Window("--lesson", "projectile", os.fspath(path)) as window:
            window.paste("Launch speed", "50.4 km/h")
            window.paste("Angle", "45")
            window.paste("Launch height", "0")
            add_slide(window, "One")
            window.paste("Question for the class", "How far?\nGuess.")
            window.activate("lesson", "'units'")
            window.paste("Quantity", "24 mi")
            window.paste("Target unit", "km")
            add_slide(window, ODD_TITLE)
            window.activate("lesson", "'projectile'")
            window.paste("Launch speed", "7")
            add_slide(window, "Three")
            save(window, path, "Three")

        with Window(os.fspath(path)) as window:
            expect_titles(window, "One", ODD_TITLE, "Three")
            assert window.field_text("Launch speed") == "50.4 km/h"
            assert window.field_text("Question for the class") == "How far?\nGuess."
            window.expect(lambda: window.field("Range").description, "20.0 m")
            window.keys("Next")
            window.expect(window.scene, "38.624256 km")
            window.keys("Next")
            window.expect(lambda: window.field("Range").description, "5.00 m")
            window.keys("Next", "Prior", "Prior")
            window.expect(lambda: window.field("Range").description, "20.0 m")


def test_reorder_delete_and_undo():
    with Window() as window:
        window.keys("F9")
        window.press("Example lecture: Rope")
        a, b, c, d, e = ("Springs, strings and wires", "A mass on a spring", "A level spring",
                         "A pendulum that beats seconds", "Steel stretches too")
        rest = ("A lamp on two cables", "A bungee jump", "To take away")
        window.click(window.find(f"Slide 2: {b}"))
        window.wait(lambda: window.field_text("Slide title") == b, "the second slide")
        window.keys("alt+Down", "alt+Down")
        expect_titles(window, a, c, d, b, e, *rest)
        window.keys("Delete")
        expect_titles(window, a, c, d, e, *rest)

        start, end = (window.box(window.find(name)) for name in (f"Slide 4: {e}", f"Slide 1: {a}"))
        xdotool("mousemove", start.x + 50, start.y + 15, "sleep", 0.2, "mousedown", 1, "sleep", 0.2,
                "mousemove", start.x + 50, start.y - 5, "sleep", 0.2, "mousemove", end.x + 50, end.y + 15)
        xdotool("sleep", 0.2, "mouseup", 1)
        expect_titles(window, e, a, c, d, *rest)
        window.keys(*["ctrl+z"] * 4)
        expect_titles(window, a, b, c, d, e, *rest)


def test_a_voting_slide_is_made_and_exported():
    with tempfile.TemporaryDirectory() as folder:
        path, pdf = new_deck(folder), Path(folder) / "slides.pdf"
        path.write_text(path.read_text() + "[Slide]\nLesson=kinematics\nProblem=kinematics\nGiven.v0=0\nGiven.a=3\n"
                                           "Given.t=6\nGiven.dx=?\n")
        with Window(os.fspath(path), env=GTK_LEAKS) as window:
            window.press("Choices and beats…")
            window.press("Make choices from common slips")
            # a t², where the half is left out
            window.wait(lambda: plain(window.field_text("Choice D")) == "108 m", "the choices")
            window.paste("Timer", "1 kg")
            window.expect(window.texts, "a mass")
            window.paste("Timer", "0.5 min")
            window.press("What is shown", role="page tab")
            window.paste("Stop the run at", "2")
            window.press("Done")
            window.activate("slide-add-text")
            window.paste("Text of the slide", "That is all.")
            save(window, path, "That is all.")
            assert all(line in path.read_text("utf-8") for line in ["Version=2\n", "Timer=30 s\n", "Stop=2 s\n"])

            window.activate("deck-export")
            window.press("Save…")
            window.paste("Name:", os.fspath(pdf))
            window.accept_file()
            window.wait(pdf.exists, "the slides")
            assert "That is all." in pdf_text(pdf)


def test_layers_follow_a_slide():
    def expect_state(node, state):
        window.wait(lambda: node.clear_cache() or node.getState().contains(state), f"{state} in {node.name}")

    with tempfile.TemporaryDirectory() as folder:
        path = copy_fixture(folder)
        with Window(os.fspath(path)) as window:
            window.click(window.find("What to show"))
            expect_state(window.find("Velocity", role="check box"), pyatspi.STATE_FOCUSED)
            expect_state(window.find("Forces", role="check box"), pyatspi.STATE_CHECKED)
            window.keys("Tab", "Tab", "space")
            expect_state(window.find("Acceleration", role="check box"), pyatspi.STATE_CHECKED)
            window.activate("slide-update")
            save(window, path, "Layers=Velocity; Acceleration; Forces\n")
            assert "Tape=0 m; 0 m; 20 m; 0 m\n" in path.read_text("utf-8")


def test_closing_asks_and_errors_give_their_line():
    with tempfile.TemporaryDirectory() as folder:
        path, bad = copy_fixture(folder), Path(folder) / "<bad>.KINELAB"
        bad.write_text("[Kinelab Deck]\nVersion=1\n[Slide]\nLesson=optics\n")
        window = Window(os.fspath(path), os.fspath(bad))
        try:
            window.expect(window.texts, "<bad>.KINELAB” could not be read. Line 4:")
            window.paste("Slide title", "Renamed")
            window.activate("quit", path="")
            window.press("Cancel")
            window.wait(lambda: "Save the deck?" not in window.texts(), "the question to go")
            window.activate("quit", path="")
            window.press("Save")
            assert window.process.wait(PATIENCE_S) == 0
        finally:
            window.process.kill()
        assert "Title=Renamed\n" in path.read_text("utf-8")


def test_an_endless_title_and_a_nameless_file():
    with tempfile.TemporaryDirectory() as folder:
        path = new_deck(folder)
        path.write_text(path.read_text() + "Title=" + "a\\n" * 1999 + "\n")
        with Window(os.fspath(path), f"file://{folder}/100%.sheet") as window:
            window.activate("slide-add")
            window.activate("quit", path="")
            assert window.box(window.find("Discard", role="push button")).y < 300
            window.quit(answer="Discard")


def test_a_crash_is_recovered():
    with tempfile.TemporaryDirectory() as folder:
        path, env = copy_fixture(folder), {"XDG_STATE_HOME": folder}

        def copies():
            return list(Path(folder).glob("kinelab/recovery/*.kinelab"))

        window = Window(os.fspath(path), env=env)
        try:
            window.paste("Slide title", "Nearly lost")
            window.wait(lambda: any(b"Nearly lost" in copy.read_bytes() for copy in copies()), "the copy")
        finally:
            window.process.kill()
            window.process.wait()

        with Window(env=env) as window:
            window.press("Restore")
            window.find("Slide 1: Nearly lost")
            save(window, path, "Nearly lost")
            window.wait(lambda: not copies(), "the copy to go")


def test_the_window_comes_back():
    with tempfile.TemporaryDirectory() as folder:
        path, env = copy_fixture(folder), {"XDG_STATE_HOME": folder}
        with Window(os.fspath(path), env=env, size=(1200, 700)) as window:
            window.paste("Launch speed", "25.2 km/h")
            window.activate("lesson", "'units'")
            window.paste("Quantity", "24 mi/h")

        with Window(env=env, size=None) as window:
            assert "Geometry: 1200x700" in xdotool("getwindowgeometry", window.id)
            assert window.field_text("Quantity") == "24 mi/h"
            window.find("Slide 4: On the Moon")

        with Window("--lesson", "projectile", env=env) as window:
            assert window.field_text("Launch speed") == "25.2 km/h"
            window.expect(lambda: window.field("Range").description, "5.00 m")


def test_an_exercise_reaches_a_student():
    with tempfile.TemporaryDirectory() as folder:
        path = new_deck(folder)
        with Window("--lesson", "kinematics", os.fspath(path)) as window:
            window.clear("Start velocity")
            window.paste("Start velocity", "0")
            window.paste("Acceleration", "4 m/s^2")
            window.paste("Time", "3 s")
            window.press("Add exercise")
            window.paste("Wording", "<b>& {a}")
            window.expect(window.texts, "Write {t} where it goes")
            window.paste("Wording", "<b>& From rest at {a} for {t}: how far?")
            window.expect(window.texts, "Answer: ")
            window.press("Add to Deck")
            window.find("Delete the exercise")
            save(window, path, "Ask1=problem.dx")

        with Window(os.fspath(path)) as window:
            window.click(window.find("Delete the exercise").parent)
            window.field("Next line")
            window.wait(lambda: window.texts().count("<b>& From rest at") > 2, "the exercise in Practise")


# Stands in for a file manager, and prints how far the drag has got.
DRAG_SOURCE = """
import sys, gi
gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
window = Gtk.Window(title="Drag source", decorated=False, default_width=100, default_height=100)
uris = GLib.Bytes.new(sys.argv[1].encode() + b"\\r\\n")
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
pointer = Gtk.EventControllerMotion()
def begin(_, drag):
    print("began")
    drag.connect("notify::selected-action", lambda *_: drag.get_selected_action() and print("welcome"))
source.connect("drag-begin", begin)
pointer.connect("motion", lambda *_: print("pointed"))
window.add_controller(source)
window.add_controller(pointer)
window.present()
GLib.MainLoop().run()
"""


def test_dropping_opens():
    with tempfile.TemporaryDirectory() as folder, Window(size=(1200, 700), env=GTK_LEAKS) as window:
        log = Path(folder) / "drag.log"
        with log.open("w") as output:
            source = subprocess.Popen([sys.executable, "-uc", DRAG_SOURCE, copy_fixture(folder).as_uri()], stdout=output,
                                      env={**os.environ, "GTK_A11Y": "none", "GSK_RENDERER": "cairo"})

        def move_until(word, *places):
            xs = itertools.cycle(places)
            window.wait(lambda: word in log.read_text() or xdotool("mousemove", next(xs), 150), f"the drag source: {word}")

        try:
            found = xdotool("search", "--sync", "--onlyvisible", "--name", "Drag source").split()[0]
            xdotool("windowmove", "--sync", found, 1250, 100)
            move_until("pointed", 1330, 1331)
            xdotool("mousedown", 1)
            move_until("began", 1280, 1270)
            move_until("welcome", 810, 800)
            window.release()
            window.find("Slide 4: On the Moon")
        finally:
            source.kill()
            source.wait()


run_tests(globals())
