"""Runs the benchmarks beside their peers and prints a Markdown table. build-aux/benchmark starts it."""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from statistics import mean, median

from harness import (SOFTWARE_RENDERING, Result, Word, activate, count_wake_ups, open_window, read_output,
                     read_resident_mib, read_rows)
from screens import measure_large_screen

LESSONS = ("units", "kinematics", "projectile", "integrators", "rope", "incline")
PROBLEMS = Path(__file__).parents[1] / "tests/workspace/reading/seen.jsonl"
N_STARTS = 7
N_ROUNDS = 2
N_KEYS = 8
PLAYING_S = 1.5
SETTLING_S = 2
# GLib retires its idle worker threads 15 s after their last job.
THREAD_RETIREMENT_S = 17
WATCHING_S = 5
SOAK_S = 600
# Two readings of the same work differ by about this much.
SOAK_TIME_NOISE = 1.1
SOAK_MEMORY_NOISE = 1.01


class Benchmarks:
    def __init__(self, build: Path) -> None:
        self.app = build / "src/app/kinelab"
        self.cli = build / "src/cli/kinelab-cli"
        self.tools = build / "benchmarks"

    def _probe(self, order: str) -> list[tuple[str, list[float]]]:
        return read_rows(self.tools / "probe", KINELAB_PROBE=order, GSETTINGS_SCHEMA_DIR=str(self.app.parent / "desktop"))

    def _beside_ball(self, order: str) -> tuple[float, dict[str, list[list[float]]]]:
        """The ball's frame, and each row's numbers in every round. They take turns, since a machine's speed drifts."""

        def time_ball() -> float:
            return read_rows(self.tools / "ball", str(PLAYING_S), **SOFTWARE_RENDERING)[0][1][0]

        balls, rounds = [time_ball()], defaultdict(list)
        for _ in range(N_ROUNDS):
            for name, numbers in self._probe(order):
                rounds[name].append(numbers)
            balls.append(time_ball())
        return median(balls), rounds

    def start(self) -> Iterator[Result]:
        programs: dict[str, tuple[list[Word], dict[str, str]]] = {
            "ours": ([self.app], {}), "solve": ([self.app, "--lesson", "projectile"], {}),
            "empty": ([self.tools / "ball"], SOFTWARE_RENDERING), "step": (["step"], {})}
        rounds = [{name: read_rows(self.tools / "time-to-map", *command, **env)[0][1]
                   for name, (command, env) in programs.items()} for _ in range(N_STARTS + 1)]
        mapped, drawn = ({name: median(times[name][i] for times in rounds[1:]) for name in programs} for i in (0, 1))
        empty = "an empty libadwaita window"
        yield Result("Start to a mapped window", mapped["ours"], empty, mapped["empty"], "ms", 1.5)
        yield Result("Start to a mapped window", mapped["ours"], "Step", mapped["step"], "ms", 0.5)
        yield Result("Start to the first frame, with its scene", drawn["ours"], empty, drawn["empty"], "ms", None)
        yield Result("Start on Projectile, to a mapped window", mapped["solve"], empty, mapped["empty"], "ms", None)
        yield Result("Start on Projectile, to the first frame", drawn["solve"], empty, drawn["empty"], "ms", None)

    def memory(self) -> Iterator[Result]:
        with open_window("step") as pid:
            time.sleep(SETTLING_S)
            step = read_resident_mib(pid)
        with open_window(self.app) as pid:
            for lesson in LESSONS:
                activate("lesson", lesson)
                time.sleep(0.5)
            yield Result("Resident memory after visiting all tabs", read_resident_mib(pid), "Step at rest", step, "MiB", 1)

    def idle(self) -> Iterator[Result]:
        def watch(state: str, most: float | None) -> Result:
            time.sleep(SETTLING_S)
            return Result(f"Wake-ups in {WATCHING_S} s, {state}", count_wake_ups(pid, WATCHING_S), "none", 0, "", most)

        with open_window(self.app, "--lesson", "rope") as pid:
            activate("play")
            yield watch("playing", None)
            activate("lesson", "incline")
            time.sleep(THREAD_RETIREMENT_S)
            yield watch("with the playing tab hidden", 0)
            activate("lesson", "rope")
            activate("play")
            yield watch("paused", 0)

    def frames(self) -> Iterator[Result]:
        ball, scenes = self._beside_ball(f"frames {PLAYING_S}")
        for scene, rounds in scenes.items():
            cpu, rate, _ = map(median, zip(*rounds))
            yield Result(f"A frame of {scene} ({rate:.0f} a second)", cpu, "one ball", ball, "ms", 3)

    def large_screen(self) -> Iterator[Result]:
        return measure_large_screen(self.tools, self.app.parent / "desktop")

    def keys(self) -> Iterator[Result]:
        ball, models = self._beside_ball(f"keys {N_KEYS}")
        for model, rounds in models.items():
            yield Result(f"Keystroke to working and scene, {model}", median(chain(*rounds)), "one ball", ball, "ms", 1.5)

    def convert(self) -> Iterator[Result]:
        with tempfile.NamedTemporaryFile("r") as report:
            read_output("hyperfine", "--shell=none", "--warmup=5", "--min-runs=30", "--export-json", report.name,
                        f"'{self.cli}' convert '70 mph' m/s", "units -t '70 mph' m/s", "qalc -t '70 mph to m/s'")
            ours, units, qalc = (1000 * result["median"] for result in json.load(report)["results"])
        yield Result("`kinelab-cli convert`", ours, "`units -t`", units, "ms", 1.25)
        yield Result("`kinelab-cli convert`", ours, "`qalc -t`", qalc, "ms", 0.15)

    def wire(self) -> Iterator[Result]:
        rows = dict(read_rows(self.tools / "wire"))
        for links in (100, 1000):
            (ours, our_stretch), (peer, peer_stretch) = rows[f"kinelab-{links}"], rows[f"chipmunk-{links}"]
            yield Result(f"A second of wire, {links:,} links", 1000 * ours, "Chipmunk2D", 1000 * peer, "ms", 1)
            yield Result("Its stretch, off Hooke's law by", 100 * abs(our_stretch - 1), "allowed", 1, "%", 1)
            yield Result("Chipmunk2D's, off by", 100 * abs(peer_stretch - 1), "allowed", 1, "%", None)
        yield Result("A second of wire, 1,000 links", 1000 * rows["kinelab-1000"][0], "real time", 1000, "ms", 0.1)

    def scaling(self) -> Iterator[Result]:
        rows = read_rows(self.tools / "scaling")
        for (name, (few, short, small)), (_, (many, long, large)) in zip(rows[::2], rows[1::2]):
            yield Result(f"Time for {many:,.0f} {name}", 1000 * long, f"{few:,.0f}", 1000 * short, "ms", 12)
            yield Result(f"Memory for {many:,.0f} {name}", large / 1024, f"{few:,.0f}", small / 1024, "KiB", 12)

    def typed(self) -> Iterator[Result]:
        for work, (ours, built_in) in read_rows(self.tools / "typed"):
            # A closed form is other work than integrating, so that row is only for context.
            most = None if "closed form" in work else 3
            yield Result(f"A typed acceleration: {work}", 1000 * ours, "built in", 1000 * built_in, "ms", most)

    def lines(self) -> Iterator[Result]:
        for work, (middle, longest) in read_rows(self.tools / "lines"):
            yield Result(f"Marking {work}: the median", 1000 * middle, "allowed", 50, "ms", 1)
            yield Result(f"Marking {work}: the slowest", 1000 * longest, "allowed", 50, "ms", 1)

    def reading(self) -> Iterator[Result]:
        texts = [json.loads(line)["text"] for line in PROBLEMS.read_text("utf-8").splitlines()]
        times = [1000 * seconds for _, (seconds,) in read_rows(self.tools / "reading", *texts)]
        yield Result(f"Reading a problem: the median of {len(times)}", median(times), "allowed", 100, "ms", 1)
        yield Result("Reading a problem: the slowest", max(times), "allowed", 100, "ms", 1)

    def coupled(self) -> Iterator[Result]:
        for unknown, (seconds,) in read_rows(self.tools / "coupled"):
            yield Result(f"A coupled sheet of ten stages, for {unknown}", 1000 * seconds, "allowed", 100, "ms", 1)

    def marking(self) -> Iterator[Result]:
        for work, (seconds, _) in read_rows(self.tools / "marking"):
            yield Result(f"Marking 10,000 rows: {work}", seconds, "allowed", 10, "s", 1)

    def waits(self) -> Iterator[Result]:
        rows = read_rows(self.tools / "waits")
        for kind, work in (("example", "the slowest example"), ("heaviest", "at the limits")):
            longest = max(seconds for name, (seconds,) in rows if name == kind)
            yield Result(f"A convergence plot, {work}", 1000 * longest, "a frame", 1000 / 60, "ms", None)

    def _soak(self, work: str, order: str) -> Iterator[Result]:
        rows = [numbers for _, numbers in self._probe(order)]
        size = len(rows) // 10
        first, last = rows[:size], rows[-size:]
        yield Result(f"A frame in minute 10, {work}", mean(row[0] for row in last), "minute 1",
                     mean(row[0] for row in first), "ms", SOAK_TIME_NOISE)
        # The greatest reading, since GTK's buffer for one frame may or may not be resident at a given moment.
        yield Result(f"Resident memory in minute 10, {work}", max(row[2] for row in last), "minute 1",
                     max(row[2] for row in first), "MiB", SOAK_MEMORY_NOISE)

    def soak_rope(self) -> Iterator[Result]:
        return self._soak("1,000 links without a break", f"soak {SOAK_S} rope")

    def soak_tour(self) -> Iterator[Result]:
        return self._soak("every scene in turn", f"tour {SOAK_S}")


QUICK = ("start", "memory", "idle", "frames", "large-screen", "keys", "convert", "wire", "scaling", "typed", "lines",
         "reading", "coupled", "waits")
LONG = ("marking", "soak-rope", "soak-tour")


def main() -> int:
    parser = argparse.ArgumentParser(prog="build-aux/benchmark", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(QUICK + LONG)}; or all")
    arguments = parser.parse_args()
    names = QUICK + LONG if arguments.names == ["all"] else arguments.names or QUICK
    if unknown := set(names) - set(QUICK + LONG):
        parser.error(f"there is no benchmark named {', '.join(sorted(unknown))}")

    # Kinelab is measured as it starts for someone who has set nothing.
    for name in SOFTWARE_RENDERING:
        os.environ.pop(name, None)
    benchmarks, n_missed = Benchmarks(arguments.build.resolve()), 0
    print("| Work | Kinelab | Beside | Ratio | Target | Verdict |\n|---|---|---|---|---|---|", flush=True)
    for name in names:
        run: Callable[[], Iterator[Result]] = getattr(benchmarks, name.replace("-", "_"))
        for result in run():
            n_missed += result.is_missed
            print(result, flush=True)
    print(f"\nTargets missed: {n_missed}. Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} processors.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
