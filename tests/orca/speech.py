# SPDX-License-Identifier: MIT
"""Stands where Speech Dispatcher would, and notes what Orca says.

Only here, and not in Orca's debug log, can one see a message being cancelled before it was heard.
"""

import contextlib
import html
import re
import socketserver
import threading
import time
import unicodedata
from dataclasses import dataclass

CHARACTERS_PER_SECOND = 15  # a synthesiser at its default rate


def without_signs(text: str) -> str:
    """What is left of a text when Speech Dispatcher is told to say no punctuation."""
    return "".join(" " if c in "/%*&°" or unicodedata.category(c) in ("Sm", "No") else c for c in text)


@dataclass
class Utterance:
    text: str
    sent: float
    ends: float
    cut: bool = False

    def __str__(self) -> str:
        return f"[cut: {self.text}]" if self.cut else self.text


class SpeechConnection(socketserver.StreamRequestHandler):
    """The part of Speech Dispatcher's protocol (SSIP) that Orca and Read Aloud use."""

    server: "SpeechServer"
    says_signs = False
    tells_ends = False
    n_texts = 0

    def reply(self, *lines: str) -> None:
        with contextlib.suppress(OSError, ValueError):  # the client has gone
            self.wfile.write("".join(line + "\r\n" for line in lines).encode())

    def speak(self, ssml: str) -> None:
        text = html.unescape(re.sub(r"<[^>]*>", "", ssml))
        ends = self.server.say(text if self.says_signs else without_signs(text))
        self.n_texts += 1
        self.reply(f"225-{self.n_texts}", "225 OK MESSAGE QUEUED")
        if self.tells_ends:
            end = threading.Timer(ends - time.monotonic(), self.reply, [f"702-{self.n_texts}", "702-1", "702 END"])
            end.daemon = True
            end.start()

    def handle(self) -> None:
        lines = (raw.decode().rstrip("\r\n") for raw in self.rfile)
        for line in lines:
            verb = line.split(" ")[0].upper()
            self.tells_ends |= line.endswith(":memory-match:read-aloud")
            if line.upper().startswith("SET SELF PUNCTUATION"):
                self.says_signs = not line.upper().endswith("NONE")

            if verb == "SPEAK":
                self.reply("230 OK RECEIVING DATA")
                self.speak(" ".join(iter(lambda: next(lines, "."), ".")))
            elif verb in ("CANCEL", "STOP"):
                self.server.cancel()
                self.reply("213 OK CANCELED")
            elif verb == "LIST" and self.tells_ends:
                self.reply("249-English\ten\tnone", "249 OK VOICE LIST SENT")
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

    def say(self, words: str) -> float:
        """Returns when they will have been said."""
        text = " ".join(words.split())
        now = time.monotonic()
        ends = max([now] + [u.ends for u in self.spoken if not u.cut]) + len(text) / CHARACTERS_PER_SECOND
        if text:
            self.spoken.append(Utterance(text, now, ends))
        return ends

    def cancel(self) -> None:
        """Orca falls silent for each key. On a busy machine the key can reach it after the program's
        answer, whatever the program, so that silence is dated from the key."""
        asked = self.keys.pop(0) if self.keys else time.monotonic()
        for utterance in self.spoken:
            utterance.cut |= utterance.sent <= asked < utterance.ends
