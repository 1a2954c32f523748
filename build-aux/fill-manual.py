#!/usr/bin/env python3
"""fill-manual.py TEMPLATE PROGRAM KINELAB_CLI OUTPUT

Fills the @MARKS@ of a manual page with what the programs say of themselves, so that the page cannot fall behind them.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


def ask(program: Path, *arguments: str) -> str:
    # In a sanitized build, leaks are for the tests to report.
    env = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "ASAN_OPTIONS": "detect_leaks=0"}
    return subprocess.run([program, *arguments], env=env, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def section(text: str, heading: str) -> list[str]:
    """The indented lines under a heading."""
    found = re.search(rf"^{heading}.*:\n((?:  .*\n)+)", text, re.MULTILINE)
    if found is None:
        sys.exit(f"No “{heading}” in:\n{text}")
    return [line.strip() for line in found[1].splitlines()]


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace('"', r"\(dq").replace("…", "...")
    return r"\&" + "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in text)


def definitions(lines: list[str]) -> list[str]:
    rows = (re.split(r"\s{2,}", line, maxsplit=1) for line in lines)
    return [f".TP\n.B {escape(term)}\n{escape(meaning)}" for term, meaning in rows]


def describe_command(cli: Path, line: str) -> list[str]:
    name, summary = line.split(maxsplit=1)
    text = ask(cli, name, "--help")
    usage = section(text, "Usage")[0].partition("] ")[2]
    options = section(text, "Application Options") if "Application Options" in text else []
    examples = map(escape, section(text, "Examples"))
    return [f".SS {escape(usage)}", escape(summary + "."), *definitions(options), ".PP\n.RS 4",
            "\n.br\n".join(examples), ".RE"]


def main() -> None:
    template, program, cli, output = (Path(argument).absolute() for argument in sys.argv[1:])
    listing = ask(cli, "list")
    marks: dict[str, Callable[[], list[str]]] = {
        "VERSION": lambda: [ask(program, "--version").strip()],
        "OPTIONS": lambda: definitions(section(ask(program, "--help"), "Application Options")),
        "COMMANDS": lambda: [part for line in section(ask(cli, "--help"), "Commands") for part in describe_command(cli, line)],
        "MODELS": lambda: definitions(section(listing, "Models")),
        "LESSONS": lambda: definitions(section(listing, "Lessons")),
        "METHODS": lambda: definitions(section(listing, "Methods")),
    }
    page = re.sub(r"@([A-Z]+)@", lambda mark: "\n".join(marks[mark[1]]()), template.read_text(encoding="utf-8"))
    output.write_text(page, encoding="ascii")


if __name__ == "__main__":
    main()
