"""What `mark` and `worksheet --key` write, read back with Python's csv. Expected numbers are closed forms."""

import csv
import io
import json
from pathlib import Path

from commands import cli, run_in_new_folders
from readers import HOMEWORK

MARK = "mark answers.csv --deck week.kinelab -o marks.csv"


def read_table(path, separator=",", encoding="utf-8"):
    with open(path, encoding=encoding, newline="") as file:
        return list(csv.reader(file, delimiter=separator))


def set_homework():
    """Gives the codes of stop, walk, both, top and graph, and the right choice's letter."""
    Path("week.kinelab").write_text(HOMEWORK, "utf-8")
    cli("worksheet week.kinelab --no-figures -o week.pdf --key key.csv")
    rows = read_table("key.csv")[1:]
    return *dict.fromkeys(row[2] for row in rows), rows[4][5]


def mark(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    Path("answers.csv").write_text(text.getvalue(), "utf-8", newline="")
    cli(MARK)
    return read_table("marks.csv", separator)


def check(cases):
    """Each case is a code, a part, an answer, the verdict, and a piece of the mistakes."""
    rows = mark([("code", "part", "answer"), *(case[:3] for case in cases)])[1:]
    assert len(rows) == len(cases)
    faults = [row for row, case in zip(rows, cases) if row[3] != case[3] or case[4] not in row[4]]
    assert not faults, faults


def test_key():
    stop, walk, both, top, graph, letter = set_homework()
    rows = read_table("key.csv")
    assert rows[:6] == [["variant", "number", "code", "part", "label", "answer", "unit"],
                        ["1", "1", stop, "1", "Distance", "25", "m"], ["1", "2", walk, "1", "Your answer", "1.5", "km"],
                        ["1", "3", both, "1", "Final speed", "14", "m/s"], ["1", "3", both, "2", "Distance", "32", "m"],
                        ["1", "4", top, "1", "9.8 m/s², downwards", letter, ""]]
    assert rows[6][2] == graph and rows[6][5] == "" and len(rows) == 7


def test_the_key_of_each_lesson_is_marked_right():
    for lesson in ("units", "kinematics", "projectile", "integrators", "rope", "incline"):
        listed = json.loads(cli(f"list {lesson} --json", output="stdout"))["exercises"]
        names = [each["name"] for each in listed if each["task"] in ("calculate", "choose")]
        cli(f"worksheet {lesson} --only {','.join(names)} --no-figures -o a.pdf --key key.csv")
        cli("mark key.csv -o marks.csv")
        rows = read_table("marks.csv")[1:]
        assert {row[7] for row in rows} == {"correct"} and int(rows[-1][1]) == len(names), lesson


def test_answers_as_students_type_them():
    stop, walk, both, top, graph, letter = set_homework()
    right = ("25", "25 m", "25m", " 25.0 metres ", "25,0", "25,1 m", "2.5e1", "2.5 × 10^1 m", "82 ft", "0.025 km",
             "d = 25 m", "dx=25", "Answer: 25 m.", "≈ 25", "About 25 m", "=400/16", "'25",
             "dx = 20^2/(2*8) = 25 m", "25 m (2 s.f.)",
             "0 = 20^2 - 2*8*dx\ndx = 25", "25\u00a0m", "+25")
    check([*((stop, "", answer, "correct", "") for answer in right),
           (stop, "", "26", "close", ""), (stop, "", "50 m", "wrong", "missing-half"),
           (stop, "", "-25", "wrong", "sign"),
           (stop, "", "x = 50", "wrong", "missing-half"), (stop, "", "25 s", "wrong", "wrong-dimension"),
           (stop, "", "7", "wrong", "trap-1"), (stop, "", "", "unreadable", "missing"),
           (stop, "", "no idea", "unreadable", ""), (stop, "", "50 or 25", "unreadable", "more than one"),
           (stop, "", "1" * 5000, "unreadable", "4096"), (stop, "2", "25", "unreadable", "only one part"),
           (walk, "", "1,500", "correct", ""), (walk, "", "1,500 m", "correct", ""),
           (walk, "", "1.500 m", "correct", ""),
           (walk, "", "1 500 m", "correct", ""), (walk, "", "1500", "wrong", "unit-not-converted"),
           (graph, "", "a line", "unreadable", "drawing")])


def test_parts_choices_and_codes():
    stop, walk, both, top, graph, letter = set_homework()
    other = "B" if letter == "A" else "A"
    mistyped = stop[:-1] + ("1" if stop[-1] == "0" else "0")
    check([*((both, part, "32", "correct", "") for part in ("2", "2.0", "b", "(B)", "Part 2", "distance")),
           (both, "1", "14", "correct", ""), (both, "1", "32", "wrong", ""), (both, "", "14", "unreadable", "1 to 2"),
           (both, "3", "14", "unreadable", "1 to 2"),
           *((top, "", answer, "correct", "") for answer in (letter, letter.lower(), f"({letter})", f"Option {letter}",
                                                             "9,8 m/s^2 downwards", f"{letter}) 9.8 m/s², downwards")),
           (top, "", f"{letter} because gravity still acts", "correct", ""),
           (top, "", other, "wrong", ""), (top, "", "zero", "wrong", ""), (top, "", "Z", "unreadable", "A to C"),
           (top, "", f"{other}) 9.8 m/s², downwards", "unreadable", "none of the choices"),
           *((code, "", "25", "correct", "") for code in (stop.lower(), stop.replace("-", ""), " ".join(stop),
                                                          f"Code {stop}", f'="{stop}"')),
           (mistyped, "", "25", "unreadable", "mistake"), ("", "", "25", "unreadable", "missing"),
           ("1.2345E+71", "", "25", "unreadable", "spreadsheet")])


def test_forms_of_the_file():
    stop = set_homework()[0]
    for separator, start, end, encoding in ((",", "", "\n", "utf-8"), (";", "sep=;\r\n", "\r\n", "utf-8-sig"),
                                            ("\t", "", "\r\n", "utf-16"), (";", "", "\r", "cp1252")):
        rows = [["Week 3: code and answer"], [], ["Name", " CODE", "Answer:", "Note"],
                ["Zoë", stop, '"25,0"', '"a\nb"'],
                ["", "", "", ""], ["Ben", stop, "50"], ["Cy", stop, '"25'], ["Di", stop, "25", "x", "extra"]]
        Path("answers.csv").write_bytes((start + end.join(map(separator.join, rows))).encode(encoding))
        cli(MARK)
        marks = read_table("marks.csv", separator, "utf-8-sig")[bool(start):]
        assert [row[:6] for row in marks] == [
            rows[0], [], ["Name", "CODE", "Answer:", "Note", "", "verdict"],
            ["Zoë", stop, "25,0", "a\nb", "", "correct"],
            rows[4], ["Ben", stop, "50", "", "", "wrong"], ["Cy", stop, "25", "", "", "correct"],
            [*rows[7], "correct"]], marks
        assert marks[2][6:] == ["mistakes", "expected"] and marks[5][7] == "25 m"
        assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf") == (encoding != "utf-8")


def test_headings_of_a_form_and_a_column_of_units():
    stop = set_homework()[0]
    rows = mark([("Postal code", "Code", "Your answer (with its unit)", "Unit"), ("1", stop, "82", "ft"),
                 ("2", stop, "25 m", "m"), ("3", stop, "25", "ft"), ("4", stop, "25", "Motion"),
                 ("5", stop, "25", "3")])
    assert [row[4] for row in rows] == ["verdict", "correct", "correct", "wrong", "correct", "correct"]
    assert mark([("Código", "Respuesta"), (stop, "25")], ";")[1][2] == "correct"


def test_headings_that_share_a_word():
    stop = set_homework()[0]
    for first, second in (("Student code", "Exercise code"), ("Code", "Task code"), ("Code", "Code")):
        assert mark([(first, second, "Answer"), ("S1", stop, "25"), ("S2", stop, "25")])[2][3] == "correct"
    assert mark([("Code", "Correct answer", "Student answer"), (stop, "25", "50")])[1][3] == "wrong"
    Path("answers.csv").write_text(f"Code 1,Code 2,Answer\n{stop},{stop},25\n")
    assert "several headings" in cli(MARK, 2)


def test_a_note_gives_the_reading_that_was_marked():
    set_homework()
    assert mark([("code", "answer"), ("8YGS-GA79", "16,000 tablets")])[1][2] == "correct"
    assert "16.000" not in cli(MARK)


def test_a_decimal_comma_that_was_not_quoted():
    walk = set_homework()[1]
    Path("answers.csv").write_text(f"answer,code,try\n1,5,{walk},2\n1,{walk},5\n1,5 km,{walk},\n")
    assert "2 answers were cut" in cli(MARK)
    assert [row[:4] for row in read_table("marks.csv")[1:]] == [
        ["1,5", walk, "2", "correct"], ["1", walk, "5", "wrong"], ["1,5 km", walk, "", "correct"]]


def test_the_other_answers_settle_thousands():
    walk = set_homework()[1]
    for other, answer, verdict, note in (("1.5", "1,500 m", "correct", ""), ("1.5", "1,500", "unreadable", ""),
                                         ("1,5", "1,500", "correct", ""), ("1,5", "1,500 m", "unreadable", ""),
                                         ("2", "1,500", "correct", "“1.500”"), ("1,5", "1.500", "correct", ""),
                                         ("1,5", "1.500 m", "correct", "“1500 m”"), ("1.5", "3,000", "wrong", ""),
                                         ("1.500,0 m", "1.500", "unreadable", "")):
        assert mark([("code", "answer"), (walk, other), (walk, answer)], ";")[2][2] == verdict, (other, answer)
        said = cli(MARK)
        assert note in said and bool(said) == bool(note), (other, answer, said)


def test_formulas_stay_text_and_marks_can_be_marked_again():
    stop = set_homework()[0]
    cells = ("=1+1", "+A1", "-2+3", "@SUM(A1)", "-25 m", "-25", "+2.5e-3", "-2,5", "a=b")
    rows = mark([("=title",), ("code", "answer", "verdict", "@note"), *((stop, cell, "mine", cell) for cell in cells)])
    assert rows[:2] == [["'=title"], ["code", "answer", "verdict", "'@note", "verdict", "mistakes", "expected"]]
    assert [row[1:4] for row in rows[2:]] == [["'" * (i < 5) + cell, "mine", "'" * (i < 5) + cell]
                                              for i, cell in enumerate(cells)]
    assert mark(rows) == rows


def test_the_commonest_slip_comes_first():
    stop = set_homework()[0]
    mark([("code", "answer"), *((stop, answer) for answer in ("-25", "7", "7", "25", "7", "-25", "?"))])
    assert cli(MARK, output="stdout").splitlines()[:3] == ["stop: 1 correct, 5 wrong, 1 unreadable",
                                                           "  3 × Seven is <not> a guess.", "  2 × Check the sign"]


def test_bad_files_leave_the_old_marks():
    stop = set_homework()[0]
    Path("marks.csv").write_text("old")
    for text, cause in (("", "“code” and “answer”"), ("name,answer\na,1\n", "“code” and “answer”"),
                        ("code,Answer 1,Answer 2\n", "several headings"), ("code,answer\n\0", "not plain text"),
                        ("code,answer\n" + "," * 500, "500 columns"), ("code,answer\n" + "a,1\n" * 100001, "100,000")):
        Path("answers.csv").write_text(text)
        assert cause in cli(MARK, 2), cause
    Path("answers.csv").write_text(f"code,answer\n{stop},25\n")
    for arguments, cause in (("answers.csv", "-o"), ("answers.csv -o ./answers.csv", "of their own"),
                             ("a.xlsx -o marks.csv", "as CSV"),
                             ("answers.csv --deck lost.kinelab -o marks.csv", "lost")):
        assert cause in cli(f"mark {arguments}", 2), cause
    assert Path("marks.csv").read_text() == "old"
    cli("mark answers.csv -o marks.csv")
    assert read_table("marks.csv")[1][2] == "unreadable" and "deck" in read_table("marks.csv")[1][3]


run_in_new_folders(globals())
