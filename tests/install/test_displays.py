"""Every lesson on Wayland, under a headless Weston, and the window on X11, at scales 1 and 2."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from driver import PATIENCE_S, Window, run_tests, xdotool

# Words from the description of each opening scene.
SCENES = {"units": "=", "kinematics": "Start velocity", "projectile": "Launch speed", "integrators": "Euler", "rope": "Tension",
          "incline": "Friction"}


class WaylandWindow(Window):
    """There is no pointer or keyboard here: only actions, and what a screen reader can read."""

    def __init__(self, socket, log):
        env = {**os.environ, "G_DEBUG": "fatal-warnings", "GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": socket,
               "WAYLAND_DEBUG": "client", "DISPLAY": ""}
        self.process = subprocess.Popen([os.environ["KL_TEST_APP"]], env=env, stderr=log)
        self.app = self.wait(self._find_app, "the application")


@contextmanager
def weston(scale, *backend):
    socket = Path(os.environ["XDG_RUNTIME_DIR"], f"wayland-at-{scale}")
    server = subprocess.Popen(["weston", *(backend or ["--backend=headless-backend.so"]), "--use-pixman",
                               "--no-config", "--idle-time=0",
                               "--width=1366", "--height=768", f"--scale={scale}",
                               f"--socket={socket.name}", f"--log={socket}.log"])
    try:
        deadline = time.monotonic() + PATIENCE_S
        while not socket.exists():
            assert server.poll() is None and time.monotonic() < deadline, Path(f"{socket}.log").read_text()
            time.sleep(0.05)
        yield socket.name
    finally:
        server.terminate()
        server.wait()


def get_scale(requests):
    """GTK 4.8 names it. Later ones give the buffer's width, and the width to show it at."""
    if named := re.findall(r"\.set_buffer_scale\((\d+)\)", requests):
        return int(named[-1])
    drawn = re.findall(r"\.create_buffer\(.*?, 0, (\d{4,}),", requests)
    shown = re.findall(r"\.set_destination\((\d{4,}),", requests)
    return int(drawn[-1]) / int(shown[-1]) if drawn and shown else None


def check_wayland(scale):
    with weston(scale) as socket, tempfile.NamedTemporaryFile() as log:
        def requests():
            return Path(log.name).read_text("utf-8", "replace")

        try:
            with WaylandWindow(socket, log) as window:
                window.wait(lambda: get_scale(requests()) == scale, f"a buffer at scale {scale}")
                for lesson, words in SCENES.items():
                    frames = requests().count(".attach(")
                    window.activate("lesson", f"'{lesson}'")
                    window.expect(window.scene, words)
                    window.wait(lambda: lesson == "units" or requests().count(".attach(") > frames, f"a frame of {lesson}")
        finally:
            print(*(f"# {line}\n" for line in requests().splitlines() if not re.match(r"\[|$", line)), sep="", end="")


def test_wayland():
    check_wayland(1)


def test_wayland_at_scale_2():
    check_wayland(2)


def test_x11_at_scale_2():
    with Window("--lesson", "projectile", size=(2732, 1536), env={"GDK_SCALE": "2"}) as window:
        window.paste("Launch speed", "14")
        window.paste("Angle", "45")
        window.paste("Launch height", "0")
        window.expect(lambda: window.field("Range").description, "20.0 m")
        assert "2732x1536" in xdotool("getwindowgeometry", window.id)
        window.wait(lambda: 683 < window.box(window.find(role="frame")).width <= 1366, "a layout of half the pixels")


def test_a_second_monitor_has_the_notes():
    with weston(1, "--backend=x11-backend.so", "--output-count=2") as socket, tempfile.NamedTemporaryFile() as log:
        with WaylandWindow(socket, log) as window:
            window.activate("deck-example", "'kinematics'")
            window.activate("present")
            window.activate("present-next")
            for text in "C: 54 m", "Those who say 108 m", "Next: Timer":
                window.expect(window.texts, text)
            requests = Path(log.name).read_text("utf-8", "replace")
            assert len(set(re.findall(r"set_fullscreen\((wl_output.\d+)", requests))) == 2
            window.activate("present-hide-notes")
            window.wait(lambda: "Next: Timer" not in window.texts(), "the notes to go")


run_tests(globals())
