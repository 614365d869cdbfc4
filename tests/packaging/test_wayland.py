# SPDX-License-Identifier: MIT
"""The game opens under a headless Weston and paints at the screen's own scale."""

import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["MM_BUILD_DIR"]) / "src/memory-match"


class Wayland(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, start_new_session=True, **options)
        self.addCleanup(process.wait)
        self.addCleanup(os.killpg, process.pid, signal.SIGKILL)

    def wait_until(self, condition, log):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, log.read_text()[-2000:])
            time.sleep(0.05)

    def paint_a_board(self, scale):
        """Return what the game and the compositor said to each other, up to its first frame."""
        home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8"}
        log = home / "log"
        output = self.enterContext(log.open("a"))

        self.start("weston", "--backend=headless-backend.so", "--use-pixman", f"--scale={scale}",
                   "--socket=screen", env=env, stderr=output)
        self.wait_until((home / "screen").exists, log)
        self.start("dbus-run-session", "env", "WAYLAND_DEBUG=client", "G_DEBUG=fatal-warnings", PROGRAM, "--deal=7",
                   env=env | {"WAYLAND_DISPLAY": "screen"}, stderr=output)
        self.wait_until(lambda: re.search(r"wl_surface.\d+\.enter\(", log.read_text()), log)
        return log.read_text()

    def test_it_paints_at_each_scale(self):
        for scale in (1, 2):
            with self.subTest(scale=scale):
                protocol = self.paint_a_board(scale)
                self.assertIn(f'set_app_id("{os.environ["MM_APP_ID"]}")', protocol)
                self.assertIn(f"set_buffer_scale({scale})", protocol)


if __name__ == "__main__":
    unittest.main()
