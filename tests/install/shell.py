"""Runs programs, and presses Tab in a real interactive Bash."""

import os
import pty
import re
import select
import subprocess

PATIENCE_S = 60


def output(*command, **options):
    """All that the command prints. It must succeed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False,
                          **options)
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}"
    return done.stdout


def complete(lines, setup, folder, env):
    """What each line becomes after Tab, in a shell that has first run `setup`."""
    terminal, far_end = pty.openpty()
    bash = subprocess.Popen(["setsid", "--ctty", "--wait", "bash", "--norc", "--noprofile", "-i"], cwd=folder,
                            stdin=far_end, stdout=far_end, stderr=far_end,
                            env={**os.environ, "TERM": "dumb", "INPUTRC": os.devnull, "HISTFILE": "", **env})

    def answer(keys):
        os.write(terminal, keys.encode())
        seen = b""
        while not (found := re.search(rb"\x02(.*)\x03", seen)):
            assert select.select([terminal], [], [], PATIENCE_S)[0], f"no answer to {keys!r}: {seen!r}"
            seen += os.read(terminal, 4096)
        assert b"bash:" not in seen, seen
        return found[1].decode()

    try:
        # Ctrl+G reports the line and clears it.
        answer(f"""report () {{ printf '\\2%s\\3' "$READLINE_LINE"; READLINE_LINE=; }}; bind -x '"\\C-g": report'; """
               f"{setup}; report\n")
        return [answer(f"{line}\t\a") for line in lines]
    finally:
        bash.kill()
        bash.wait()
        os.close(terminal)
        os.close(far_end)
