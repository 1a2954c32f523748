"""The files that a desktop reads, each before its own validator. Runs in the build's data folder."""

import configparser
import os
import re
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from driver import APP_ID, run_tests
from shell import output

DATA = Path(__file__).resolve().parents[2] / "data"
CLI = os.environ["KL_TEST_CLI"]


def manual(name):
    return output("man", "--warnings=w", "--no-hyphenation", "--local-file", f"{name}.1",
                  env={**os.environ, "MANWIDTH": "80", "MANPAGER": "cat"})


def options(*command):
    return set(re.findall(r"^  (?:-\w, )?(--(?!help)[\w-]+)", output(*command, "--help"), re.MULTILINE))


def test_desktop_file():
    assert output("desktop-file-validate", f"{APP_ID}.desktop") == ""


def test_appstream():
    """Kinelab has no home page, which later validators ask for."""
    report = output("sh", "-c", f"appstreamcli validate --no-net --no-color {APP_ID}.metainfo.xml; echo status $?")
    faults = re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)
    assert faults == ["url-homepage-missing"] or report.endswith("status 0\n"), report


def test_schema():
    assert output("glib-compile-schemas", "--strict", "--dry-run", DATA) == ""


def test_decks_open_in_kinelab():
    desktop = configparser.ConfigParser(interpolation=None)
    desktop.read(f"{APP_ID}.desktop", encoding="utf-8")
    media_type = ElementTree.parse(f"{APP_ID}.metainfo.xml").findtext("provides/mediatype")
    assert desktop["Desktop Entry"]["MimeType"] == f"{media_type};"
    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime/packages")
        packages.mkdir(parents=True)
        shutil.copy(DATA / "decks" / f"{APP_ID}.xml", packages)
        env = {**os.environ, "XDG_DATA_HOME": folder}
        assert output("update-mime-database", packages.parent, env=env) == ""
        assert media_type in output("gio", "info", "-a", "standard::content-type", DATA / "decks/rope.kinelab", env=env)


def test_manual_pages_have_no_warnings():
    for name in ("kinelab", "kinelab-cli"):
        page = manual(name)
        assert page.startswith(f"{name.upper()}(1)") and not re.search(r"warning|@[A-Z]+@", page), page


def test_manual_pages_name_every_option():
    commands = set(re.findall(r"^  kinelab-cli (\w+)", output(CLI, "--help"), re.MULTILINE))
    assert {"solve", "list"} <= commands
    for name, wanted in (("kinelab", options(os.environ["KL_TEST_APP"]) | {"projectile"}),
                         ("kinelab-cli", commands.union(*(options(CLI, command) for command in commands)))):
        assert not wanted - set(re.findall(r"[\w-]+", manual(name)))


run_tests(globals())
