"""What the benchmarks share: running programs, watching a window's process, and one line of the results."""

import contextlib
import os
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

APP_ID = "org.kinelab.Kinelab"
WINDOW_PATH = "/org/kinelab/Kinelab/window/1"
# The yardstick windows get the renderer that Kinelab chooses for itself, which is their fastest without a GPU.
SOFTWARE_RENDERING = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"}

Word = str | Path


@dataclass(frozen=True)
class Result:
    work: str
    ours: float
    peer_name: str
    peer: float
    unit: str
    most: float | None  # the target for ours / peer; None for a line that only gives context

    @property
    def is_missed(self) -> bool:
        return self.most is not None and not self.ours <= self.most * self.peer

    def __str__(self) -> str:
        ratio = f"{self.ours / self.peer:.3g}×" if self.peer else ""
        target = "" if self.most is None else f"≤ {self.most:g}×" if self.peer else "0"
        verdict = "" if self.most is None else "**missed**" if self.is_missed else "met"
        cells = (self.work, self._amount(self.ours), f"{self.peer_name}: {self._amount(self.peer)}", ratio, target, verdict)
        return f"| {' | '.join(cells)} |"

    def _amount(self, value: float) -> str:
        return f"{value:{',.0f' if abs(value) >= 100 else '.3g'}} {self.unit}".strip()


def read_output(*command: Word, **env: str) -> str:
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} ended with {done.returncode}:\n{done.stderr}")
    return done.stdout


def read_rows(*command: Word, **env: str) -> list[tuple[str, list[float]]]:
    """Each line of the output is a name and some numbers, with tabs between."""
    lines = (line.split("\t") for line in read_output(*command, **env).splitlines())
    return [(name, [float(number) for number in numbers]) for name, *numbers in lines]


@contextlib.contextmanager
def open_window(*command: Word) -> Iterator[int]:
    """Gives the process's id once its window shows."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            read_output("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid))
            yield process.pid
        finally:
            process.terminate()


def activate(action: str, text: str | None = None) -> None:
    read_output("gdbus", "call", "--session", "--dest", APP_ID, "--object-path", WINDOW_PATH, "--method",
                "org.gtk.Actions.Activate", action, f"[<'{text}'>]" if text else "[]", "{}")


def read_resident_mib(pid: int) -> float:
    return int(re.findall(r"^Rss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)[0]) / 1024


def count_wake_ups(pid: int, seconds: float) -> int:
    """How often any of the process's threads ran. A thread that ends meanwhile counts once."""

    def read() -> dict[Path, int]:
        return {path: sum(map(int, re.findall(r"ctxt_switches:\s+(\d+)", path.read_text())))
                for path in Path(f"/proc/{pid}/task").glob("*/status")}

    before = read()
    time.sleep(seconds)
    after = read()
    return sum(count - before.get(path, 0) for path, count in after.items()) + len(before.keys() - after.keys())
