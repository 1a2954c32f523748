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
PORTAL = "org.freedesktop.portal"
PORTAL_PATH = "/org/freedesktop/portal/desktop"
LOGOUT = 1
# The session manager's signal for each step of a logout, and the portal's state.
QUERY_END, END = ("QueryEndSession", 2), ("EndSession", 3)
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
  <interface name="{PORTAL}.Inhibit">
    <property name="version" type="u" access="read"/>
    <method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/></method>
    <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="a{{sv}}"/><arg type="o" direction="out"/></method>
    <method name="QueryEndResponse"><arg type="o"/></method>
  </interface>
  <interface name="{PORTAL}.Request"><method name="Close"/></interface>
  <interface name="org.freedesktop.host.portal.Registry">
    <property name="version" type="u" access="read"/>
    <method name="Register"><arg type="s"/><arg type="a{{sv}}"/></method>
  </interface>
</node>"""


class Desktop:
    """Stands in for GNOME on the test's own bus. GTK 4.8 talks to its session manager, and GTK 4.22 to its portal.

    The window waits for its answers, so it has a thread.
    """

    def __init__(self):
        self.inhibitors = {}
        self.cookie = 0
        self.responses = 0
        self.portal_client = None
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        manager, client, portal, self.request, registry = Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces
        context = GLib.MainContext()
        context.push_thread_default()
        self.bus.register_object(MANAGER_PATH, manager, self.answer_as_manager)
        self.bus.register_object(CLIENT_PATH, client, self.answer_as_manager)
        self.bus.register_object(PORTAL_PATH, portal, self.answer_as_portal, lambda *_: GLib.Variant("u", 3))
        self.bus.register_object(PORTAL_PATH, registry, self.answer_as_portal, lambda *_: GLib.Variant("u", 1))
        context.pop_thread_default()
        threading.Thread(target=self.serve, args=(context,), daemon=True).start()
        for name in (MANAGER, f"{PORTAL}.Desktop"):
            self.tell_bus("RequestName", GLib.Variant("(su)", (name, 0)))

        # GTK looks for the portal among the services that the bus could start.
        self.service = Path(os.environ["XDG_RUNTIME_DIR"], f"dbus-1/services/{PORTAL}.Desktop.service")
        self.service.write_text(f"[D-BUS Service]\nName={PORTAL}.Desktop\nExec=/bin/false\n")
        self.tell_bus("ReloadConfig")

    @staticmethod
    def serve(context):
        context.push_thread_default()
        GLib.MainLoop(context).run()

    def tell_bus(self, method, arguments=None):
        self.bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
                           arguments, None, Gio.DBusCallFlags.NONE, -1)

    def answer_as_manager(self, _bus, _sender, _path, _interface, method, arguments, call):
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

    def answer_as_portal(self, _bus, sender, path, _interface, method, arguments, call):
        reply = None
        if method == "CreateMonitor":
            self.portal_client = sender
            reply = GLib.Variant("(o)", (f"{PORTAL_PATH}/request/monitor",))
        elif method == "Inhibit":
            self.cookie += 1
            handle = f"{PORTAL_PATH}/request/{self.cookie}"
            self.bus.register_object(handle, self.request, self.answer_as_portal)
            self.inhibitors[handle] = (arguments[2]["reason"], arguments[1])
            reply = GLib.Variant("(o)", (handle,))
        elif method == "Close":
            del self.inhibitors[path]
        elif method == "QueryEndResponse":
            self.responses += 1
        call.return_value(reply)

    def send(self, name, state):
        self.bus.emit_signal(None, CLIENT_PATH, MANAGER + ".ClientPrivate", name, GLib.Variant("(u)", (0,)))
        if self.portal_client is not None:
            details = {"screensaver-active": GLib.Variant("b", False), "session-state": GLib.Variant("u", state)}
            self.bus.emit_signal(self.portal_client, PORTAL_PATH, f"{PORTAL}.Inhibit", "StateChanged",
                                 GLib.Variant("(oa{sv})", (f"{PORTAL_PATH}/session/monitor", details)))

    def close(self):
        self.service.unlink()
        self.tell_bus("ReloadConfig")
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
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Desktop()) as desktop:
        env = {"XDG_STATE_HOME": folder}
        sheet, deck = ((f"A {kind} has changes that are not saved.", LOGOUT) for kind in ("sheet", "deck"))
        with doomed_window(env=env) as window:
            def expect(*inhibitors):
                window.wait(lambda: sorted(desktop.inhibitors.values()) == sorted(inhibitors), f"{inhibitors}")

            window.activate("sheet")
            window.paste("Sheet", "x = 1")
            expect(sheet)
            window.activate("slide-add")
            expect(sheet, deck)
            window.paste("Sheet", "")
            expect(deck)

            window.paste("Sheet", "x = 2")
            desktop.send(*QUERY_END)
            window.wait(lambda: desktop.responses == 1, "the answer to the desktop")
            assert "x = 2" in copies(folder)[0] and copies(folder, ".kinelab")

            # The user logs out all the same.
            window.paste("Sheet", "x = 3")
            desktop.send(*END)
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
