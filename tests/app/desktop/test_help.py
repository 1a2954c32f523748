"""Help in the real window, by keyboard."""

from driver import Window, has_focus, run_tests, xdotool


def test_search_and_close():
    with Window() as window:
        window.keys("F1")
        window.expect(window.texts, "Each tab at the top is a lesson.")
        search = window.find("Search the help")
        window.wait(lambda: has_focus(search), "the focus in the search")

        # Several topics speak of sketches, and the one that is named for them opens.
        xdotool("type", "sketch")
        window.expect(window.texts, "Only the shape is judged")
        assert "Presenting" not in window.texts()
        xdotool("type", " zebra")
        window.expect(window.texts, "No topic has all of these words.")
        window.keys(*["BackSpace"] * len(" zebra"))
        window.expect(window.texts, "Only the shape is judged")

        # Asked for again, it is the same window.
        window.activate("help", path="")
        window.keys("Escape")
        window.wait(lambda: "Search the help" not in window.texts(), "Help to close")

        # The main window takes it along as it closes.
        window.activate("help", path="")
        window.expect(window.texts, "Each tab at the top is a lesson.")


run_tests(globals())
