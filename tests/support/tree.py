"""Reads a window's accessibility tree in a few exchanges. Through pyatspi it takes six for each widget."""

import functools

from gi.repository import Atspi, Gio, GLib

TIMEOUT_MS = 60_000
# The fields of an entry of Cache.GetItems.
REFERENCE, PARENT, NAME, ROLE, DESCRIPTION = 0, 2, 6, 7, 8


@functools.cache
def connect():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address, = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None,
                                 Gio.DBusCallFlags.NONE, TIMEOUT_MS)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags)


def items(array):
    return map(array.get_child_value, range(array.n_children()))


def path_of(reference):
    return reference.get_child_value(1).get_string()


class Node:
    """A widget's name, description, role and children as they were read. All else is asked of the widget itself."""

    def __init__(self, tree, path, above=None, index=0):
        self.tree, self.path, self.above, self.index = tree, path, above, index
        self.listed_by = above
        self.name = self.description = self.role_name = ""
        self.children = []

    def fill_in(self, item):
        self.name = item.get_child_value(NAME).get_string()
        self.description = item.get_child_value(DESCRIPTION).get_string()
        self.role_name = Atspi.role_get_name(item.get_child_value(ROLE).get_uint32())

    def put_under(self, path):
        """Gives a new node, which stands between this one and the one above."""
        between = Node(self.tree, path, self.above, self.index)
        between.children = [self]
        self.above.children[self.index] = between
        self.above, self.index = between, 0
        return between

    def getRoleName(self):
        return self.role_name

    def __iter__(self):
        return iter(self.children)

    def __getitem__(self, index):
        return self.children[index]

    def __getattr__(self, name):
        return getattr(self.live, name)

    @property
    def live(self):
        """The pyatspi object, which follows the widget's changes."""
        known = self.tree.accessibles
        if self.path not in known or known[self.path].app is None:
            found = self.above.live.get_child_at_index(self.index) if self.above else None
            if found is None or found.path != self.path:
                raise GLib.Error(f"{self.name!r} has moved or gone")
            known[self.path] = found
        return known[self.path]


class Tree:
    def __init__(self, app):
        self.app = app
        self.bus_name = app.app.bus_name
        self.accessibles = {app.path: app}

    def call(self, paths, interface, method):
        """Sends every call before it waits, as a busy window answers only between frames. Gives the replies' arrays."""
        bus, results, context = connect(), {}, GLib.MainContext()
        context.push_thread_default()
        try:
            for path in paths:
                bus.call(self.bus_name, path, "org.a11y.atspi." + interface, method, None, None,
                         Gio.DBusCallFlags.NO_AUTO_START, TIMEOUT_MS, None,
                         lambda _, result, path: results.update({path: result}), path)
            while len(results) < len(set(paths)):
                context.iteration(True)
        finally:
            context.pop_thread_default()
        return [bus.call_finish(results[path]).get_child_value(0) for path in paths]

    def list_children(self, nodes):
        replies = self.call([node.path for node in nodes], "Accessible", "GetChildren")
        return [list(map(path_of, items(reply))) for reply in replies]

    def read(self):
        """The root. GTK's cache holds hidden widgets and lacks those never asked for, so it cannot give the shape."""
        root = Node(self, self.app.path)
        level, nodes = [root], []
        while level:
            for node, paths in zip(level, self.list_children(level)):
                node.children = [Node(self, path, node, index) for index, path in enumerate(paths)]
            level = [child for node in level for child in node]
            nodes += level

        cache = {path_of(item.get_child_value(REFERENCE)): item
                 for item in items(self.call(["/org/a11y/atspi/cache"], "Cache", "GetItems")[0])}
        for node in nodes:
            if node.path not in cache:
                raise GLib.Error("a widget went away while the tree was being read")
            node.fill_in(cache[node.path])
            # GTK 4.8 leaves a stack's pages out of its list of children, though not out of the tree.
            parent = path_of(cache[node.path].get_child_value(PARENT))
            if parent != node.above.path and parent in cache:
                node.put_under(parent).fill_in(cache[parent])
        return root

    def holds(self, node):
        """Whether a node that was read earlier is still shown."""
        line = [node]
        while line[-1].listed_by:
            line.append(line[-1].listed_by)
        try:
            return all(child.path in paths for child, paths in zip(line, self.list_children(line[1:])))
        except GLib.Error:
            return False
