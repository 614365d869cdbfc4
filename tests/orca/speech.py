# SPDX-License-Identifier: MIT
"""Stands where Speech Dispatcher would, and notes what Orca says.

Only here, and not in Orca's debug log, can one see a message being cancelled before it was heard.
"""

import html
import re
import socketserver
import threading
import time
from dataclasses import dataclass

CHARACTERS_PER_SECOND = 15  # a synthesiser at its default rate


@dataclass
class Utterance:
    text: str
    sent: float
    ends: float
    cut: bool = False

    def __str__(self) -> str:
        return f"[cut: {self.text}]" if self.cut else self.text


class SpeechConnection(socketserver.StreamRequestHandler):
    """The part of Speech Dispatcher's protocol (SSIP) that Orca uses."""

    server: "SpeechServer"

    def reply(self, *lines: str) -> None:
        self.wfile.write("".join(line + "\r\n" for line in lines).encode())

    def handle(self) -> None:
        lines = (raw.decode().rstrip("\r\n") for raw in self.rfile)
        for line in lines:
            verb = line.split(" ")[0].upper()
            if verb == "SPEAK":
                self.reply("230 OK RECEIVING DATA")
                self.server.say(" ".join(iter(lambda: next(lines, "."), ".")))
                self.reply("225-1", "225 OK MESSAGE QUEUED")
            elif verb in ("CANCEL", "STOP"):
                self.server.cancel()
                self.reply("213 OK CANCELED")
            elif verb == "LIST":
                self.reply("250 OK LIST SENT")
            elif verb in ("GET", "HISTORY", "CHAR", "KEY"):
                self.reply("251-1", "251 OK")
            else:
                self.reply("200 OK")


class SpeechServer(socketserver.ThreadingUnixStreamServer):
    daemon_threads = True

    def __init__(self, path: str) -> None:
        super().__init__(path, SpeechConnection)
        self.spoken: list[Utterance] = []
        self.keys: list[float] = []  # when each was pressed for which Orca has not yet fallen silent
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def say(self, ssml: str) -> None:
        text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", ssml)).split())
        if text:
            now = time.monotonic()
            starts = max([now] + [u.ends for u in self.spoken if not u.cut])
            self.spoken.append(Utterance(text, now, starts + len(text) / CHARACTERS_PER_SECOND))

    def cancel(self) -> None:
        """Orca falls silent for each key. On a busy machine the key can reach it after the program's
        answer, whatever the program, so that silence is dated from the key."""
        asked = self.keys.pop(0) if self.keys else time.monotonic()
        for utterance in self.spoken:
            utterance.cut |= utterance.sent <= asked < utterance.ends
