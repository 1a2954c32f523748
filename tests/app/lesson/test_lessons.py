"""All six tabs in the real window. Expected numbers are closed forms, to the three figures shown."""

from driver import Window, run_tests


def play(window):
    window.keys("Return", "ctrl+r", "space")


def result(window, field):
    return lambda: window.field(field).description


def test_typed_acceleration():
    """Under a constant push, forward Euler is out by a·dt·t/2."""
    name = "Acceleration from t, x and v"
    with Window("--lesson", "integrators") as window:
        window.pick("System", "Your own formula")
        window.type(name, "-kx")
        window.expect(result(window, name), "“kx” has no meaning here")
        window.paste("Time step", "0.1")
        window.expect(lambda: window.field_text(name), "-kx")
        window.type(name, "-2")
        window.expect(window.scene, "The motion follows a = −2,")
        window.expect(window.scene, "Forward Euler error: 0.480 m")


def test_every_tab():
    with Window() as window:
        window.type("Quantity", "24 mi")
        window.type("Target unit", "km")
        window.expect(window.scene, "38.624256 km")

        window.keys("alt+2")
        window.type("Start velocity", "0")
        window.type("Acceleration", "4 m/s^2")
        window.type("Time", "2.5")
        window.expect(result(window, "Displacement"), "12.5 m")
        play(window)
        window.expect(window.scene, "Velocity: 10.0 m/s")

        window.keys("alt+3")
        window.type("Launch speed", "50.4 km/h")
        window.type("Angle", "45")
        window.type("Launch height", "0")
        window.expect(result(window, "Range"), "20.0 m")
        play(window)
        window.expect(lambda: window.find("Playhead").description, "2.020 s")

        # Thrown straight up, Euler is out by g·dt·t/2 at the landing, t = 2 s.
        window.keys("alt+4")
        window.pick("System", "Thrown ball")
        window.paste("Time step", "0.1")
        window.paste("Start velocity", "9.8")
        window.activate("reset")
        window.activate("play")
        window.expect(window.scene, "Forward Euler error: 0.980 m")

        # An edit sets the rope going. Heavily damped, the bob comes to hang at m·g/k.
        window.keys("alt+5")
        window.paste("Mass", "5")
        window.paste("Stiffness", "490")
        window.paste("Release angle", "0")
        window.paste("Damping", "10")
        window.expect(window.scene, "Tension: 49.0 N\nStretch: 0.100 m")

        window.keys("alt+6")
        window.type("Slope angle", "28")
        window.expect(window.scene, "Friction: 9.20 N")
        window.type("Slope angle", "40")
        play(window)
        window.expect(window.scene, "Acceleration: −2.70 m/s²")
        window.expect(window.scene, "Displacement: −3.00 m")


def test_shot_put():
    with Window("--lesson", "projectile") as window:
        window.clear("Launch speed")
        window.type("Launch height", "2.20 m")
        window.type("Launch speed", "10.6 m/s")
        window.expect(window.texts, "not enough")
        window.paste("Angle", "40°")
        window.expect(result(window, "Range"), "13.5 m")
        window.expect(result(window, "Time of flight"), "1.66 s")
        window.expect(window.texts, "x = vx t = (8.120 m/s)(1.661 s) = 13.5 m")


def test_a_chip_finishes_the_unit():
    with Window("--lesson", "projectile") as window:
        window.paste("Launch height", "3 metr")
        window.press("metre")
        window.wait(lambda: window.field_text("Launch height") == "3 metre", "the whole name")


def test_a_button_runs_its_own_command():
    """The lesson has commands with no button before this one."""
    with Window("--lesson", "incline") as window:
        window.activate("mode", "'explore'")
        window.paste("Static coefficient", "1")
        window.press("Go to the slip angle")
        window.expect(lambda: window.field_text("Slope angle"), "45")


def test_working_keeps_its_order_as_steps_change():
    """Its rows are used again from one working to the next, and only the first is built from nothing."""
    with Window("--lesson", "projectile") as window:
        def read_rows():
            names = [node.name for node in window.nodes() if node.getRoleName() in ("label", "math")]
            return names[names.index("Working"):names.index("Continue in a sheet")]

        first = window.wait(read_rows, "the working")
        for field, text in [("Launch height", "0"), ("Launch speed", ""), ("Range", "30")]:
            window.paste(field, text)
        window.wait(lambda: read_rows()[1:3] == ["1", "On level ground the range formula holds"], "a new first step")
        for field, text in [("Launch height", "2.2 m"), ("Range", ""), ("Launch speed", "10.6 m/s")]:
            window.paste(field, text)
        window.wait(lambda: read_rows() == first, lambda: f"{first} again, in place of {read_rows()}")


def test_undo_in_solve():
    with Window("--lesson", "projectile") as window:
        for name, text in [("Launch height", "0"), ("Angle", "45"), ("Launch speed", "14")]:
            window.type(name, text)
        window.clear("Launch speed")
        window.keys("ctrl+z")
        window.expect(result(window, "Range"), "20.0 m")
        window.keys("Return", "ctrl+z")
        window.wait(lambda: window.field_text("Launch speed") == "10.6 m/s", "the speed before it was typed over")
        assert window.field_text("Angle") == "45"
        window.keys("ctrl+shift+z")
        window.expect(window.scene, "Launch speed = 14 m/s")


def test_bad_input():
    with Window("--lesson", "projectile") as window:
        window.paste("Launch speed", "3 <b>&kg")
        window.paste("Launch speed", "3 kg")
        window.expect(result(window, "Launch speed"), "a speed")
        window.expect(window.scene, "The scene is dimmed")
        assert "Launch speed = 10.6 m/s" in window.scene()
        assert window.field_text("Launch speed") == "3 kg"

        window.paste("Launch speed", "10")
        window.paste("Range", "100")
        window.paste("Angle", "")
        window.expect(window.texts, "the longest shot is 12.2 m")


run_tests(globals())
