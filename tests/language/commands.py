"""Runs the command line in a locale."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOCALES = {"de": "de_DE.UTF-8", "es": "es_ES.UTF-8"}
SHOT = ["solve", "projectile", "v0=10.5", "angle=30", "y0=1.125"]


def run(locale, *arguments, text=None, status=0):
    done = subprocess.run([os.environ["KL_TEST_CLI"], *arguments], env={**os.environ, "LC_ALL": locale}, input=text,
                          capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode == 0) == (status == 0), done.stderr
    return done.stdout if status == 0 else done.stderr
