"""Unsaved work outlives a kill, SIGTERM and a logout, and a deck opens under any name."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import threading
from pathlib import Path

from driver import APP_ID, PATIENCE_S, Window, run_tests
from gi.repository import Gio, GLib

MANAGER = "org.gnome.SessionManager"
MANAGER_PATH = "/org/gnome/SessionManager"
CLIENT_PATH = MANAGER_PATH + "/Client1"
LOGOUT = 1
INTERFACES = f"""<node>
  <interface name="{MANAGER}">
    <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
    <method name="UnregisterClient"><arg type="o"/></method>
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
    </method>
    <method name="Uninhibit"><arg type="u"/></method>
  </interface>
  <interface name="{MANAGER}.ClientPrivate">
    <method name="EndSessionResponse"><arg type="b"/><arg type="s"/></method>
  </interface>
</node>"""


class SessionManager:
    """Stands in for GNOME's on the test's own bus. The window waits for its answers, so it has a thread."""

    def __init__(self):
        self.inhibitors = {}
        self.cookie = 0
        self.responses = 0
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        context = GLib.MainContext()
        context.push_thread_default()
        for path, interface in zip((MANAGER_PATH, CLIENT_PATH), Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces):
            self.bus.register_object(path, interface, self.answer)
        context.pop_thread_default()
        threading.Thread(target=GLib.MainLoop(context).run, daemon=True).start()
        self.bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", (MANAGER, 0)), None, Gio.DBusCallFlags.NONE, -1)

    def answer(self, _bus, _sender, _path, _interface, method, arguments, call):
        reply = None
        if method == "RegisterClient":
            # The accessibility bus registers too, and must not be logged out.
            reply = GLib.Variant("(o)", (CLIENT_PATH if arguments[0] == APP_ID else MANAGER_PATH + "/Other",))
        elif method == "Inhibit":
            self.cookie += 1
            self.inhibitors[self.cookie] = (arguments[2], arguments[3])
            reply = GLib.Variant("(u)", (self.cookie,))
        elif method == "Uninhibit":
            del self.inhibitors[arguments[0]]
        elif method == "EndSessionResponse":
            self.responses += 1
        call.return_value(reply)

    def send(self, name):
        self.bus.emit_signal(None, CLIENT_PATH, MANAGER + ".ClientPrivate", name, GLib.Variant("(u)", (0,)))

    def close(self):
        self.bus.close_sync()


@contextlib.contextmanager
def doomed_window(*arguments, env):
    window = Window(*arguments, env=env)
    try:
        yield window
    finally:
        window.process.kill()
        window.process.wait()


def copies(folder, suffix=".sheet"):
    return [path.read_text() for path in Path(folder).glob("kinelab/recovery/*" + suffix)]


def restore_sheet(window, text):
    window.press("Restore")
    window.wait(lambda: window.field_text("Sheet") == text, "the restored sheet")


def test_a_killed_sheet_comes_back_with_its_file():
    with tempfile.TemporaryDirectory() as folder:
        path, env = Path(folder) / "<a> & b.sheet", {"XDG_STATE_HOME": folder}
        path.write_text("x = 1 m\n")
        with doomed_window(os.fspath(path), env=env) as window:
            window.paste("Sheet", "x = 2 µm")
            window.wait(lambda: any("2 µm" in copy for copy in copies(folder)), "the copy")

        # An offer that is not answered is made again.
        with Window(env=env) as window:
            window.find("Kinelab stopped before the changes to “<a> & b.sheet” were saved.")

        with Window(env=env) as window:
            restore_sheet(window, "x = 2 µm")
            window.keys("ctrl+s")
            window.wait(lambda: path.read_text() == "x = 2 µm" and not copies(folder), "the save")


def test_sigterm_keeps_the_last_keystroke():
    with tempfile.TemporaryDirectory() as folder:
        env = {"XDG_STATE_HOME": folder}
        with doomed_window(env=env) as window:
            window.activate("sheet")
            window.paste("Sheet", "last = 3 s")
            window.process.terminate()
            assert window.process.wait(PATIENCE_S) == -signal.SIGTERM

        with Window(env=env) as window:
            restore_sheet(window, "last = 3 s")
            window.quit(answer="Discard")
        assert not copies(folder)


def test_a_logout_waits_for_unsaved_work():
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(SessionManager()) as manager:
        env = {"XDG_STATE_HOME": folder}
        sheet, deck = ((f"A {kind} has changes that are not saved.", LOGOUT) for kind in ("sheet", "deck"))
        with doomed_window(env=env) as window:
            def expect(*inhibitors):
                window.wait(lambda: sorted(manager.inhibitors.values()) == sorted(inhibitors), f"{inhibitors}")

            window.activate("sheet")
            window.paste("Sheet", "x = 1")
            expect(sheet)
            window.activate("slide-add")
            expect(sheet, deck)
            window.paste("Sheet", "")
            expect(deck)

            window.paste("Sheet", "x = 2")
            manager.send("QueryEndSession")
            window.wait(lambda: manager.responses == 1, "the answer to the desktop")
            assert "x = 2" in copies(folder)[0] and copies(folder, ".kinelab")

            # The user logs out all the same.
            window.paste("Sheet", "x = 3")
            manager.send("EndSession")
            window.process.wait(PATIENCE_S)
        assert "x = 3" in copies(folder)[0] and copies(folder, ".kinelab")


def test_a_deck_needs_no_suffix():
    with tempfile.TemporaryDirectory() as folder:
        deck, other = Path(folder) / "lecture", Path(folder) / "notes"
        shutil.copy(os.environ["KL_TEST_DECK"], deck)
        other.write_text("Not a deck\n")
        with Window(os.fspath(deck), os.fspath(other)) as window:
            window.find("Slide 4: On the Moon")
            window.expect(window.texts, "notes” is not a kind of file that Kinelab opens.")

        subprocess.run([os.environ["KL_TEST_CLI"], "worksheet", "lecture", "-o", "out.pdf"], cwd=folder, check=True)
        assert (Path(folder) / "out.pdf").read_bytes().startswith(b"%PDF")


run_tests(globals())
