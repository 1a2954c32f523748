"""A deck as PDF slides, read back by Poppler."""

import os
import subprocess
import tempfile
from pathlib import Path

from driver import run_tests
from readers import output, pdf_info, pdf_text

CLI = os.environ["KL_TEST_CLI"]
DECK = """[Kinelab Deck]
Version=2
[Slide]
Title=<b>Free</b> fall at $g$
[Slide]
Question=At the top, what is the acceleration?
Choice1=Zero
Choice2=Downward
Right=B
Reason=Gravity still pulls.
Notes=Only for me
Timer=30 s
Predict.Scene=1.5 s
Stop=1.5 s
Lesson=kinematics
Scene.scene=free-fall
Scene.y0=0
Scene.v0=14.7
"""


def test_a_page_for_each_beat():
    with tempfile.TemporaryDirectory() as folder:
        deck, pdf = Path(folder) / "a.kinelab", Path(folder) / "a.pdf"
        deck.write_text(DECK)
        output(CLI, "slides", deck, "-o", pdf, "--shape", "4:3")
        assert pdf_info(pdf)["Page size"] == "720 x 540 pts"
        title, *asking, run, answer = pdf_text(pdf).split("\f")[:-1]
        assert "<b>Free</b> fall at g" in title
        for page, prompt in zip(asking, ["0:30", "0:30", "First vote", "Second vote"], strict=True):
            assert prompt in page and "Downward" in page
            assert not any(word in page for word in ["9.8", "m/s", "pulls", "answer"])
        assert "9.80 m/s²" in run
        assert "The answer is B" in answer and "Gravity still pulls." in answer
        assert "Only for me" not in pdf_text(pdf)


def test_refusals():
    with tempfile.TemporaryDirectory() as folder:
        empty, pdf = Path(folder) / "empty.kinelab", Path(folder) / "a.pdf"
        empty.write_text("[Kinelab Deck]\nVersion=1\n")
        for arguments, status, cause in [([empty, "-o", pdf], 3, "no slides"), (["-o", pdf], 2, "One deck"),
                                         ([empty, "-o", "a.png"], 2, ".pdf"),
                                         ([empty, "-o", pdf, "--shape", "1:1"], 2, "4:3"),
                                         ([Path(folder) / "gone.kinelab", "-o", pdf], 2, "gone.kinelab")]:
            done = subprocess.run([CLI, "slides", *arguments], capture_output=True, text=True, check=False)
            assert (done.returncode, cause in done.stderr, pdf.exists()) == (status, True, False), done.stderr


run_tests(globals())
