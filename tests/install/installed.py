"""An installed Kinelab, under KL_TEST_PREFIX. KL_TEST_PACKAGE names the package that it came from, if any.

build-aux/check-install runs a copy of this after deleting the source. Expected numbers are closed forms.
"""

import csv
import gettext
import json
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

from driver import APP_ID, Window, run_tests
from shell import complete, output

PREFIX = Path(os.environ["KL_TEST_PREFIX"])
PACKAGE = os.environ["KL_TEST_PACKAGE"]
SHARE = PREFIX / "share"
CLI = PREFIX / "bin/kinelab-cli"
os.environ["KL_TEST_APP"] = str(PREFIX / "bin/kinelab")
# What docs/install.md asks for. The programs themselves must work without it.
DESKTOP = {"PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "XDG_DATA_DIRS": f"{SHARE}:/usr/share"}


def lessons():
    names = [lesson["name"] for lesson in json.loads(output(CLI, "list", "--json"))["lessons"]]
    assert len(names) >= 6
    return names


def test_files():
    for name in (f"applications/{APP_ID}.desktop", f"metainfo/{APP_ID}.metainfo.xml", f"mime/packages/{APP_ID}.xml",
                 f"icons/hicolor/scalable/apps/{APP_ID}.svg", f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"):
        assert (SHARE / name).is_file(), name
    for name in ("kinelab", "kinelab-cli"):
        assert list(SHARE.glob(f"man/man1/{name}.1*")), name


def test_private_library():
    for program in (CLI, os.environ["KL_TEST_APP"]):
        found = re.search(r"libkinelab-physics.so => (.*) \(", output("ldd", program))
        assert Path(found[1]).resolve().is_relative_to(PREFIX.resolve())
    assert not re.search("libgtk|libarchive|libcsv", output("ldd", CLI))


def test_a_missing_module_is_named():
    env = {**os.environ, "LD_LIBRARY_PATH": str(next(PREFIX.glob("lib*/**/kinelab/libkinelab-physics.so")).parent)}
    alone = Path(shutil.copy(CLI, ".")).absolute()
    assert output(alone, "convert", "1 in", "cm", env=env) == "2.54 cm\n"
    Path("answers.csv").write_text("code,answer\n")
    done = subprocess.run([alone, "mark", "answers.csv", "-o", "marks.csv"],
                          env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and "not fully installed" in done.stderr and "libkinelab-formats.so" in done.stderr


def test_schema_is_compiled():
    assert output("gsettings", "--schemadir", SHARE / "glib-2.0/schemas", "get", APP_ID, "units") == "'si'\n"


def test_translations():
    for language in os.environ["KL_TEST_LANGUAGES"].split():
        heading = gettext.translation("kinelab", SHARE / "locale", [language]).gettext("Commands:")
        locales = Path("locales").absolute()
        locales.mkdir(exist_ok=True)
        # LANGUAGE counts only outside the C locale.
        output("localedef", "-i", "en_US", "-f", "UTF-8", locales / "en_US.UTF-8")
        env = {**os.environ, "LOCPATH": str(locales), "LC_ALL": "en_US.UTF-8", "LANGUAGE": language}
        assert heading != "Commands:" and heading in output(CLI, "--help", env=env)


def test_completion_loads_on_demand():
    assert complete(["kinelab --lesson ro", "kinelab-cli solve pul"], "source /usr/share/bash-completion/bash_completion",
                    ".", DESKTOP) == ["kinelab --lesson rope ", "kinelab-cli solve pulley "]


def test_a_deck_belongs_to_kinelab():
    env = {**os.environ, **DESKTOP}
    Path("week 1.kinelab").write_text("[Kinelab Deck]\nVersion=1\n")
    media_type = output("gio", "info", "-a", "standard::content-type", "week 1.kinelab", env=env).split()[-1]
    assert "kinelab" in media_type
    assert output("gio", "mime", media_type, env=env).splitlines()[0].endswith(f"{APP_ID}.desktop")


def test_every_lesson_computes():
    assert output(CLI, "convert", "24 mi", "km") == "38.624256 km\n"
    for arguments, column, expected in (
        ("kinematics v0=12 a=-3 --until 6", "x (m)", 18),
        ("projectile v0=14 angle=45", "x (m)", 20),
        ("integrators system=spring k=1 x0=1 --method rk4 --until 2", "x (m)", math.cos(2)),
        ("rope L=1 m=5 k=490 angle=0 damping=10 --until 8", "y (m)", -1.1),
        ("incline angle=30 mu_k=0 --until 2", "x (m)", -9.8),
    ):
        rows = list(csv.DictReader(output(CLI, "simulate", *arguments.split()).splitlines()))
        assert math.isclose(float(rows[-1][column]), expected, rel_tol=1e-5), (arguments, rows[-1])


def test_every_lesson_draws_and_prints():
    for lesson in lessons():
        output(CLI, "render", lesson, "--size", "800x600", "-o", f"{lesson}.png")
        assert Path(f"{lesson}.png").read_bytes().startswith(b"\x89PNG")
        output(CLI, "worksheet", lesson, "--count", "1", "--title", "Week one", "-o", f"{lesson}.pdf")
        assert "Week one" in output("pdftotext", f"{lesson}.pdf", "-")
    output(CLI, "worksheet", "rope", "--count", "1", "-o", "quiz.zip", "--key", "key.csv")
    assert "1 correct" in output(CLI, "mark", "key.csv", "-o", "marks.csv")


def test_every_lesson_in_the_window():
    with Window() as window:
        for lesson, fields, expected in (
            ("units", {"Quantity": "24 mi", "Target unit": "km"}, "38.624256 km"),
            ("kinematics", {"Start velocity": "0", "Acceleration": "4", "Time": "2.5"}, "12.5 m"),
            ("projectile", {"Launch speed": "14", "Angle": "45", "Launch height": "0"}, "20.0 m"),
            ("integrators", {}, "Forward Euler error"),
            ("rope", {"Mass": "5", "Stiffness": "490", "Release angle": "0", "Damping": "10"}, "Stretch: 0.100 m"),
            ("incline", {"Slope angle": "28"}, "Friction: 9.20 N"),
        ):
            window.activate("lesson", f"'{lesson}'")
            for name, text in fields.items():
                window.paste(name, text)
            window.expect(window.texts, expected)


if PACKAGE:

    def test_package_depends_on_its_libraries():
        """This machine has every library anyway, so running the programs cannot show a missing dependency."""
        depends = set(re.findall(r"(?:^|[,|] )([^\s,]+)", output("dpkg-query", "-Wf", "${Depends}", PACKAGE)))
        for program in (CLI, os.environ["KL_TEST_APP"], *PREFIX.glob("lib/*/kinelab/*.so")):
            for library in re.findall(r"NEEDED +(?!libkinelab)(\S+)", output("objdump", "-p", program)):
                owners = set(re.findall(r"^[^:]+", output("dpkg-query", "--search", f"*/{library}"), re.MULTILINE))
                assert owners & depends, (library, owners, depends)


run_tests(globals())
