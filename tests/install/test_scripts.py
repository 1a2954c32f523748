"""A test that cannot run must not look as if it passed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import run_tests

SCRIPTS = Path(__file__).resolve().parents[2] / "build-aux"
PASSED = {"name": "sound", "result": "OK", "stdout": "1..2\nok 1 first\nok 2 second\n"}


def count(*programs):
    with tempfile.TemporaryDirectory() as build:
        log = Path(build, "meson-logs/testlog.json")
        log.parent.mkdir()
        log.write_text("\n".join(map(json.dumps, programs)))
        return subprocess.run([sys.executable, SCRIPTS / "count-tests.py", build], capture_output=True, text=True)


def test_headless_fails_without_a_display_server():
    with tempfile.TemporaryDirectory() as empty:
        done = subprocess.run([shutil.which("bash"), SCRIPTS / "headless", "true"], env={**os.environ, "PATH": empty},
                              capture_output=True, text=True)
    assert done.returncode != 0 and "Xvfb is not installed" in done.stderr


def test_a_skipped_program_counts_as_failed():
    assert count(PASSED).returncode == 0
    done = count(PASSED, {"name": "window-drags", "result": "SKIP", "stdout": "1..0 # SKIP no display\n"})
    assert done.returncode != 0 and "window-drags" in done.stdout and done.stdout.endswith("2 passed, 1 failed\n")


def test_a_skipped_case_is_named():
    done = count({"name": "partial", "result": "OK", "stdout": "1..2\nok 1 first\nok 2 second # SKIP no reader\n"})
    assert done.stdout == "Not run: second # SKIP no reader\n1 passed, 0 failed\n"


run_tests(globals())
