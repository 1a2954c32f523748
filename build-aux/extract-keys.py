#!/usr/bin/env python3
"""Prints a gettext template of the keys that start with an underscore in the key files named."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ESCAPES = {"s": " ", "n": "\n", "t": "\t", "r": "\r", "\\": "\\"}


def read_keys(path: Path) -> Iterator[tuple[str, str]]:
    """Yields each translatable key's place, and its value as GKeyFile gives it."""
    group = ""
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        key, _, value = line.lstrip().partition("=")
        if key.startswith("["):
            group = line.strip()
        elif key.startswith("_") and value.strip():
            # Some loaders would keep the space and some would not, so the translation could go unfound.
            if value != value.rstrip() or set(re.findall(r"\\(.?)", value)) - set(ESCAPES):
                sys.exit(f"{path}:{number}: the value ends with a space or holds an unknown escape")
            yield f"{group} {key.strip()}", re.sub(r"\\(.)", lambda match: ESCAPES[match[1]], value.lstrip())


def main() -> None:
    uses: dict[str, list[tuple[str, str]]] = {}
    for name in sys.argv[1:]:
        for place, text in read_keys(Path(name)):
            uses.setdefault(text, []).append((name, place))

    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    for text, places in uses.items():
        print()
        for name, place in places:
            print(f"#. {place}\n#: {name}")
        print(f'msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""')


if __name__ == "__main__":
    main()
