"""Drives the real window: AT-SPI finds and reads widgets, xdotool types and drags, gdbus activates actions."""

import contextlib
import functools
import os
import subprocess
import sys
import tempfile
import time
import traceback

import pyatspi
from gi.repository import GLib
from tree import Tree

PATIENCE_S = 60
BORDER = 5
APP_ID = "org.kinelab.Kinelab"
APP_PATH = "/org/kinelab/Kinelab"
# GTK 4.8 leaks in its file chooser, and in a drop or paste on X11. The stacks are too short to suppress just those.
GTK_LEAKS = {"ASAN_OPTIONS": "detect_leaks=0"}
# Under later GTKs the window needs true-places.c, to tell where its widgets are.
MODULES = {"GIO_EXTRA_MODULES": os.environ["KL_TEST_MODULES"]} if "KL_TEST_MODULES" in os.environ else {}


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def plain(text):
    return text.replace("\u00a0", " ")


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def has_role(node, role):
    """GTK 4.8 calls a toggle button a push button."""
    return node.getRoleName() == role or (node.getRoleName(), role) == ("toggle button", "push button")


def has_focus(node):
    node.clear_cache()
    return any(inner.getState().contains(pyatspi.STATE_FOCUSED) for inner in walk(node))


class Window:
    has_quit = False

    def __init__(self, *arguments, size=(1366, 768), env=None):
        """Each window starts afresh. To come back to an earlier one's state, give both an XDG_STATE_HOME in `env`."""
        self.state = tempfile.TemporaryDirectory()
        self.process = subprocess.Popen([os.environ["KL_TEST_APP"], *arguments],
                                        env={**os.environ, **MODULES, "G_DEBUG": "fatal-warnings",
                                             "XDG_STATE_HOME": self.state.name, **(env or {})})
        try:
            self.app = self.wait(self._find_app, "the application")
            self.id = self.wait(self._find_window, "the window")
            xdotool("windowmove", self.id, 0, 0, *(("windowsize", self.id, *size) if size else ()), "windowfocus", self.id)
            self._find_again("Scene", "image")
        except AssertionError:
            self.process.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure is not None:
            self.process.kill()
            self.process.wait()
        elif not self.has_quit:
            self.quit()

    def _find_app(self):
        desktop = pyatspi.Registry.getDesktop(0)
        return next((app for app in desktop if app and app.get_process_id() == self.process.pid and app.childCount), None)

    def _list_windows(self):
        return subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)],
                              capture_output=True, text=True, check=False).stdout.split()

    def _find_window(self):
        return next(iter(self._list_windows()), None)

    def wait(self, look, what):
        """Polls until look() gives something true, and returns that."""
        deadline, pause = time.monotonic() + PATIENCE_S, 0.01
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the window ended with {self.process.returncode}, before {what}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if found := look():
                    return found
            except GLib.Error:
                pass  # The widget went away while it was being read.
            time.sleep(pause)
            pause = min(pause * 1.5, 0.2)
        raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")

    @functools.cached_property
    def tree(self):
        return Tree(self.app)

    @functools.cached_property
    def _remembered(self):
        return {}

    def root(self):
        """The whole tree as it is now."""
        return self.wait(self.tree.read, "the widgets")

    def nodes(self):
        """Their names and descriptions stay as they were read, unlike those of what find() gives."""
        return walk(self.root())

    def _search(self, name, role, description=None):
        return next((node for node in self.nodes()
                     if (name is None or plain(node.name) == name) and (role is None or has_role(node, role))
                     and (description is None or node.description == description)), None)

    def find(self, name=None, role=None, description=None):
        return self.wait(lambda: (node := self._search(name, role, description)) and getattr(node, "live", node),
                         f"{role} {name or description!r}")

    def _find_again(self, name, role):
        """For widgets that are polled: the tree is read only if the one found last time is no longer shown."""
        def look():
            node = self._remembered.pop((name, role), None)
            if not (node and self.tree.holds(node) and plain(node.live.name) == name):
                node = self._search(name, role)
            if hasattr(node, "above"):
                self._remembered[name, role] = node
            return getattr(node, "live", node)

        return self.wait(look, f"{role} {name!r}")

    def expect(self, read, part):
        """Waits until the text that read() gives holds `part`."""
        self.wait(lambda: part in plain(read()), lambda: f"{part!r} in {read()!r}")

    def texts(self):
        """All that a screen reader could read out."""
        return "\n".join(f"{node.name}\n{node.description}" for node in self.nodes())

    def scene(self):
        node = self._find_again("Scene", "image")
        return plain(node.description)

    def show_results(self):
        """Takes one step, so that a problem's figure gives way to the scene with its numbers and handles."""
        self.expect(self.scene, "The figure of the problem")
        self.activate("step")
        self.wait(lambda: "The figure of the problem" not in self.scene(), "the figure to go")

    def field(self, name):
        return self._find_again(name, "text")

    def field_text(self, name):
        text = self.field(name).queryText()
        return text.getText(0, text.characterCount)

    def box(self, node):
        """On the screen. With no compositor the window has a plain border, which its coordinates leave out."""

        def settled():
            # A widget is in the tree a frame before it has its place.
            before = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            time.sleep(0.05)
            after = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return after if after.width > 0 and tuple(before) == tuple(after) else None

        box = self.wait(settled, f"a place for {node.name!r}")
        box.x += BORDER
        box.y += BORDER
        return box

    def tab_to(self, node):
        """Presses Tab until the focus is on `node` or inside it."""
        changes = []

        def count(event):
            changes.extend([event] * event.detail1)

        pyatspi.Registry.registerEventListener(count, "object:state-changed:focused")
        try:
            for _ in range(80):
                if has_focus(node):
                    return
                changes.clear()
                self.keys("Tab")
                self.wait(lambda: changes, "the focus to move")
        finally:
            pyatspi.Registry.deregisterEventListener(count, "object:state-changed:focused")
        raise AssertionError(f"Tab never reaches {node.name}")

    def click(self, node):
        box = self.box(node)
        xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def press(self, name, role="push button"):
        self.find(name, role=role).queryAction().doAction(0)

    def accept_file(self, label="Save"):
        """Presses the button of GTK's file chooser, whose name differs between releases."""
        def find_button():
            return next((node for node in self.nodes() if node.name in (f"_{label} {label}", label)
                         and node.getRoleName() == "push button" and node.getState().contains(pyatspi.STATE_SENSITIVE)), None)

        self.wait(find_button, "the file chooser").queryAction().doAction(0)

    def clear(self, field):
        """A button that a screen reader presses acts a moment later, so this waits for one of the fields to empty."""
        self.press("New problem")
        self.wait(lambda: self.field_text(field) == "", f"{field} to empty")

    def enter_line(self, text, verdict):
        """Adds a line to the learner's working, and waits for a part of what is said of it."""
        self.field("Next line").queryEditableText().setTextContents(text + "\n")
        self.wait(lambda: verdict in self.said_of(text), lambda: f"{verdict!r} in {self.said_of(text)!r}")

    def said_of(self, line):
        return next((node.description for node in self.nodes() if node.name == line and node.getRoleName() == "table row"), "")

    def type(self, name, text):
        """Clicks the field and types over what it holds."""
        field = self.field(name)
        self.click(field)
        # A click is lost while a list still holds the pointer, or before a new page has its layout.
        self.wait(lambda: has_focus(field) or self.click(field), f"the focus in {name}")
        xdotool("key", "ctrl+a", "BackSpace")
        xdotool("type", "--", text)
        self.wait(lambda: self.field_text(name) == text, f"{text!r} in {name}")

    def paste(self, name, text):
        """For text that xdotool cannot type, and fields that are scrolled out of view."""
        self.field(name).queryEditableText().setTextContents(text)
        self.wait(lambda: self.field_text(name) == text, f"{text!r} in {name}")

    def choose(self, name, index):
        """Picks from a drop-down list, by keyboard once it is open."""
        self.click(self.find(name, role="combo box"))
        self.find(role="list item")
        self.keys("Home", *["Down"] * index, "Return")
        self.wait(lambda: all(node.getRoleName() != "list item" for node in self.nodes()), "the list to close")

    def picker(self, name):
        """The button that opens a grid of pictures. It is the inner of two, and its role differs between GTKs."""
        return self.wait(lambda: [node.live for node in self.nodes()
                                  if node.name == name and node.getRoleName().endswith(" button")], name)[-1]

    def pick(self, name, title):
        """Picks from a grid of pictures, by keyboard once it is open."""
        def tiles():
            return [node for node in self.nodes() if node.getRoleName() == "table cell"]

        self.picker(name).queryAction().doAction(0)
        self.find(title, role="table cell")
        titles = [plain(tile.name) for tile in tiles()]
        self.wait(lambda: any(has_focus(tile.live) for tile in tiles()), "the focus in the grid")
        self.keys("Home", *["Right"] * titles.index(title), "Return")
        self.wait(lambda: not tiles(), "the grid to close")
        self.expect(lambda: self.picker(name).description, title)

    def keys(self, *keys):
        xdotool("key", *keys)

    def drag(self, start, end, release=True):
        """Between two points given as shares of the canvas."""
        box = self.box(self._find_again("Scene", "image"))
        for i in range(11):
            x, y = (a + (b - a) * i / 10 for a, b in zip(start, end))
            xdotool("mousemove", round(box.x + x * box.width), round(box.y + y * box.height), "sleep", 0.03)
            if i == 0:
                xdotool("sleep", 0.2, "mousedown", 1, "sleep", 0.1)
        if release:
            self.release()

    def release(self):
        xdotool("mouseup", 1)

    def activate(self, action, parameter=None, path="/window/1"):
        subprocess.run(["gdbus", "call", "--session", "--dest", APP_ID, "--object-path", APP_PATH + path, "--method",
                        "org.gtk.Actions.Activate", action, f"[<{parameter}>]" if parameter else "[]", "{}"],
                       check=True, capture_output=True)

    def quit(self, answer=None):
        """`answer` is the button to press if it asks about unsaved work."""
        assert self.process.poll() is None, f"the window ended with {self.process.returncode}"
        self.activate("quit", path="")
        self.has_quit = True
        deadline, answered = time.monotonic() + PATIENCE_S, set()
        while answer is not None and self.process.poll() is None and time.monotonic() < deadline:
            # A call that arrives as the program ends is leaked, so the tree is read only when a dialog has opened.
            if dialogs := set(self._list_windows()) - {self.id} - answered:
                with contextlib.suppress(GLib.Error):
                    for node in walk(self.tree.read()):
                        if node.name == answer and node.getRoleName() == "push button":
                            node.queryAction().doAction(0)
                            answered |= dialogs
            time.sleep(0.05)
        status = self.process.wait(PATIENCE_S)
        assert status == 0, f"the window ended with {status}"


def run_tests(namespace):
    """Runs every test_ function, or those named on the command line, and reports in TAP."""
    tests = [test for name, test in namespace.items() if name.startswith("test_") and name in (sys.argv[1:] or [name])]
    failures = 0
    print(f"1..{len(tests)}", flush=True)
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            failures += 1
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
    sys.exit(failures > 0)
