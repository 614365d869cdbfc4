# SPDX-License-Identifier: MIT
"""What was written against a release keeps working: its options, their output, and its settings."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

BUILD = Path(os.environ["MM_BUILD_DIR"])
SCHEMA = BUILD / "data" / f"{os.environ['MM_APP_ID']}.gschema.xml"

OPTIONS = """
    difficulty=starter|gentle|easy|medium|hard pairs=N rules=wait|quick|hold deck=NAME deal=N players=N
    computer=forgetful|average|perfect continue daily profile=NAME fullscreen show-fps list-decks check-deck=PATH
    columns=2,3 separator=TEXT heading=yes|no encoding=NAME worksheet=NAME sheet=10x6 version
""".split()

# Each has its type, its default, and perhaps its choices or its range.
KEYS = {
    "version": ("i", "1"),
    "difficulty": ("s", "'starter'", "starter", "gentle", "easy", "medium", "hard", "custom"),
    "custom-pairs": ("i", "12", 2, 60),
    "palette": ("s", "'midnight'"),
    "deck": ("s", "'symbols'"),
    "rules": ("s", "'wait'", "wait", "quick", "hold"),
    "miss-time": ("d", "0", 0, 10),
    "aid": ("s", "'none'", "none", "preview", "practice"),
    "players": ("s", "'1'", "1", "2", "3", "4", "forgetful", "average", "perfect"),
    "player-names": ("as", "[]"),
    "seats": ("au", "[]"),
    "computer-pace": ("d", "2", 0, 10),
    "brief": ("b", "false"),
    "sound-effects": ("b", "true"),
    "volume": ("i", "70", 0, 100),
    "mono": ("b", "false"),
    "show-names": ("b", "false"),
    "show-clock": ("b", "true"),
    "remove-found": ("b", "false"),
    "read-aloud": ("b", "false"),
    "scanning": ("s", "'off'", "off", "one", "two"),
    "scan-time": ("d", "1.5", 0.5, 10),
    "tab-wraps": ("b", "false"),
    "keys": ("a{ss}", "{}"),
    "simple": ("b", "false"),
    "simple-decks": ("as", "['animals', 'food', 'things-that-go']"),
    "profile": ("u", "1"),
    "zoom": ("i", "0", 0, 5),
    "window-size": ("(ii)", "(960, 600)"),
    "window-maximized": ("b", "false"),
}


class Released(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.home / "list.csv").write_text("English,German,French\ndog,Hund,chien\ncat,Katze,chat\n")

    def run_game(self, *arguments):
        env = {"PATH": os.environ["PATH"], "HOME": self.home, "LC_ALL": "C.UTF-8"}
        return subprocess.run([BUILD / "src/memory-match", *arguments], env=env, cwd=self.home, text=True,
                              capture_output=True)

    def assert_prints(self, arguments, output):
        result = self.run_game(*arguments.split())
        self.assertEqual((result.returncode, result.stdout), (0, output))

    def test_every_option_is_still_there(self):
        offered = re.findall(r"^  --(\S+)", self.run_game("--help").stdout, re.MULTILINE)
        self.assertEqual([option for option in OPTIONS if option not in offered], [])

    def test_output_keeps_its_form(self):
        self.assert_prints("--version", f"memory-match {os.environ['MM_VERSION']}\n")
        self.assert_prints("--list-decks", "symbols\nanimals\nfood\nthings-that-go\npictures\nsums\nletters\nmelodies\n")
        self.assert_prints("--check-deck=list.csv", "dog\tHund\ncat\tKatze\n")
        self.assert_prints("--check-deck=list.csv --columns=French,1", "chien\tdog\nchat\tcat\n")

    def test_a_refusal_is_one_line_and_keeps_its_status(self):
        refusals = {
            1: ["--unknown", "--check-deck=missing.csv"],
            2: ["--difficulty=custom", "--pairs=1", "--pairs=61", "--rules=slow", "--deck=none", "--deal=0",
                "--deal=1000000", "--players=5", "--computer=none", "--profile=nobody", "--daily --deal=3",
                "--columns=1,2", "--check-deck=list.csv --heading=maybe"],
        }
        for status, cases in refusals.items():
            for arguments in cases:
                with self.subTest(arguments):
                    result = self.run_game(*arguments.split())
                    self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (status, "", 1))

    def test_every_key_keeps_its_type_its_default_and_its_values(self):
        schema = ElementTree.parse(SCHEMA).find("schema")
        self.assertEqual(schema.attrib, {"id": "io.github.memorymatch.MemoryMatch",
                                         "path": "/io/github/memorymatch/MemoryMatch/"})
        for name, (kind, default, *values) in KEYS.items():
            with self.subTest(name):
                key = schema.find(f"key[@name='{name}']")
                self.assertEqual((key.get("type"), key.findtext("default")), (kind, default))
                if key.find("choices") is not None:
                    self.assertTrue(values)
                    self.assertLessEqual(set(values), {choice.get("value") for choice in key.iter("choice")})
                for limits in key.iter("range"):
                    least, most = values
                    self.assertLessEqual(float(limits.get("min")), least)
                    self.assertGreaterEqual(float(limits.get("max")), most)


if __name__ == "__main__":
    unittest.main()
