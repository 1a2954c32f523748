"""The Export and Worksheet dialogs in the real window."""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from dialogs import WindowWithDialogs, choose, save, wait_for_file
from driver import GTK_LEAKS, PATIENCE_S, run_tests
from readers import DECK, csv_rows, pdf_info, pdf_text, png_size


def clipboard(kind):
    return subprocess.run(["xclip", "-selection", "clipboard", "-o", "-t", kind], capture_output=True, check=False,
                          timeout=PATIENCE_S).stdout


def test_save_and_copy():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), \
            WindowWithDialogs("--lesson", "projectile", env=GTK_LEAKS) as window:
        window.type("Launch speed", "14")
        window.type("Angle", "45")
        window.type("Launch height", "0")
        window.expect(lambda: window.field("Range").description, "20.0 m")

        window.activate("export")
        choose(window, "What", 5, "Working")
        choose(window, "Format", 2, "PDF")
        save(window)
        wait_for_file(window, Path("projectile.pdf"))
        assert all(part in pdf_text("projectile.pdf") for part in ("14 m/s", "2.02 s", "20.0 m"))

        window.activate("export")
        choose(window, "What", 6, "Data")
        choose(window, "Decimal mark", 1, "Comma")
        window.press("Copy")
        rows = window.wait(lambda: csv_rows(clipboard("UTF8_STRING").decode(), "\t"), "the data on the clipboard")
        assert abs(float(rows[-1]["x (m)"].replace(",", ".")) - 20) < 1e-9 and "," in rows[-1]["t (s)"]

        window.activate("copy-picture")
        window.wait(lambda: b"image/png" in clipboard("TARGETS"), "the picture on the clipboard")
        assert png_size(clipboard("image/png")) == (1920, 1080)


def test_worksheet_is_cancelled_and_then_saved():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        deck, sheets, key = (Path(folder, name) for name in ("own.kinelab", "deck-worksheet.pdf", "deck-worksheet-key.pdf"))
        deck.write_text(DECK, "utf-8")
        with WindowWithDialogs(str(deck), env=GTK_LEAKS) as window:
            window.activate("worksheet")
            window.find("Variants", role="spin button").queryValue().currentValue = 9999
            save(window)
            window.wait(lambda: window.find("Progress").queryValue().currentValue > 0, "some progress")
            window.press("Cancel")
            window.expect(window.texts, "Stopped. Nothing was saved.")
            assert list(Path(folder).iterdir()) == [deck]

            window.find("Variants", role="spin button").queryValue().currentValue = 3
            save(window)
            wait_for_file(window, key)
        assert pdf_info(sheets)["Pages"] == "3" and "<i>cart</i>" in pdf_text(sheets)
        assert pdf_text(key).count("Answer key, seed 1") == 3


def test_quitting_during_a_preview():
    """Leaving the block quits, and asserts a clean end with warnings fatal."""
    with WindowWithDialogs(env=GTK_LEAKS) as window:
        window.activate("worksheet")


run_tests(globals())
