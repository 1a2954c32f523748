"""The picker, a problem's figure, and the way between Solve and Explore, in the real window."""

import tempfile

from driver import Window, has_focus, run_tests

KIND = "Kind of problem"


def test_figure_until_it_plays():
    """From 25 m/s, braking at 5 m/s² takes 5 s."""
    with Window("--lesson", "kinematics") as window:
        window.clear("Start velocity")
        window.expect(window.scene, "The scene is dimmed")
        window.paste("Start velocity", "90 km/h")
        window.paste("Final velocity", "0")
        window.paste("Acceleration", "-5.0")
        window.expect(window.scene, "Start velocity = 90 km/h")
        window.expect(window.scene, "To find: Time.")
        assert "dimmed" not in window.scene()
        window.activate("play")
        window.expect(window.scene, "Velocity: ")
        window.activate("reset")
        window.expect(window.scene, "To find: Time.")


def test_solve_and_explore_keep_their_own_scenes():
    with tempfile.TemporaryDirectory() as state:
        with Window("--lesson", "kinematics", env={"XDG_STATE_HOME": state}) as window:
            window.keys("ctrl+2")
            window.find("Look at")
            window.paste("Start velocity", "7 m/s")
            window.keys("ctrl+3")
            window.pick(KIND, "Free fall")
            window.paste("Start velocity", "4 m/s")
            window.expect(window.scene, "Start velocity = 4 m/s")

            window.keys("ctrl+2")
            window.find("Look at")
            window.expect(lambda: window.field_text("Start velocity"), "7 m/s")
            assert "Given" not in window.scene()
            window.keys("ctrl+3")
            window.expect(window.scene, "Start velocity = 4 m/s")
        with Window(env={"XDG_STATE_HOME": state}) as window:
            window.expect(lambda: window.picker(KIND).description, "Free fall")
            window.expect(window.scene, "Start velocity = 4 m/s")


def test_grid_opens_on_the_present_choice():
    with Window("--lesson", "kinematics") as window:
        window.pick(KIND, "Two bodies")
        window.tab_to(window.picker(KIND))
        window.keys("space")
        window.wait(lambda: has_focus(window.find("Two bodies", role="table cell")), "the focus on the present choice")
        window.keys("Home", "Escape")
        window.wait(lambda: all(node.getRoleName() != "table cell" for node in window.nodes()), "the grid to close")
        assert window.picker(KIND).description == "Two bodies"


run_tests(globals())
