"""Text takes the locale's decimal mark, and what programs read does not."""

import json
import re
import tempfile
import unittest

from commands import LOCALES, SHOT, run

SHEET = """speed = 72.125 km/h
think = speed * 0,75 s
brake: kinematics v0 = speed; v = 0; a = -6.5 m/s^2
total = think + brake.dx -> ft
"""


def read_without_prose(text):
    prose = ("notes", "message", "reason", "steps", "rules")
    return json.loads(text, object_hook=lambda found: {key: value for key, value in found.items() if key not in prose})


class Numbers(unittest.TestCase):
    def test_text_has_commas(self):
        for locale in LOCALES.values():
            self.assertEqual(run(locale, "convert", "70 mph", "m/s").split(), ["31,2928", "m/s"])
            working = run(locale, *SHOT, "--steps")
            self.assertIn("5,250", working)
            self.assertEqual(re.findall(r"\d\.\d", working), [])

    def test_csv_is_the_same(self):
        for lesson in ["kinematics", "projectile", "integrators", "rope", "incline"]:
            command = ["simulate", lesson, "--every", "0.125", "--until", "0.5"]
            command += {"kinematics": ["v0=1.5", "a=-0.25"], "projectile": ["v0=10.5", "angle=30"],
                        "integrators": ["system=spring", "k=1.5", "x0=0.125"],
                        "rope": ["L=1.125", "m=0.5", "k=40.5", "angle=20"], "incline": ["angle=30.5"]}[lesson]
            plain = run("C.UTF-8", *command)
            self.assertIn("\n0.125,", plain)
            for locale in LOCALES.values():
                self.assertEqual(run(locale, *command), plain)

    def test_json_is_the_same(self):
        with tempfile.NamedTemporaryFile("w", suffix=".sheet") as sheet:
            sheet.write(SHEET)
            sheet.flush()
            for command in [["convert", "70.5 mph", "m/s"], ["convert", "3725.5 s", "h min s"], SHOT,
                            ["run", sheet.name]]:
                plain = read_without_prose(run("C.UTF-8", *command, "--json"))
                for locale in LOCALES.values():
                    self.assertEqual(read_without_prose(run(locale, *command, "--json")), plain)

    def test_a_point_that_could_group_thousands_gets_a_note(self):
        for locale, is_noted in [("de_DE.UTF-8", True), ("C.UTF-8", False)]:
            reply = json.loads(run(locale, "convert", "1.500 m", "--json"))
            self.assertEqual((reply["value"], bool(reply.get("notes"))), (1.5, is_noted))


if __name__ == "__main__":
    unittest.main()
