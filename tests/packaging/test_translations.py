# SPDX-License-Identifier: MIT
"""Every text reaches the translators, and every language has all of it."""

import gettext
import os
import re
import subprocess
import tempfile
import unittest
from collections import Counter, defaultdict
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["MM_BUILD_DIR"])
LANGUAGES = (SOURCE / "po/LINGUAS").read_text().split()
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
HAS_TEXT = re.compile(r'\b(N?C?_|(g_d)?ngettext) ?\(|translatable=|^Comment=|<component |<mime-type ', re.MULTILINE)
LABEL = re.compile(r'(?:\bN?_ ?\("|translatable="yes"[^>]*>)([^"<]*_[^"<]*)')
MNEMONIC = re.compile(r"_(\w)")


def find_labels_with_mnemonics():
    """By window, page or dialog, which is a source file together with its template."""
    labels = defaultdict(set)
    for path in (SOURCE / "src/ui").rglob("*"):
        if path.suffix in (".c", ".ui"):
            labels[path.parent.name, path.stem].update(LABEL.findall(path.read_text()))
    for (folder, _), own in labels.items():
        if folder == "dialogs" and own:
            own.update(labels["widgets", "mm-dialog"])  # The frame of every dialog has Cancel.
    return {name: sorted(own) for (_, name), own in labels.items() if own}


class Translations(unittest.TestCase):
    def assert_succeeds(self, *command):
        result = subprocess.run(command, cwd=SOURCE, text=True, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_potfiles_lists_every_file_with_text(self):
        with_text = {
            str(path.relative_to(SOURCE))
            for folder in ("src", "data")
            for path in (SOURCE / folder).rglob("*")
            if path.suffix in (".c", ".h", ".ui", ".in") and HAS_TEXT.search(path.read_text())
        }

        self.assertEqual(with_text, set((SOURCE / "po/POTFILES").read_text().split()))

    def test_every_language_is_complete(self):
        self.assertLessEqual({"de", "es"}, set(LANGUAGES))
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
            self.assert_succeeds("xgettext", "--from-code=UTF-8", "-f", "po/POTFILES", "-o", template.name, *keywords)
            for language in LANGUAGES:
                with self.subTest(language):
                    self.assert_succeeds("msgcmp", f"po/{language}.po", template.name)
                    self.assert_succeeds("msgfmt", "--check", "-o", os.devnull, f"po/{language}.po")

    def test_no_two_cards_share_a_name(self):
        faces = set(re.findall(r'NC_ ?\("card", "(.*?)"\)', (SOURCE / "src/deck/mm-builtin-decks.c").read_text()))

        self.assertGreater(len(faces), 88)
        for language in LANGUAGES:
            catalogue = gettext.translation("memory-match", BUILD / "po", [language])
            names = Counter(catalogue.pgettext("card", face).casefold() for face in faces)
            self.assertEqual([name for name, count in names.items() if count > 1], [], language)

    def test_each_label_in_a_window_has_a_mnemonic_of_its_own(self):
        windows = find_labels_with_mnemonics()
        catalogues = {language: gettext.translation("memory-match", BUILD / "po", [language]) for language in LANGUAGES}
        catalogues["en"] = gettext.NullTranslations()

        self.assertLessEqual({"_Cancel", "_Print…"}, set(windows["mm-print"]))
        for language, catalogue in catalogues.items():
            for window, labels in windows.items():
                shown = [catalogue.gettext(label) for label in labels]
                with self.subTest(language=language, window=window, labels=shown):
                    keys = [MNEMONIC.findall(label.lower()) for label in shown]
                    self.assertEqual([len(found) for found in keys], [1] * len(shown))
                    self.assertEqual(len({found[0] for found in keys}), len(shown))


if __name__ == "__main__":
    unittest.main()
