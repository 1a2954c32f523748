"""Seeded random presses, texts, keys and drags in every tab and panel of the real window, where warnings are fatal.

KL_MONKEY_SEED and KL_MONKEY_MOVES (for each panel) give a different or a longer run.
"""

import os
import random
import re

import pyatspi
from driver import Window, run_tests, xdotool
from gi.repository import GLib

LESSONS = ["units", "kinematics", "projectile", "integrators", "rope", "incline"]
MODES = ["learn", "explore", "solve", "practise"]
MOVES = int(os.environ.get("KL_MONKEY_MOVES", "6"))
TEXTS = ["", "0", "-1", "3", "45", "90°", "0,5", "1e-29", "1e29", "1e999", "1/0", "2000", "3 kg", "12 ± 4 m", "?",
         "<b>&amp", "%s%n", "((((", "שלום", "9" * 5000]
KEYS = ["h", "Left", "shift+Up", "ctrl+Right", "plus", "minus", "0", "period", "comma", "Escape", "ctrl+z",
        "ctrl+shift+z", "ctrl+r", "ctrl+Return"]
# These lead out of the window, or to a question that would block it.
AVOIDED = re.compile(r"…|close|minimi|maximi|menu|open|save|present|export|deck|slide|sheet|reset .*progress", re.I)
PRESSABLE = {"push button", "toggle button", "check box", "radio button", "page tab"}


class Monkey:
    def __init__(self, window):
        self.window = window
        self.random = random.Random(int(os.environ.get("KL_MONKEY_SEED", "8")))
        self.used = {"press": 0, "write": 0, "slide": 0}

    def look(self):
        """Reading the whole tree is slow, so it is done once for several moves."""
        nodes = self.window.wait(lambda: [(node, node.getRoleName(), node.name, node.description)
                                          for node in self.window.nodes()], "the widgets")
        for _, _, name, description in nodes:
            assert not re.search(r"\b(nan|inf)\b", f"{name} {description}", re.I), f"{name}: {description}"
        self.nodes = [(node, role, name) for node, role, name, _ in nodes if not AVOIDED.search(name)]

    def use(self, move, roles, act):
        node, _, name = self.random.choice([each for each in self.nodes if each[1] in roles] or [(None, "", "")])
        print(f"# {move} {name!r}", flush=True)
        try:
            if node is not None and node.getState().contains(pyatspi.STATE_SENSITIVE):
                act(node)
                self.used[move] += 1
        except (GLib.Error, NotImplementedError):
            pass  # An earlier move took the widget away.

    def press(self):
        self.use("press", PRESSABLE, lambda node: node.queryAction().doAction(0))

    def write(self):
        text = self.random.choice(TEXTS)
        self.use("write", {"text"}, lambda node: node.queryEditableText().setTextContents(text))

    def slide(self):
        share = self.random.choice([0, 1, self.random.random()])

        def act(node):
            value = node.queryValue()
            value.currentValue = value.minimumValue + share * (value.maximumValue - value.minimumValue)

        self.use("slide", {"slider"}, act)

    def drag(self):
        """Starts on the canvas, which takes the keys that follow, and may end anywhere."""
        pick = self.random.randrange
        xdotool("mousemove", pick(480, 780), pick(200, 400), "mousedown", 1, "mousemove", pick(1366), pick(768),
                "mousemove", pick(1366), pick(768), "mouseup", 1, "key", *self.random.choices(KEYS, k=4))

    def run(self):
        for move in range(MOVES):
            if move % 6 == 0:
                self.look()
            self.random.choice([self.press, self.press, self.write, self.write, self.slide, self.drag])()


def test_every_panel():
    with Window() as window:
        monkey = Monkey(window)
        for lesson in LESSONS:
            window.activate("lesson", repr(lesson))
            for mode in MODES:
                print(f"# {lesson} {mode}", flush=True)
                window.activate("mode", repr(mode))
                monkey.run()
            window.activate("units", repr(monkey.random.choice(["si", "us"])))
            window.activate("figures", str(monkey.random.randint(1, 15)))
            window.activate("sheet")
            xdotool("windowsize", window.id, *monkey.random.choice([(800, 600), (1024, 700), (1356, 758)]))
        monkey.look()
        assert all(monkey.used.values()), f"some kind of widget was never reached: {monkey.used}"
        window.quit(answer="Discard")


def test_presenting():
    keys = ["Next"] * 8 + ["Prior", "ctrl+Next", "ctrl+Prior", "3", "0", "BackSpace", "space",
                           "e", "p", "n", "v", "greater"]
    with Window() as window:
        monkey = Monkey(window)
        window.activate("deck-example", repr(monkey.random.choice(LESSONS)))
        window.activate("present")
        for _ in range(MOVES):
            window.keys(*monkey.random.choices(keys, k=12))
            monkey.look()
            monkey.write()
        window.activate("present-leave")
        window.find("Main menu")


run_tests(globals())
