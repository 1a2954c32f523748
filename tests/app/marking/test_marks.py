"""A week's homework in the real window: a quiz of picked exercises, its key, and the marks."""

import contextlib
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from dialogs import WindowWithDialogs, choose, save, wait_for_file
from driver import GTK_LEAKS, run_tests, xdotool
from readers import HOMEWORK, csv_rows


def open_file(window, path):
    """There is no window manager to give the chooser the keyboard."""
    window.find("Cancel")
    xdotool("search", "--sync", "--onlyvisible", "--name", "Open the Answers", "windowfocus", "--sync")
    window.keys("slash")
    field = window.wait(lambda: next((node.live for node in window.nodes() if node.getRoleName() == "text"
                                      and node.live.queryText().characterCount == 1), None), "the location field")
    field.queryEditableText().setTextContents(str(path))
    window.accept_file("Open")


def test_set_and_mark():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        deck, answers, marks = (Path(folder, name) for name in ("week.kinelab", "class.csv", "class-marks.csv"))
        deck.write_text(HOMEWORK, "utf-8")
        with WindowWithDialogs(str(deck), env=GTK_LEAKS) as window:
            window.activate("worksheet")
            choose(window, "Format", 1, "Moodle XML")
            window.expect(window.texts, "left out: graph.")
            choose(window, "Answer key", 2, "CSV table")
            window.picker("Pick the exercises yourself").queryAction().doAction(0)
            window.tab_to(window.find("stop", role="check box"))
            window.keys("space")
            window.expect(window.texts, "1 of 5")
            window.keys("Escape")
            window.wait(lambda: "Untick All" not in window.texts(), "the list to close")
            save(window)
            wait_for_file(window, Path("deck-quiz-key.csv"))
            assert [question.get("type") for question in ElementTree.parse("deck-quiz.xml").getroot()] == [
                "category", "numerical"]

            row, = csv_rows(Path("deck-quiz-key.csv").read_text("utf-8"))
            answers.write_text("Code;Answer\n" + "".join(f"{row['code']};{each}\n" for each in ("25,0 m", 7, 7, "?")))
            window.activate("mark")
            window.press("Open Answers…")
            open_file(window, answers)
            window.expect(window.texts, "1 correct, 2 wrong, 1 unreadable\n2 × Seven is <not> a guess.")
            window.press("Save Marks…")
            window.accept_file()
            window.expect(window.texts, "“class-marks.csv” was saved.")
        assert [row["verdict"] for row in csv_rows(marks.read_text("utf-8"), ";")] == [
            "correct", "wrong", "wrong", "unreadable"]


run_tests(globals())
