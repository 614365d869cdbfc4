# SPDX-License-Identifier: MIT
"""What the desktop, a software centre and Flatpak are told about the game."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["MM_APP_ID"]
SOURCE = Path(__file__).resolve().parents[2]
DATA = Path(os.environ["MM_BUILD_DIR"]) / "data"
METAINFO = DATA / f"{APP_ID}.metainfo.xml"


def run(*command, **options):
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


class Metadata(unittest.TestCase):
    def assert_accepted(self, *command):
        result = run(*command)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_desktop_file_is_valid(self):
        self.assert_accepted("desktop-file-validate", DATA / f"{APP_ID}.desktop")

    def test_schema_is_valid(self):
        self.assert_accepted("glib-compile-schemas", "--strict", "--dry-run", DATA)

    def test_metainfo_lacks_nothing_but_a_web_site(self):
        report = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO).stdout
        faults = re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)
        screenshots = ElementTree.parse(METAINFO).findall(".//screenshot")

        # AppStream wants screenshots on the web and, from version 1.0, a home page.
        self.assertEqual(
            [fault for fault in faults if fault != "url-homepage-missing"],
            ["web-url-expected"] * len(screenshots),
            report,
        )

    def test_metainfo_shows_screenshots_that_exist(self):
        shown = {Path(image.text).name for image in ElementTree.parse(METAINFO).iter("image")}
        self.assertTrue(shown)
        self.assertLessEqual(shown, set(os.listdir(SOURCE / "docs/screenshots")))

    def test_metainfo_describes_this_release(self):
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), os.environ["MM_VERSION"])

    def test_exported_deck_opens_with_the_game(self):
        with tempfile.TemporaryDirectory() as folder:
            share = Path(folder)
            (share / "mime/packages").mkdir(parents=True)
            (share / "mime/packages/game.xml").write_bytes((DATA / f"{APP_ID}.xml").read_bytes())
            (share / "Animals.mmdeck").write_bytes(b"PK\3\4" + bytes(100))
            run("update-mime-database", share / "mime", check=True)
            info = run("gio", "info", share / "Animals.mmdeck", env=os.environ | {"XDG_DATA_HOME": folder})

        content_type = re.search(r"standard::content-type: (\S+)", info.stdout)[1]
        self.assertIn(f"MimeType={content_type};", (DATA / f"{APP_ID}.desktop").read_text())

    def test_flatpak_has_one_module_and_few_permissions(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())

        self.assertEqual(manifest["id"], APP_ID)
        self.assertEqual(len(manifest["modules"]), 1)
        self.assertCountEqual(
            manifest["finish-args"],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri", "--socket=pulseaudio",
             "--filesystem=xdg-run/speech-dispatcher:ro"],
        )


if __name__ == "__main__":
    unittest.main()
