"""A window that is repainted only where its scene moved shows what it shows when it is painted whole."""

from driver import Window, run_tests, xdotool
from screen import read_pixels

# It leaves out the side panel, whose labels later GTKs repaint a little differently.
SEEN_LEFT, SEEN_WIDTH, SEEN_HEIGHT = 440, 760, 700
N_STEPS = 24
# Of 255. Cairo smooths an edge a little differently in a part of a shape than in the whole.
TOLERANCE = 64


def read(window):
    return read_pixels(window, SEEN_WIDTH, SEEN_HEIGHT, SEEN_LEFT)


def find_difference(one, other):
    """The first pixel that differs, or None."""
    size = 4 * SEEN_WIDTH
    for y in range(SEEN_HEIGHT):
        rows = one[y * size:(y + 1) * size], other[y * size:(y + 1) * size]
        if rows[0] != rows[1]:
            for i, (a, b) in enumerate(zip(*rows)):
                if abs(a - b) > TOLERANCE:
                    return SEEN_LEFT + i // 4, y
    return None


def read_whole(window, size):
    """The frame that gives the scene a new size paints all of it."""
    scene = window.find("Scene", role="image")
    for width in (size[0] + 80, size[0]):
        before = window.box(scene).width
        xdotool("windowsize", window.id, width, size[1])
        window.wait(lambda: window.box(scene).width != before, "a new size")
    return window.wait(lambda: (pixels := read(window)) == read(window) and pixels, "a still window")


def wait_for(window, picture):
    window.wait(lambda: find_difference(picture, read(window)) is None,
                lambda: f"the pixel at {find_difference(picture, read(window))} to agree")


def scribble(window):
    """Ink across the scene, which the moving body and the graphs' cursors must pass under."""
    window.keys("d")
    window.box(window.find("Ink"))
    xdotool("mousemove", 20, 150, "mousedown", 1)
    for i, y in enumerate(range(150, SEEN_HEIGHT, 20)):
        xdotool("mousemove", 20 if i % 2 else SEEN_LEFT + SEEN_WIDTH, y, "sleep", 0.03)
    xdotool("mouseup", 1, "mousemove", 0, 0)
    window.find("Ink", description="1 stroke")


def check_under_ink(window, bare):
    scribble(window)
    # Taking the blank screen away paints all of the window.
    window.keys("b")
    window.wait(lambda: not any(read(window)[-4:-1]), "a blank screen")
    window.keys("b")
    inked = window.wait(lambda: any((pixels := read(window))[-4:-1]) and pixels == read(window) and pixels, "the scene")
    assert find_difference(bare, inked) is not None
    for _ in range(N_STEPS // 2):
        window.activate("step-back")
    window.wait(lambda: find_difference(inked, read(window)), "the body to move")
    for _ in range(N_STEPS // 2):
        window.activate("step")
    wait_for(window, inked)


def check(size, scale, presents):
    xdotool("mousemove", 0, 0)
    # Mesa leaks as it is unloaded, so it is kept out.
    env = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_SCALE": str(scale)}
    with Window("--lesson", "kinematics", size=size, env=env) as window:
        window.activate("mode", "'explore'")
        if presents:
            window.activate("predict")
            window.activate("present")
            window.keys("greater")  # Any of its keys puts the legend away.
        for _ in range(N_STEPS):
            window.activate("step")
        later = read_whole(window, size)
        for _ in range(N_STEPS // 2):
            window.activate("step-back")
        assert find_difference(later, read_whole(window, size)) is not None
        for _ in range(N_STEPS // 2):
            window.activate("step")
        wait_for(window, later)
        if presents:
            check_under_ink(window, later)


def test_in_a_window():
    check((SEEN_LEFT + SEEN_WIDTH, SEEN_HEIGHT), 1, presents=False)


def test_presented_at_scale_2():
    check((1700, 1300), 2, presents=True)


if __name__ == "__main__":
    run_tests(globals())
