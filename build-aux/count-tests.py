#!/usr/bin/env python3
"""Prints "N passed, N failed" for the Meson build folders and TAP files named, counting each test case."""

import json
import re
import sys
from pathlib import Path


def count_cases(tap: str) -> tuple[int, int]:
    return len(re.findall(r"^ok \d+ (?!.*# SKIP)", tap, re.MULTILINE)), len(re.findall(r"^not ok ", tap, re.MULTILINE))


def count_tap(log: Path) -> tuple[int, int]:
    good, bad = count_cases(log.read_text(encoding="utf-8"))
    # A log without results is a run that broke before its first case.
    return (good, bad) if good or bad else (0, 1)


def count_build(build: Path) -> tuple[int, int]:
    log = build / "meson-logs" / "testlog.json"
    if not log.exists():
        return 0, 1
    passed = failed = 0
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        good, bad = count_cases(program.get("stdout") or "")
        for case in re.findall(r"^ok \d+ (.*# SKIP.*)", program.get("stdout") or "", re.MULTILINE):
            print(f"Not run: {case}")
        # A crash or a leak fails a program without failing any of its cases.
        if program["result"] == "OK":
            passed += good or 1
        else:
            # A program that was skipped counts as failed, so that a missing package cannot hide its tests.
            print(f"{program['result']}: {program['name']} in {build.name}")
            passed += good
            failed += bad or 1
    return passed, failed


def main() -> int:
    counts = [count_tap(path) if path.is_file() else count_build(path) for path in map(Path, sys.argv[1:])]
    passed, failed = (sum(column) for column in zip(*counts))
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
