"""Reads exported files back without any of the code that wrote them."""

import csv
import re
import struct
import subprocess
import zlib

# A deck whose words would be markup, a formula or a broken PDF string if anything took them for more than text.
TITLE = '=1+1 <b>& "a" (b\\ 🚀 שלום'
DECK = """[Kinelab Deck]
Version=1
Title==1+1 <b>& "a" (b\\\\ 🚀 שלום

[Exercise stop]
Lesson=kinematics
Text=A <i>cart</i> &amp; its load roll at {u} and slow at {b}. How far do they go?
Vary=u = 4 to 30 by 1 m/s; b = 0.5 to 4 by 0.25 m/s^2
Step1=brake: kinematics v0 = u; v = 0; a = -b
Ask1=brake.dx
Label1=Distance <u>
"""


def output(*command):
    done = subprocess.run([*map(str, command)], check=True, capture_output=True)
    assert not done.stderr, done.stderr
    return done.stdout


def pdf_text(path):
    return output("pdftotext", "-layout", path, "-").decode().replace("\u00a0", " ")


def pdf_info(path):
    return dict(re.findall(r"^([\w ]+): *(.*)$", output("pdfinfo", path).decode(), re.M))


def pdf_pixels(path):
    """The first page at one pixel a point, as bytes of red, green and blue."""
    return output("pdftoppm", "-r", 72, "-singlefile", path).split(b"\n", 3)[3]


def svg_value(path, xpath):
    return output("xmllint", "--huge", "--xpath", f"string({xpath})", path).decode().strip()


def png_size(data):
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", data[16:24])


def png_pixels(data):
    width, height = png_size(data)
    assert data[24:26] == b"\x08\x02", "8-bit RGB"
    packed, at = b"", 8
    while at < len(data):
        length, kind = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    raw, stride = zlib.decompress(packed), 3 * width
    pixels, above = bytearray(), bytes(stride + 3)
    for start in range(0, height * (stride + 1), stride + 1):
        kind, row = raw[start], bytearray(3) + raw[start + 1:start + 1 + stride]
        for i in range(3, stride + 3):
            a, b, c = row[i - 3], above[i], above[i - 3]
            guess = min((a, b, c), key=lambda n: abs(a + b - c - n)) if kind == 4 else (0, a, b, (a + b) // 2)[kind]
            row[i] = (row[i] + guess) & 255
        pixels += row[3:]
        above = row
    return bytes(pixels)


def csv_rows(text, separator=","):
    return list(csv.DictReader(text.splitlines(), delimiter=separator))


# Exercises whose numbers never vary. 20²/(2·8) = 25 m; 3·0.5 = 1.5 km; 2 + 3·4 = 14 m/s and 2·4 + 3·4²/2 = 32 m.
HOMEWORK = """[Kinelab Deck]
Version=1
Title=Week 3/4 <b>

[Exercise stop]
Lesson=kinematics
Text=A <i>cart</i> & {{1:NUMERICAL:=1} at {u} slows at {b}. How far does it go?
Vary=u = 20 m/s; b = 8 m/s^2
Step1=brake: kinematics v0 = u; v = 0; a = -b
Ask1=brake.dx
Label1=Distance
Trap1=brake.dx: 7 metre
Advice1=Seven is <not> a guess.
Hint1=It ends at rest.

[Exercise walk]
Lesson=kinematics
Text=How far do you walk in {T} at {u}?
Vary=u = 3 km/h; T = 0.5 h
Step1=d = u*T
Ask1=d -> km

[Exercise both]
Lesson=kinematics
Text=From {u}, a cart gains speed at {b} for {T}.
Vary=u = 2 m/s; b = 3 m/s^2; T = 4 s
Step1=go: kinematics v0 = u; a = b; t = T
Ask1=go.v
Label1=Final speed
Ask2=go.dx
Label2=Distance
Trap1=go.dx: 99 metre
Advice1=Odd ~ signs } # <b> & all\\\\

[Exercise top]
Lesson=kinematics
Text=What is the acceleration at the top of a throw?
Choice1=Zero
Because1=The velocity is zero, but it is changing.
Choice2=9.8 m/s², downwards
Because2=Gravity never stops.
Choice3=9.8 m/s², upwards
Because3=Nothing pushes it up.
Right=2

[Exercise graph]
Lesson=kinematics
Text=Sketch the velocity.
Vary=u = 2 m/s
Step1=run: kinematics v0 = u; a = 0; t = 4 s
SketchGraph=run.v
"""
