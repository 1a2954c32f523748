"""The axis and the assumptions in Solve. Expected numbers are closed forms, to the three figures shown."""

from driver import Window, run_tests


def pose_crate(window):
    """Down 30° at 2 m/s²: μk = (g sin θ − a)/(g cos θ) = 0.342."""
    window.keys("alt+6")
    window.click(window.find("Solve", role="page tab"))
    window.clear("Mass")
    window.type("Slope angle", "30")
    window.type("Acceleration", "2")


def test_the_axis_turns_and_can_be_switched():
    with Window() as window:
        pose_crate(window)
        window.expect(lambda: window.field("Kinetic coefficient").description, "0.342")
        window.expect(window.texts, "a start from rest")
        window.expect(window.scene, "Down the slope is positive")
        window.expect(window.scene, "Acceleration = 2 m/s²")
        window.show_results()
        window.expect(window.scene, "Acceleration: 2.00 m/s²")

        window.choose("Which way is positive", 0)
        window.paste("Acceleration", "2 m/s^2 down the slope")
        window.expect(window.scene, "Acceleration = 2 m/s² down")
        window.show_results()
        window.expect(window.scene, "Acceleration: −2.00 m/s²")
        window.expect(lambda: window.field("Kinetic coefficient").description, "0.342")


def test_a_check_tells_the_assumptions_and_no_result():
    with Window() as window:
        pose_crate(window)
        window.press("Work it myself", role=None)
        window.expect(window.texts, "not assumed: μk.")
        window.expect(window.texts, "no applied force")
        window.find("More").queryAction().doAction(0)
        window.field("Start velocity")
        assert not [node.name for node in window.nodes() if "0.342" in node.name + node.description]


def test_a_check_names_the_quantity_as_the_form_does():
    """A point in mid-flight has a time, and no time of flight."""
    with Window() as window:
        window.keys("alt+3")
        window.clear("Launch speed")
        for name, text in (("Launch speed", "20"), ("Angle", "30"), ("Range", "30")):
            window.paste(name, text)
        window.press("Work it myself", role=None)
        window.field("Next line")
        labels = [node.name for node in window.nodes() if node.getRoleName() == "label"]
        assert "Time" in labels and "Time of flight" not in labels


run_tests(globals())
