#!/usr/bin/env python3
"""Prints "N passed, N failed" for the Meson build folders named, counting each test case."""

import json
import re
import sys
from pathlib import Path


def count(build: Path) -> tuple[int, int]:
    log = build / "meson-logs" / "testlog.json"
    if not log.exists():
        return 0, 1
    passed = failed = 0
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        output = program.get("stdout") or ""
        good = len(re.findall(r"^ok \d+ (?!.*# SKIP)", output, re.MULTILINE))
        bad = len(re.findall(r"^not ok ", output, re.MULTILINE))
        # A crash or a leak fails a program without failing any of its cases.
        if program["result"] == "OK":
            passed += good or 1
        elif program["result"] != "SKIP":
            passed += good
            failed += bad or 1
    return passed, failed


def main() -> int:
    counts = [count(Path(build)) for build in sys.argv[1:]]
    passed, failed = (sum(column) for column in zip(*counts))
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
