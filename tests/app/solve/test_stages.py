"""A trip made with "Add a stage". Expected numbers are closed forms, to the three figures shown."""

import tempfile

from driver import Window, run_tests

# 1500 m = (95 s) v − v²/2.4 − v²/4
TOP_SPEED = "18.1 m/s"


def expect_result(window: Window, name: str, result: str) -> None:
    window.expect(lambda: window.field(name).description, result)


def type_train(window: Window) -> None:
    window.keys("alt+2")
    window.clear("Acceleration")
    window.paste("Start velocity", "0")
    window.paste("Acceleration", "1.2")
    window.press("Add a stage")
    window.paste("Acceleration in stage 2", "0")
    window.press("Add a stage")
    window.paste("Acceleration in stage 3", "-2")
    window.paste("Velocity after stage 3", "0")
    window.paste("Total time", "95 s")
    window.paste("Total distance", "1.5 km")
    expect_result(window, "Velocity after stage 1", TOP_SPEED)


def test_a_trip_is_solved_checked_and_kept() -> None:
    with tempfile.TemporaryDirectory() as state:
        with Window(env={"XDG_STATE_HOME": state}) as window:
            type_train(window)
            expect_result(window, "Average speed", "15.8 m/s")
            window.expect(window.texts, "Stage 3: ")
            window.paste("Acceleration in stage 3", "2")
            window.expect(window.texts, "it works with the other sign")
            window.paste("Acceleration in stage 3", "-2")
            window.paste("Velocity after stage 1", "?")
            window.press("Work it myself", role=None)
            window.enter_line("65 km/h", "is right")
            window.expect(window.texts, "Solved.")
        with Window(env={"XDG_STATE_HOME": state}) as window:
            assert window.field_text("Total distance") == "1.5 km"
            expect_result(window, "Velocity after stage 1", TOP_SPEED)


def test_a_stage_is_removed_and_comes_back() -> None:
    with Window() as window:
        type_train(window)
        window.press("Remove stage 2")
        window.wait(lambda: window.field_text("Acceleration in stage 2") == "-2", "the third stage to move up")
        window.keys("ctrl+z")
        window.wait(lambda: window.field_text("Acceleration in stage 2") == "0", "the second stage to come back")
        expect_result(window, "Velocity after stage 1", TOP_SPEED)
        window.press("Continue in a sheet")
        window.expect(lambda: window.field_text("Sheet"), "trip v0 = 0; a1 = 1.2; a2 = 0; a3 = -2")
        window.quit("Discard")


run_tests(globals())
