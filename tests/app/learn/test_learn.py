"""A course in the real window, from its first prediction to Practise."""

from driver import Window, run_tests


def turn_to(window, place, skill, title):
    """Opens a page from the list, whose button is named `place`."""
    window.picker(place).queryAction().doAction(0)
    window.press(skill, role="menu item")
    window.press(title, role="menu item")
    window.wait(lambda: place not in window.texts(), "another page")
    window.find(title, role="label")


def turn_on(window):
    window.press("Next page")
    window.find("Your turn", role="label")


def test_predict_and_go_on():
    with Window("--lesson", "projectile") as window:
        window.activate("mode", "'learn'")
        window.find("Two motions at once")
        window.find("Predict first")
        hidden = window.scene()
        assert not any(character.isdigit() for character in hidden), hidden
        assert "share one clock" not in window.texts()

        # Another mode has its numbers back, and the question hides them again.
        window.activate("mode", "'explore'")
        window.wait(lambda: any(character.isdigit() for character in window.scene()), "the scene's numbers")
        window.activate("mode", "'learn'")
        window.wait(lambda: window.scene() == hidden, "the numbers to be hidden")

        # A fall of 5 m takes √(10 / 9.8) s.
        window.press("The dropped ball")
        window.find("Not this time. Here is why")
        window.expect(window.texts, "Both fall for 1.01 s.")
        window.expect(window.texts, "share one clock")
        window.expect(lambda: window.find("Playhead").description, "1.010 s")

        # 20 m/s at 30° stays up for 20 / 9.8 s.
        window.press("Next")
        window.find("Splitting the velocity")
        window.press("Kick the ball")
        window.expect(lambda: window.find("Playhead").description, "2.041 s")

        turn_to(window, "Page 2 of 18", "Air resistance", "What the air does")
        window.press("A little over half as far")
        window.find("You predicted it")
        turn_to(window, "Page 16 of 18", "Air resistance", "Terminal speed")
        turn_on(window)
        window.press("Now practise")
        window.wait(lambda: "Your turn" not in window.texts(), "Learn to give way")


def test_finish_the_lines():
    with Window("--lesson", "incline") as window:
        window.activate("mode", "'learn'")
        turn_to(window, "Page 1 of 28", "Weight and normal force", "Pulling at an angle")
        turn_on(window)
        window.expect(window.scene, "The figure of the problem")

        # 12 kg at 20° presses with 117.6 N × cos 20° = 110.5 N.
        window.type("Next line", "N = W sin 20")
        window.keys("Return")
        window.expect(window.texts, "Line 2 is wrong.")
        assert "111" not in window.texts()

        # A look back at the example loses nothing.
        window.press("Previous page")
        window.find("Pulling at an angle")
        turn_on(window)
        window.expect(window.texts, "Line 2 is wrong.")
        window.type("Next line", "N = 117.6 cos 20 = 110.5")
        window.keys("Return")
        window.expect(window.texts, "111 N is only a little less than the weight")


def test_finish_the_drawings():
    with Window("--lesson", "incline") as window:
        window.activate("mode", "'learn'")
        turn_to(window, "Page 1 of 28", "Free-body diagrams", "What is not a force")
        turn_on(window)
        window.expect(window.texts, "3 forces are still missing.")
        window.press("Show the rest")
        window.expect(window.texts, "There are four forces.")

        window.activate("lesson", "'kinematics'")
        window.activate("mode", "'learn'")
        turn_to(window, "Page 1 of 21", "Motion graphs", "Sketching a graph")
        turn_on(window)
        window.expect(window.texts, "Part A runs straight from 0 to 6.")
        # Lift the second part, which takes its own ends with it, and then the start of the third.
        window.tab_to(window.find("Your sketch"))
        window.keys(*["Right"] * 3, *["Up"] * 6, "Right", "Right", *["Up"] * 6, "Return")
        window.expect(window.texts, "the bus never backs up")


run_tests(globals())
