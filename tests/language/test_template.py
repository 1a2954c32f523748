"""The template and the translations hold every string of the source and data."""

import subprocess
import tempfile
import unittest

import catalogue
from commands import LOCALES, ROOT


def keys(path):
    return {message.key for message in catalogue.read(path)}


class Template(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.NamedTemporaryFile() as fresh:
            subprocess.run([ROOT / "build-aux/update-translations", "--template", fresh.name], check=True)
            cls.messages = catalogue.read(fresh.name)

    def test_nothing_is_missing(self):
        wanted = {message.key for message in self.messages}
        for name in ["kinelab.pot", *(f"{language}.po" for language in LOCALES)]:
            self.assertEqual(wanted - keys(ROOT / "po" / name), set(), f"{name}: run build-aux/update-translations")

    def test_every_kind_of_file_is_read(self):
        files = {name for message in self.messages for name in message.files}
        for ending in [".c", ".h", ".ui", ".desktop.in", ".gschema.xml", ".course", ".ini", ".kinelab"]:
            self.assertTrue(any(name.endswith(ending) for name in files), ending)


if __name__ == "__main__":
    unittest.main()
