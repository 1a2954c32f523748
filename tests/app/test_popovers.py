"""A screen reader can press a button that the pointer could not reach. Its list must have somewhere to open."""

from driver import Window, run_tests, xdotool

HEIGHT = 440


def test_a_list_that_is_scrolled_off_the_screen():
    with Window(size=(900, HEIGHT)) as window:
        window.activate("lesson", "'incline'")
        window.activate("mode", "'solve'")
        window.press("More")
        row = window.find("Body", role="combo box")
        assert window.box(row).y > HEIGHT, "the row must start out of view"
        xdotool("windowmove", "--sync", window.id, 0, int(xdotool("getdisplaygeometry").split()[1]) - HEIGHT)
        window.box(row)
        button = next(node for node in window.nodes()
                      if node.name == row.name and node.getRoleName().endswith(" button"))
        button.queryAction().doAction(0)
        window.find(role="list item")
        assert window.box(row).y < HEIGHT


run_tests(globals())
