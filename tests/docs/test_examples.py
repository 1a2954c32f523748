"""Runs every command in the manual's console blocks, and compares what it prints. Also follows every link."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def check_examples(page, folder):
    """A block whose language is followed by a file name, as in ```text stop.sheet, makes that file."""
    environment = {**os.environ, "PATH": f"{Path(os.environ['KL_TEST_CLI']).parent}:{os.environ['PATH']}"}
    for language, name, block in re.findall(r"^```(\w*) ?(\S*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if name:
            (folder / name).write_text(block, "utf-8")
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block if language == "console" else "", re.M):
            printed = subprocess.run(["bash", "-c", command], env=environment, cwd=folder, stdout=subprocess.PIPE,
                                     stderr=subprocess.STDOUT, encoding="utf-8", check=False).stdout
            if printed.rstrip() != expected.rstrip():
                yield f"$ {command}\n{printed}"


def check_links(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        if not (page.parent / target).exists():
            yield f"no such file: {target}"


def main():
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    failed = False
    print(f"1..{len(pages)}")
    for number, page in enumerate(pages, 1):
        with tempfile.TemporaryDirectory() as folder:
            faults = [*check_examples(page, Path(folder)), *check_links(page)]
        print(f"{'not ok' if faults else 'ok'} {number} {page.relative_to(ROOT)}")
        print(*faults, sep="\n", end="", file=sys.stderr)
        failed |= bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main())
