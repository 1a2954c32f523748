"""Moodle XML and QTI packages, read back with Python's xml and zipfile. Expected numbers are closed forms."""

import base64
import csv
import html
import itertools
import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from commands import cli, run_in_new_folders
from readers import DECK, HOMEWORK, png_size


def export_homework(name):
    Path("week.kinelab").write_text(HOMEWORK, "utf-8")
    assert "left out: graph." in cli(f"worksheet week.kinelab --variants 2 -o {name} --key key.csv")
    return list(csv.DictReader(Path("key.csv").read_text("utf-8").splitlines()))


def read_categories(path):
    categories = {}
    for question in ElementTree.parse(path).getroot():
        if question.get("type") == "category":
            questions = categories[question.findtext("category/text")] = []
        else:
            questions.append(question)
    return categories


def read_boxes(question):
    """For each number that is asked, its answers as (value, tolerance, is_right, feedback)."""
    if question.get("type") == "numerical":
        return [[(float(answer.findtext("text")), float(answer.findtext("tolerance")), answer.get("fraction") == "100",
                  answer.findtext("feedback/text")) for answer in question.iter("answer")]]
    boxes = re.findall(r"\{1:NUMERICAL:([^}]*)\}", question.findtext("questiontext/text"))
    answers = ([re.fullmatch(r"(=|%0%)([^:]+):([^#]+)#(.*)", each).groups() for each in box.split("~")]
               for box in boxes)
    return [[(float(value), float(reach), mark == "=", html.unescape(words)) for mark, value, reach, words in box]
            for box in answers]


def grade(box, number):
    return next(((is_right, html.unescape(words)) for value, reach, is_right, words in box
                 if abs(number - value) <= reach + 1e-12), (False, ""))


def test_moodle():
    key = export_homework("quiz.xml")
    categories = read_categories("quiz.xml")
    assert list(categories) == [f"$course$/top/Week 3//4 ‹b›/{name}"
                                for name in ("01 stop", "02 walk", "03 both", "04 top")]
    assert [[question.get("type") for question in questions] for questions in categories.values()] == [
        [kind] * 2 for kind in ("numerical", "numerical", "cloze", "multichoice")]
    stop, walk, both, top = (questions[0] for questions in categories.values())

    text = stop.findtext("questiontext/text")
    assert "<i>" not in text and "{" not in text and "A <i>cart</i> & {1:NUMERICAL:=1} at 20" in html.unescape(text)
    picture = stop.find("questiontext/file")
    assert f'src="@@PLUGINFILE@@/{picture.get("name")}"' in text
    assert png_size(base64.b64decode(picture.text)) == (960, 600)
    assert key[0]["code"] in stop.findtext("name/text") and stop.findtext("hint/text") == "It ends at rest."
    box, = read_boxes(stop)
    assert [grade(box, number)[0] for number in (24.7, 24.8, 25, 25.2, 25.3)] == [False, True, True, True, False]
    for number, words in ((50, "½"), (-25, "sign"), (7, "Seven is <not> a guess."),
                          (250, "decimal point"), (26, "Close")):
        assert words in grade(box, number)[1] and not grade(box, number)[0], number

    box, = read_boxes(walk)
    assert grade(box, 1.5)[0] and "Unit not converted" in grade(box, 1500)[1]
    assert "in km:" in walk.findtext("questiontext/text") and walk.findtext("units/unit/unit_name") == "km"

    speed, distance = read_boxes(both)
    assert grade(speed, 14)[0] and grade(distance, 32)[0] and not grade(distance, 14)[0]
    assert grade(distance, 99)[1].endswith("Odd ~ signs } # <b> & all\\")

    choices = [(answer.get("fraction"), answer.findtext("feedback/text")) for answer in top.iter("answer")]
    assert choices["ABC".index(key[4]["answer"])] == ("100", "Gravity never stops.")
    assert sorted(fraction for fraction, _ in choices) == ["0", "0", "100"]


def test_variants_have_their_own_numbers():
    Path("own.kinelab").write_text(DECK, "utf-8")
    cli("worksheet own.kinelab --variants 20 --no-figures --title 'a\x01\uffffb' -o quiz.xml")
    questions, = read_categories("quiz.xml").values()
    numbers = [tuple(map(float, re.findall(r"([\d.]+)\sm/s", each.findtext("questiontext/text"))))
               for each in questions]
    assert len(set(numbers)) == 20 and "<file" not in Path("quiz.xml").read_text("utf-8")
    for question, (speed, slowing) in zip(questions, numbers):
        box, = read_boxes(question)
        assert all(grade(box, float(f"{speed ** 2 / 2 / slowing:.{figures}g}"))[0] for figures in (2, 3, 6))
        assert not grade(box, speed ** 2 / slowing)[0]


def as_typed(value, reach):
    """An answer with no range may be a rounding to two figures, which is right only if it is typed so."""
    return f"{value:.1e}" if float(f"{value:.1e}") == value and not reach else f"{value:.5e}"


def test_no_wrong_range_touches_another_and_mark_agrees():
    rows, graphs = [], 0
    for lesson in ("units", "kinematics", "projectile", "integrators", "rope", "incline"):
        names = [each["name"] for each in json.loads(cli(f"list {lesson} --json", output="stdout"))["exercises"]]
        cli(f"worksheet {lesson} --only {','.join(names)} --no-figures -o quiz.xml")
        for question, in read_categories("quiz.xml").values():
            graphs += question.find("questiontext/file") is not None
            code = re.search(r"\((.*)\)", question.findtext("name/text"))[1]
            for part, box in enumerate(read_boxes(question), 1):
                assert box[0][2] and len(box) > 3, code
                assert all(abs(a[0] - b[0]) > a[1] + b[1] or a[2] and b[2]
                           for a, b in itertools.combinations(box, 2)), code
                rows += [(code, part, as_typed(value, reach), is_right) for value, reach, is_right, _ in box]
    assert graphs > 0, "a graph to be read is part of its question"
    with open("answers.csv", "w", encoding="utf-8") as file:
        csv.writer(file).writerows([("code", "part", "answer", "is_right"), *rows])
    cli("mark answers.csv -o marks.csv")
    faults = [row for row in csv.DictReader(Path("marks.csv").read_text("utf-8").splitlines())
              if (row["verdict"] == "correct") != (row["is_right"] == "True")]
    assert not faults, faults


def holds(test, response):
    """A condition of QTI 1.2."""
    tag = test.tag.partition("}")[2]
    if tag in ("conditionvar", "and", "or"):
        return (any if tag == "or" else all)(holds(inner, response) for inner in test)
    return tag == "other" or {"varequal": float.__eq__, "vargte": float.__ge__,
                              "varlte": float.__le__}[tag](float(response), float(test.text))


def respond(item, response):
    feedback = {each.get("ident"): each.findtext(".//{*}mattext") for each in item.iterfind("{*}itemfeedback")}
    score, said = 0, ""
    for condition in item.iterfind(".//{*}respcondition"):
        if holds(condition.find("{*}conditionvar"), response):
            score = float(condition.findtext("{*}setvar", score))
            said += html.unescape(feedback[condition.find("{*}displayfeedback").get("linkrefid")])
            if condition.get("continue") == "No":
                break
    return score, said


def test_qti():
    key = export_homework("quiz.zip")
    with zipfile.ZipFile("quiz.zip") as package:
        files = {name: package.read(name) for name in package.namelist()}
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert {each.get("href") for each in manifest.iterfind(".//{*}file")} == set(files)
    quiz = ElementTree.fromstring(files[manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']").get("href")])
    groups = quiz.findall("{*}assessment/{*}section/{*}section")
    assert [group.get("title") for group in groups] == ["01 stop", "02 walk", "03 both (1)", "03 both (2)", "04 top"]
    assert all(group.findtext(".//{*}selection_number") == "1" and len(group.findall("{*}item")) == 2
               for group in groups)
    assert len({item.get("ident") for item in quiz.iterfind(".//{*}item")}) == 10
    stop, walk, speed, distance, top = (group.find("{*}item") for group in groups)

    assert png_size(files[re.search('src="(.*?)"', stop.findtext("{*}presentation//{*}mattext"))[1]]) == (960, 600)
    assert all(respond(*case)[0] == 100 for case in ((stop, 25.2), (walk, 1.5), (speed, 14), (distance, 32)))
    assert all(respond(*case)[0] == 0 for case in ((stop, 50), (stop, 26), (distance, 14)))
    assert "½" in respond(stop, 50)[1] and "Seven" not in respond(stop, 50)[1]
    # Canvas takes any range for a right answer, unless it is in an <or> with no <varequal>.
    for condition in stop.iterfind(".//{*}respcondition"):
        if condition.find("{*}setvar") is None and condition.find(".//{*}other") is None:
            assert condition.find("{*}conditionvar/{*}or") is not None and condition.find(".//{*}varequal") is None
    listed = respond(stop, 12345)[1]
    assert "<strong>7.00</strong>: A common slip<br>Seven" in listed and "50.0" in listed and "25.0<" not in listed

    labels = [label.get("ident") for label in top.iterfind(".//{*}response_label")]
    score, said = respond(top, labels.pop("ABC".index(key[4]["answer"])))
    assert score == 100 and "Gravity never stops." in said and [respond(top, label)[0] for label in labels] == [0, 0]

    first = Path("quiz.zip").read_bytes()
    export_homework("quiz.zip")
    assert Path("quiz.zip").read_bytes() == first


def test_picking_exercises():
    assert "picked from the others" in cli("worksheet incline --count 7 --no-figures -o quiz.xml")
    assert len(read_categories("quiz.xml")) == 7
    assert cli("worksheet kinematics --only 'Runway, braking,' --no-figures -o quiz.xml") == ""
    assert [name.split("/")[-1] for name in read_categories("quiz.xml")] == ["01 runway", "02 braking"]
    for options, cause in (("--only brake -o a.xml", "braking"), ("--only '' -o a.xml", "from 1 to"),
                           ("--only sketch-bus -o a.zip", "as a PDF"), ("--variants 334 -o a.zip", "2,000"),
                           ("-o a.txt", ".xml"), ("-o a.xml --key a.png", ".csv")):
        assert cause in cli(f"worksheet kinematics {options}", 2), cause
    assert [path.name for path in Path().iterdir()] == ["quiz.xml"]


run_in_new_folders(globals())
