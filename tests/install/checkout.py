"""The README's first command in a checkout with nothing built. build-aux/check-run runs this in a copy of the source.

The first test builds the programs, and the others use that build. Expected numbers are closed forms.
"""

import os
import subprocess
import tempfile
from pathlib import Path
from unittest.mock import patch

from driver import Window, plain, run_tests
from shell import output

BUILD_PATIENCE_S = 1800


class GermanWindow(Window):
    """The driver's own start waits for an English name."""

    def __init__(self, locales):
        self.process = subprocess.Popen([os.environ["KL_TEST_APP"], "--lesson", "projectile"],
                                        env={**os.environ, "LOCPATH": locales, "LC_ALL": "de_DE.UTF-8"})
        self.app = self.wait(self._find_app, "the application")


def type_shot(window):
    window.activate("lesson", "'projectile'")
    for name, text in {"Launch speed": "14", "Angle": "45", "Launch height": "0"}.items():
        window.paste(name, text)


def test_the_window_opens_and_a_lesson_moves():
    assert not Path("_build").exists()
    with patch("driver.PATIENCE_S", BUILD_PATIENCE_S):
        window = Window()
    with window:
        type_shot(window)
        window.expect(lambda: window.field("Range").description, "20.0 m")
        window.activate("reset")
        window.wait(lambda: plain(window.find("Playhead").description) == "0 s", "the start")
        window.activate("play")
        window.expect(lambda: window.find("Playhead").description, "2.020 s")


def test_settings_are_read():
    with tempfile.TemporaryDirectory() as folder:
        store = Path(folder, "glib-2.0/settings/keyfile")
        store.parent.mkdir(parents=True)
        store.write_text("[org/kinelab/Kinelab]\nfigures=5\n")
        with Window(env={"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": folder}) as window:
            type_shot(window)
            window.expect(lambda: window.field("Range").description, "20.000 m")


def test_an_example_opens():
    with Window() as window:
        window.activate("deck-example", "'projectile'")
        window.find("Slide 2: Dropped and thrown")


def test_the_command_line_runs():
    assert "projectile" in output("_build/src/cli/kinelab-cli", "list")


def test_the_window_speaks_german():
    with tempfile.TemporaryDirectory() as folder:
        output("localedef", "-i", "de_DE", "-f", "UTF-8", os.path.join(folder, "de_DE.UTF-8"))
        with GermanWindow(folder) as window:
            window.field("Abwurftempo")


run_tests(globals())
