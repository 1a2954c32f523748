"""A course in the real window, from its first prediction to Practise."""

from driver import Window, run_tests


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

        for title in ("Time, peak and range", "Steep or flat?", "Launching from a height", "Hitting a target",
                      "A target that falls", "What the air does"):
            window.press("Next")
            window.find(title)
        window.press("A little over half as far")
        window.find("You predicted it")
        window.press("Now practise")
        window.wait(lambda: "What the air does" not in window.texts(), "Learn to give way")


run_tests(globals())
