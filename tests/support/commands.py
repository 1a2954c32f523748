"""Runs kinelab-cli with no display, for tests of the files that it writes."""

import contextlib
import os
import resource
import shlex
import subprocess
import tempfile

from driver import run_tests


def cli(arguments, status=0, limit=None, output="stderr"):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = subprocess.run([os.environ["KL_TEST_CLI"], *shlex.split(arguments)], capture_output=True, text=True,
                          env={**environment, "G_DEBUG": "fatal-warnings"}, check=False,
                          preexec_fn=limit and (lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))))
    assert done.returncode == status, (arguments, done.returncode, done.stderr)
    return getattr(done, output)


def in_new_folder(test):
    def run():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            test()

    run.__name__ = test.__name__
    return run


def run_in_new_folders(namespace):
    run_tests({name: in_new_folder(test) for name, test in namespace.items() if name.startswith("test_")})
