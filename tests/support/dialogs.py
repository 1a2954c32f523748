"""Drives the dialogs that export and mark."""

from driver import Window, walk


class WindowWithDialogs(Window):
    def nodes(self):
        """Only the topmost window."""
        root = self.root()
        return walk(root[-1] if root.children else root)


def choose(window, name, index, label):
    """The driver's own way clicks, and knows only where the main window is."""
    box = window.find(name, role="combo box")
    box[0].queryAction().doAction(0)
    window.find(role="list item")
    window.keys("Home", *["Down"] * index, "Return")
    window.wait(lambda: all(node.getRoleName() != "list item" for node in window.nodes()), "the list to close")
    window.expect(lambda: " ".join(node.name for node in walk(box)), label)


def save(window):
    """Under the suggested name, in the folder where the window was started."""
    window.press("Save…")
    window.accept_file()


def wait_for_file(window, path):
    window.wait(path.exists, path.name)
    window.wait(lambda: window.app.clear_cache() or window.app.childCount == 1, "the dialog to close")
