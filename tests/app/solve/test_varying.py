"""A formula in t, typed into Solve. Expected numbers are closed forms, to the three figures shown."""

from driver import Window, run_tests


def test_one_formula_gives_the_others():
    with Window() as window:
        window.keys("alt+2")
        window.pick("Kind of problem", "Varying acceleration")
        window.paste("Velocity as a formula in t", "3t^2")
        window.paste("Time", "2")
        window.expect(lambda: window.field("Acceleration as a formula in t").description, "6 t")
        window.expect(lambda: window.field("Position as a formula in t").description, "t³")
        window.expect(lambda: window.field("Position").description, "8.00 m")
        assert window.field_text("Position as a formula in t") == ""


run_tests(globals())
