"""GTK's GL renderer, run in software by Mesa's llvmpipe, shows what the Cairo renderer shows."""

import re
from pathlib import Path

from driver import GTK_LEAKS, Window, run_tests, xdotool
from screen import read_pixels

WIDTH, HEIGHT = 1000, 640
SQUARE = 8
# Of 255, in a square's mean. The two renderers smooth edges and place letters a little differently.
TOLERANCE = 40


def read_squares(window):
    """The mean of each colour in each square of the window."""
    pixels = read_pixels(window, WIDTH, HEIGHT)
    squares = {}
    for colour in range(3):
        for top in range(0, HEIGHT, SQUARE):
            rows = (pixels[4 * WIDTH * y + colour:4 * WIDTH * (y + 1):4] for y in range(top, top + SQUARE))
            columns = list(map(sum, zip(*rows)))
            for left in range(0, WIDTH, SQUARE):
                squares[left, top, colour] = sum(columns[left:left + SQUARE]) / SQUARE**2
    return squares


def find_differences(one, other):
    return sorted({place[:2] for place in one if abs(one[place] - other[place]) > TOLERANCE})


def visit(window):
    """A figure with its working, and then a run that has moved since it was first drawn."""
    xdotool("mousemove", WIDTH + 50, HEIGHT + 50)
    window.activate("mode", "'solve'")
    window.expect(window.scene, "The figure of the problem")
    yield
    window.activate("mode", "'explore'")
    for _ in range(30):
        window.activate("step")
    yield


def open_with(renderer):
    return Window("--lesson", "projectile", size=(WIDTH, HEIGHT),
                  env={"GSK_RENDERER": renderer, "LIBGL_ALWAYS_SOFTWARE": "1", **GTK_LEAKS})


def read_redrawn(window):
    """Nothing tells when a frame is on the screen, but the frame that gives the scene a new size draws it too."""
    scene = window.find("Scene", role="image")
    for width in (WIDTH + 40, WIDTH):
        before = window.box(scene).width
        xdotool("windowsize", window.id, width, HEIGHT)
        window.wait(lambda: window.box(scene).width != before, "a new size")
    return window.wait(lambda: (squares := read_squares(window)) == read_squares(window) and squares, "a still window")


def test_gl_shows_what_cairo_shows():
    with open_with("cairo") as window:
        pictures = [read_redrawn(window) for _ in visit(window)]
    assert len(find_differences(*pictures)) > 100
    with open_with("opengl") as window:
        assert re.search("swrast|gallium", Path(f"/proc/{window.process.pid}/maps").read_text())
        for picture, _ in zip(pictures, visit(window)):
            window.wait(lambda: not find_differences(picture, read_squares(window)),
                        lambda: f"the squares at {find_differences(picture, read_squares(window))} to agree")


if __name__ == "__main__":
    run_tests(globals())
