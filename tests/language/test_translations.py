"""Each translation is complete and sound, and the command line speaks it."""

import os
import subprocess
import unittest

import catalogue
from commands import LOCALES, ROOT, SHOT, run


class Translations(unittest.TestCase):
    def test_complete_and_sound(self):
        for language in LOCALES:
            path = ROOT / "po" / f"{language}.po"
            subprocess.run(["msgfmt", "--check", "--output-file", os.devnull, path], check=True)
            messages = catalogue.read(path)[1:]
            left = [message.key[1] for message in messages if not message.is_translated]
            self.assertFalse(left[:10], f"{language}: {len(left)} are untranslated or fuzzy")
            self.assertEqual([(message.key[1], fault) for message in messages
                              for fault in catalogue.find_faults(message, message.translations)], [])

    def test_faults_are_found(self):
        message = catalogue.Message(["#: a.course"], {"msgid": "Hang {m} on *it*, by $x$."})
        self.assertFalse(list(catalogue.find_faults(message, ["Um $x$: *daran* {m}."])))
        for broken in ["{masse} *daran* $x$", "{m} daran* $x$", "{m} *daran* $y$"]:
            self.assertTrue(list(catalogue.find_faults(message, [broken])), broken)

    def test_the_command_line_speaks_it(self):
        for language, words in {"de": ["Wurfweite", "eine Länge"], "es": ["Alcance", "una longitud"]}.items():
            self.assertIn(words[0], run(LOCALES[language], *SHOT))
            self.assertIn(words[1], run(LOCALES[language], "convert", "3 m", "s", status=1))


if __name__ == "__main__":
    unittest.main()
