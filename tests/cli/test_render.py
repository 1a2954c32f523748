"""What `render` and `worksheet` write, with no display. Expected numbers are closed forms."""

import math
import os
import re
from pathlib import Path

from commands import cli, run_in_new_folders
from readers import DECK, TITLE, csv_rows, pdf_info, pdf_pixels, pdf_text, png_pixels, png_size, svg_value

LESSONS = ["units", "kinematics", "projectile", "integrators", "rope", "incline"]
THROW = "render projectile v0=20 angle=30"
SOURCE = Path(__file__).resolve().parents[2]
CODE = r"Code (\w{4}-\w{4})"


def test_png_has_the_ball_half_way_at_the_top():
    cli(f"{THROW} --at '10/9.8' --part scene --size 800x500 -o a.png")
    data = Path("a.png").read_bytes()
    assert png_size(data) == (800, 500)
    pixels = png_pixels(data)
    colour = {(i // 3 % 800, i // 2400): pixels[i:i + 3] for i in range(0, len(pixels), 3)}
    path = [at for at, (r, g, b) in colour.items() if b > 190 and r < 70]
    ball = [at for at, (r, g, b) in colour.items() if r > 200 and g < 160 and b < 100]
    x, y = (sum(values) / len(ball) for values in zip(*ball))
    landing = max(path)[0] - 4, max(path)[1]
    # From the top to the landing, a parabola drops tan(θ)/2 for each unit that it goes on.
    assert abs((landing[1] - y) / (landing[0] - x) - math.tan(math.radians(30)) / 2) < 0.015


def test_graphs_are_chosen_by_name():
    def titles(options):
        cli(f"render integrators {options} -o a.pdf")
        return set(re.findall(r"Position|Velocity(?! Verlet)|Energy|Phase plot", pdf_text("a.pdf")))

    assert titles("") == {"Position", "Energy"}
    assert titles("--graphs phase,energy") == {"Phase plot", "Energy"}
    assert titles("--graphs none") == set()
    assert titles("--enlarge velocity") == titles("--part velocity") == {"Velocity"}
    assert titles("--graphs none --part graph2") == {"Energy"}
    assert "--graphs: This scene has no graph “speed”. It has: position, energy," in cli(
        "render integrators --graphs speed -o a.png", status=2)
    assert "no graphs" in cli("render units --enlarge energy -o a.png", status=2)


def test_pdf_is_the_same_picture_with_its_numbers_as_text():
    for suffix in "png", "pdf":
        cli(f"{THROW} --size 640x400 -o a.{suffix}")
    text = pdf_text("a.pdf")
    assert f"range {400 * math.sin(math.radians(60)) / 9.8:.1f} m" in text and f"top {100 / 19.6:.2f} m" in text
    assert pdf_info("a.pdf")["Page size"].startswith("640 x 400") and pdf_info("a.pdf")["Pages"] == "1"
    pairs = list(zip(png_pixels(Path("a.png").read_bytes()), pdf_pixels("a.pdf")))
    assert len(pairs) == 640 * 400 * 3 and sum(abs(a - b) for a, b in pairs) / len(pairs) < 4


def test_every_lesson_in_every_format():
    for lesson in LESSONS:
        for suffix in "png", "svg", "pdf":
            assert cli(f"render {lesson} -o a.{suffix}") == ""
        assert png_size(Path("a.png").read_bytes()) == (1920, 1080)
        assert (svg_value("a.svg", "/*/@width"), svg_value("a.svg", "/*/@height")) == ("1920px", "1080px")
        assert svg_value("a.svg", "/*/*[local-name()='title']").startswith(lesson.title())
        assert int(svg_value("a.svg", "count(//*[local-name()='path'])")) > 30
        assert len(pdf_text("a.pdf").split()) > 10


def test_parts():
    def words(options):
        cli(f"{THROW} {options} -o a.pdf")
        return pdf_text("a.pdf")

    assert "range" in words("--part scene") and "Height (m)" not in words("--part scene")
    assert "Velocity (m/s)" in words("--part graph2") and not re.search("range|Height", words("--part graph2"))
    assert all(part in words("--part working") for part in ("20 m/s", f"{20 / 9.8:.2f} s", "35.3 m"))
    assert f"range {35.348 / 0.3048:.0f} ft" in words("--us-units")
    assert not re.search(r"35\.3|5\.10|2\.04", words("--hide-results"))


def test_odd_sizes():
    for size in (1, 1), (16384, 3), (3, 16384), (200, 900):
        cli("render incline --size {}x{} -o a.png".format(*size))
        assert png_size(Path("a.png").read_bytes()) == size


def test_csv():
    cli(f"{THROW} -o a.csv")
    cli(f"{THROW} --decimal-comma -o b.csv")
    plain, continental = Path("a.csv").read_text(), Path("b.csv").read_text()
    rows = csv_rows(plain)
    for row in rows:
        t = float(row["t (s)"])
        assert abs(float(row["y (m)"]) - (10 * t - 4.9 * t * t)) < 1e-9
    assert len(rows) > 400 and abs(float(rows[-1]["t (s)"]) - 20 / 9.8) < 1e-9
    assert csv_rows(continental, ";") == [{key: cell.replace(".", ",") for key, cell in row.items()} for row in rows]
    cli("render kinematics v0=3.048 --us-units -o a.csv")
    assert float(csv_rows(Path("a.csv").read_text())[0]["v (ft/s)"]) == 10


def test_refusals_leave_the_old_file_whole():
    for name in "old.png", "old.pdf":
        Path(name).write_text("old")
    for arguments, cause in [
        ("render projectile --size 16385x10 -o old.png", "16,384"),
        ("render projectile --size 0x10 -o old.png", "16,384"),
        ("render projectile --size big -o old.png", "1920x1080"),
        ("render projectile --at -1 -o old.png", "--at"),
        ("render rope --at 1e9 -o old.png", "10⁶ steps"),
        ("render projectile v0=3kg -o old.png", "v0"),
        ("render projectile v0=1 v0=2 -o old.png", "twice"),
        ("render projectile speed=3 -o old.png", "not a parameter"),
        ("render projectile --part graph9 -o old.png", "graph2 (Velocity)"),
        ("render projectile -o old.jpg", ".png, .svg"),
        ("render projectile -o nowhere/a.png", "No such file"),
        ("worksheet rope --count 0 -o old.pdf", "--count"),
        ("worksheet rope --count 20 --variants 501 -o old.pdf", "10,000"),
        ("worksheet rope --paper a3 -o old.pdf", "letter"),
        ("worksheet rope -o old.pdf --key ./old.pdf", "of its own"),
        ("worksheet rope -o old.pdf --key nowhere/key.pdf", "No such file"),
        ("worksheet ropes -o old.pdf", "not a lesson"),
        ("worksheet lost.kinelab -o old.pdf", "lost.kinelab"),
    ]:
        assert cause in cli(arguments, 2), arguments
    assert "too large" in cli("render projectile -o old.png", 2, limit=2000)
    assert "too large" in cli("worksheet kinematics --count 1 -o old.pdf", 2, limit=2000)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.png": "old", "old.pdf": "old"}


def test_worksheet_of_every_lesson():
    for lesson in LESSONS:
        cli(f"worksheet {lesson} --count 4 --variants 2 -o a.pdf --key key.pdf")
        codes = re.findall(CODE, pdf_text("a.pdf"))
        assert len(set(codes)) == 8 and re.findall(CODE, pdf_text("key.pdf")) == codes
        assert [code[:4] for code in codes[:4]] == [code[:4] for code in codes[4:]]
        assert "(A4)" in pdf_info("a.pdf")["Page size"]


def test_same_seed_same_bytes():
    for name, options in ("a", "--seed 7 --key key.pdf"), ("b", "--seed 7"), ("c", "--seed 8"):
        cli(f"worksheet incline --count 3 --paper letter {options} -o {name}.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert "CreationDate" not in pdf_info("a.pdf") and "(letter)" in pdf_info("a.pdf")["Page size"]
    assert re.findall(CODE, pdf_text("a.pdf")) != re.findall(CODE, pdf_text("c.pdf"))


def test_seed_gives_the_released_exercises_their_numbers():
    """Numbers are drawn so that slips show, so a change to a model's equations can move them."""
    released = ("split combine mid-flight hang-time fountain frog marble stunt shot-put cliff hose sprinkler "
                "free-throw skydiver two-coins at-the-peak thirty-sixty up-and-down").split()
    library = (SOURCE / "data/exercises/projectile.ini").read_text("utf-8")
    groups = dict(re.findall(r"(?ms)^\[Exercise (.*?)\]\n(.*?)(?=^\[|\Z)", library))
    Path("released.kinelab").write_text("[Kinelab Deck]\nVersion=1\n" + "".join(
        f"[Exercise {name}]\nLesson=projectile\n{groups[name]}" for name in released), "utf-8")
    cli("worksheet released.kinelab --count 24 --seed 3 --no-figures -o a.pdf")
    assert {"97RZ-8CKY", "WJ49-GBBW"} <= set(re.findall(CODE, pdf_text("a.pdf")))


def test_deck_key_is_right_and_words_stay_text():
    Path("own.kinelab").write_text(DECK, "utf-8")
    cli("worksheet own.kinelab --variants 12 -o a.pdf --key key.pdf")
    sheets, keys = (pdf_text(name).split("\f")[:-1] for name in ("a.pdf", "key.pdf"))
    assert pdf_info("a.pdf")["Title"] == TITLE and len(sheets) == len(keys) == 12
    drawn = set()
    for sheet, key in zip(sheets, keys):
        assert all(part in sheet for part in ('=1+1 <b>& "a" (b\\', "<i>cart</i> &amp;", "Distance <u>"))
        speeds, rates = (re.findall(rf"([\d.]+) m/s{power}(?![²^])", sheet) for power in ("", "²"))
        assert len(speeds) == len(rates) == 2, "the text and the figure have each given once"
        (u,), (b,) = ({float(number) for number in numbers} for numbers in (speeds, rates))
        assert "= ?" in sheet
        answer = re.search(r"Distance <u> +([\d.]+) m", key)[1]
        assert math.isclose(float(answer), u * u / (2 * b), rel_tol=0.006) and "=" in key.split(answer, 1)[1]
        assert not re.search(r"\d m\b(?!/)", sheet), "the figure shows no measure"
        drawn.add((u, b))
    assert len(drawn) == 12


def test_long_words_run_over_pages():
    Path("own.kinelab").write_text(DECK.replace("How far", "Read on.\\n" * 150 + "How far"), "utf-8")
    cli("worksheet own.kinelab --title 'x) \\ (' -o a.pdf")
    assert pdf_text("a.pdf").count("Read on.") == 150 and pdf_info("a.pdf")["Title"] == "x) \\ ("


def test_noncharacters_do_not_spoil_a_pdf():
    Path("own.kinelab").write_text(DECK.replace("How far", "How\ufffe\ufdd0\U0001ffff far"), "utf-8")
    cli("worksheet own.kinelab --title a\uffffb -o a.pdf")
    assert "How" in pdf_text("a.pdf") and pdf_info("a.pdf")["Title"] == "a\ufffdb"


def test_file_names_are_taken_as_they_are():
    latin = os.fsdecode(b"caf\xe9")
    Path(latin + ".kinelab").write_text(DECK, "utf-8")
    Path(latin + ".sheet").write_text("x = 1 m")
    cli(f"run {latin}.sheet")
    cli(f"worksheet {latin}.kinelab -o -a.pdf --key -key.pdf --title '-5 points'")
    cli(THROW + " -o -a.png")
    assert {"-a.pdf", "-key.pdf", "-a.png"} < set(os.listdir()) and pdf_info("./-a.pdf")["Title"] == "-5 points"


run_in_new_folders(globals())
