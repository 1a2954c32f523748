"""Holds src/ to its layers, and keeps circles out of it. A module is a .c with its .h, or either alone."""

import functools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "src"
BUILD = Path(sys.argv[1])

# A layer may use itself and those of a lower rank.
RANKS = {"physics": 0, "draw": 1, "lessons": 2, "workspace": 3, "cli": 4, "app": 4}

# Folders that may hold one circle, which must pass through the module named.
RECURSIVE = {
    "physics/units/read-unit": "one scanner: what a word is depends on the numbers, units and names around it",
    "physics/solve/search": "a search that tries a step, and searches again from each of its roots",
    "physics/sheet/stage": "a line looks up earlier stages, and a stage reads its givens as lines",
}


def get_module(path):
    return path.relative_to(SOURCE).with_suffix("").as_posix()


@functools.cache
def list_includes():
    return {
        (get_module(path), get_module(SOURCE / header))
        for path in SOURCE.rglob("*.[ch]")
        for header in re.findall(r'^#include "(.*)"', path.read_text("utf-8"), re.M)
        if (SOURCE / header).exists()
    }


def list_calls():
    """From the symbols of the built objects, since a header may declare what several modules define."""
    homes, uses = {}, []
    for command in json.loads((BUILD / "compile_commands.json").read_text("utf-8")):
        path = (BUILD / command["file"]).resolve()
        if SOURCE not in path.parents or not command["output"].startswith("src/"):
            continue
        symbols = subprocess.check_output([os.environ.get("NM", "nm"), "-gP", BUILD / command["output"]], text=True)
        for name, kind, *_ in map(str.split, symbols.splitlines()):
            if kind == "U":
                uses.append((get_module(path), name))
            else:
                homes[name] = get_module(path)
    assert uses, "the objects have no symbols"
    return {(module, homes[name]) for module, name in uses if name in homes}


def find_circles(uses):
    """The largest sets of modules in which each leads to every other."""
    reach = {}
    for user, used in uses:
        reach.setdefault(user, set()).add(used)
    for middle in reach:
        for reached in reach.values():
            if middle in reached:
                reached |= reach[middle]
    circles = {frozenset(other for other in reach[module] if module in reach.get(other, ())) for module in reach}
    return sorted(sorted(circle) for circle in circles if len(circle) > 1)


def is_recursive(circle):
    return len({module.rpartition("/")[0] for module in circle}) == 1 and any(name in circle for name in RECURSIVE)


def check_the_finder():
    found = find_circles({("a", "b"), ("b", "c"), ("c", "a"), ("c", "d"), ("d", "d"), ("e", "a")})
    return [] if found == [["a", "b", "c"]] else [f"found {found}"]


def check_layers():
    for user, used in sorted(list_includes()):
        upper, lower = user.split("/")[0], used.split("/")[0]
        if upper != lower and RANKS[upper] <= RANKS[lower]:
            yield f"{user} includes {used}.h"


def check_window():
    return [f"{user} includes app/window.h" for user, used in sorted(list_includes())
            if used == "app/window" and user.count("/") > 1]


def check_circles(circles):
    return ["a circle: " + " ".join(circle) for circle in circles if not is_recursive(circle)]


def main():
    circles = find_circles(list_includes() | list_calls())
    cases = {
        "circles are found": check_the_finder(),
        "includes run down the layers": list(check_layers()),
        "no folder of app includes the window": check_window(),
        "no circle among the modules": check_circles(circles),
    }
    failed = False
    print(f"1..{len(cases)}")
    for number, (name, faults) in enumerate(cases.items(), 1):
        print(f"{'not ok' if faults else 'ok'} {number} {name}")
        for fault in faults:
            print(f"# {fault}")
        failed |= bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main())
