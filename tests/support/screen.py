"""Reads what the display shows."""

import ctypes

ALL_PLANES, Z_PIXMAP = ctypes.c_ulong(-1), 2


class Image(ctypes.Structure):
    _fields_ = [("size_and_format", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
xlib.XGetImage.restype = ctypes.POINTER(Image)
display = ctypes.c_void_p(xlib.XOpenDisplay(None))


def read_pixels(window, width, height, left=0):
    """A box at the top of the window, row by row, with four bytes to a pixel."""
    image = xlib.XGetImage(display, ctypes.c_ulong(int(window.id)), left, 0, width, height, ALL_PLANES, Z_PIXMAP)
    pixels = ctypes.string_at(image.contents.data, 4 * width * height)
    xlib.XDestroyImage(image)
    return pixels
