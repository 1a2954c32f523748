"""Frames on a 4K screen. The ball and Kinelab take turns, each on a new display of that size."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from harness import SOFTWARE_RENDERING, Result, read_rows

HEADLESS = Path(__file__).parents[1] / "build-aux/headless"
SCREEN = "3840x2160"
N_ROUNDS = 2
PLAYING_S = 1.2
# The probe's order, the window's scale, and the words for them.
WAYS = (("present", 1, "presented at 3840×2160"), ("window", 2, "in a window at scale 2"))


def measure_large_screen(tools: Path, schemas: Path) -> Iterator[Result]:
    for order, scale, way in WAYS:
        display = {"KINELAB_SCREEN": SCREEN, "GDK_SCALE": str(scale)}
        ball = (HEADLESS, tools / "ball", str(PLAYING_S))
        balls, scenes = read_rows(*ball, **display, **SOFTWARE_RENDERING), defaultdict(list)
        for _ in range(N_ROUNDS):
            for name, numbers in read_rows(HEADLESS, tools / "probe", **display, KINELAB_PROBE=f"{order} {PLAYING_S}",
                                           GSETTINGS_SCHEMA_DIR=str(schemas)):
                scenes[name].append(numbers)
            balls += read_rows(*ball, **display, **SOFTWARE_RENDERING)
        for name, rounds in scenes.items():
            cpu, rate = (median(numbers[i] for numbers in rounds) for i in (0, 1))
            is_opening = name.startswith("opening ")
            yield Result(f"A frame of {name if is_opening else 'busy ' + name}, {way} ({rate:.0f} a second)", cpu,
                         "one ball", median(numbers[0] for _, numbers in balls), "ms", 0.25 if is_opening else 0.75)
