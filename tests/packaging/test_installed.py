# SPDX-License-Identifier: MIT
"""The last commit, installed in each way and with its source then deleted, plays by ear.

A process has room for one desktop, so name one class: Archive or Flatpak.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from game import GameCase, text
from player import Listener
from speech import SpeechServer
from waiting import wait_for

APP_ID = os.environ["MM_APP_ID"]
SOURCE = Path(__file__).resolve().parents[2]


def run(*command, **options):
    subprocess.run(command, check=True, **options)


class Installed(GameCase):
    @classmethod
    def setUpClass(cls):
        prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        with tempfile.TemporaryDirectory() as work:
            clone = Path(work) / "clone"
            run("git", "clone", SOURCE.as_uri(), clone)
            os.environ["MM_PROGRAM"] = str(cls.install(clone, prefix))
        super().setUpClass()

    def test_a_starter_game_is_won_by_ear_and_remembered(self):
        self.launch()
        listener = Listener(self.desk, self.desk.press("Return", until="columns"))
        listener.win()
        self.assertRegex(listener.last_heard, "You won.*New best time")

        self.desk.press("Escape", until="Play, ")
        self.press("shift+Tab", "Starter")
        self.press("Right", "Gentle")
        wait_for((self.data / "history.tsv").exists, "the history to be written")
        self.launch(until="Play, Symbols, Gentle")
        self.press("shift+Tab", "Gentle")
        self.press("Left", "Starter, 6 pairs.*Best time")

    def test_it_speaks_german(self):
        self.variables = {"LC_ALL": "de_DE.UTF-8", "LANG": "de_DE.UTF-8"}
        self.launch("--deal=1", until="Spalten")
        self.press("space", "A1, Anker")

    def test_read_aloud_reaches_the_usual_socket(self):
        folder = self.desk.home / "speech-dispatcher"
        folder.mkdir()
        server = SpeechServer(str(folder / "speechd.sock"))
        # Flatpak shows the folder under its path outside, which on a player's desktop is the sandbox's too.
        self.variables = {"SPEECHD_ADDRESS": f"unix_socket:{folder}/speechd.sock"}
        self.set_preferences(read_aloud="true")
        self.launch("--deal=1")
        self.desk.key("space")
        wait_for(lambda: "anchor" in text(server.spoken), "the card to be read aloud")

    def test_second_launch_raises_the_window_and_passes_its_options(self):
        self.launch()
        window = self.desk.active_window()
        self.desk.show_window(window, False)
        wait_for(lambda: not self.desk.active_window(), "the window to be hidden")

        run(os.environ["MM_PROGRAM"], "--difficulty=hard", env=self.environment(), timeout=60)
        self.desk.hear("8 columns, 7 rows")
        self.assertEqual(self.desk.active_window(), window)

    def test_imported_deck_plays(self):
        self.data.mkdir(parents=True)
        self.launch(shutil.copy(SOURCE / "tests/samples/deck-2.mmdeck", self.data), until="Play, Farm, 3 pairs")
        wait_for(lambda: any(self.data.glob("decks/[!.]*/media/*.png")), "the deck to be kept")

        self.launch("--deck=Farm", "--pairs=3", "--deal=1")
        self.press("space", "A1, (?!face down)")


class Archive(Installed):
    @staticmethod
    def install(clone, prefix):
        run("meson", "setup", "build", cwd=clone)
        run("meson", "dist", "-C", "build", "--no-tests", cwd=clone)
        (archive,) = clone.glob("build/meson-dist/*.tar.xz")
        shutil.unpack_archive(archive, clone.parent)
        source = clone.parent / archive.name.removesuffix(".tar.xz")
        run("meson", "setup", "build", "--prefix", prefix, "--buildtype=plain", "-Dtests=false", cwd=source)
        run("meson", "install", "-C", "build", cwd=source)
        return prefix / "bin/memory-match"


class Flatpak(Installed):
    """Orca listens from outside the sandbox."""

    @staticmethod
    def install(clone, prefix):
        if "FLATPAK_USER_DIR" not in os.environ:
            sys.exit("Set FLATPAK_USER_DIR to an installation that this test may change.")
        run(clone / "build-aux/flatpak")
        launcher = prefix / "launcher"
        launcher.write_text(f'#!/bin/sh\nexec flatpak run --die-with-parent {APP_ID} "$@"\n')
        launcher.chmod(0o755)
        return launcher

    def setUp(self):
        super().setUp()
        self.data = self.home / ".var/app" / APP_ID / "data/memory-match"
        self.settings_file = self.home / ".var/app" / APP_ID / "config/glib-2.0/settings/keyfile"

    def environment(self):
        """The sandbox chooses where preferences go, as it does for a player."""
        environment = super().environment() | {"HOME": str(self.home)}
        del environment["GSETTINGS_BACKEND"]
        return environment


if __name__ == "__main__":
    unittest.main()
