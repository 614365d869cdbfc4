# SPDX-License-Identifier: MIT
"""Measures the game beside an empty window, prints a table, and fails if a target is missed.

    benchmark.py GAME EMPTY-WINDOW FIRST-FRAME-MODULE BOARD PAINT [PART...]

The parts are paint, launch, inside and idle; with none, all are measured.
"""

import json
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "orca"))
from game import new_desktop
from waiting import wait_for
from x11 import X11Desktop

GAME, EMPTY, FIRST_FRAME, BOARD, PAINT = (os.path.abspath(path) for path in sys.argv[1:6])
PARTS = sys.argv[6:] or ["paint", "launch", "inside", "idle"]
LAUNCHES = 11
# GLib lets idle threads go after 15 s. On today's GNOME, even an empty window wakes every 30 s.
SETTLE = 30
WATCH = 10
missed = []


def row(what, figure, met):
    print(f"{what:<58} {figure:<42} {'ok' if met else 'MISSED'}", flush=True)
    if not met:
        missed.append(what)


def ratio(what, ours, theirs, unit, limit):
    row(f"{what} (at most {limit}x)", f"{ours:.2f} / {theirs:.2f} {unit} = {ours / theirs:.2f}x", ours <= theirs * limit)


def home(name):
    return os.environ | {"XDG_DATA_HOME": str(HOMES / name), "XDG_CONFIG_HOME": str(HOMES / name),
                         "GSETTINGS_BACKEND": "keyfile"}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def write_deck(folder, title, sides):
    write(folder / "deck.json", json.dumps({"version": 1, "title": title, "pairs": [[side] for side in sides]}))


def furnish_homes():
    history = "".join(
        f"1\t{1790000000 + i}\tsymbols\t6\twait\t{30000 + i}\t{9 + i % 7}\t3\t{i % 3}\t{i + 1}\t1\tnone\trandom\n"
        for i in range(10000))
    for name in ("games", "profiles"):
        write(HOMES / name / "memory-match/history.tsv", history)
    for i in range(29):
        folder = HOMES / f"profiles/memory-match/profiles/{1790000000 + i}"
        write(folder / "profile.ini", f"[Profile]\nversion=1\nname=Pupil {i}\nface=🙂\n")
        write(folder / "history.tsv", history)

    for i in range(100):
        write_deck(HOMES / f"decks/memory-match/decks/deck-{i}", f"Deck {i}",
                   [{"name": str(n), "text": str(n)} for n in range(50)])
    listed = subprocess.check_output([GAME, "--list-decks"], env=home("decks"), text=True)
    assert len(listed.splitlines()) > 100, listed

    write_deck(PHOTOS.parent, "Photos", [{"name": f"photo {n}", "picture": f"media/{n}.jpg"} for n in range(60)])
    PHOTOS.mkdir()
    subprocess.run(["gsettings", "set", os.environ["MM_APP_ID"], "aid", "practice"], env=home("face-up"), check=True)


def read_figures(command, env=None):
    output = subprocess.check_output(command, env=env, text=True)
    return {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}


def report_painting(figures):
    for cards in (12, 56, 120):
        ratio(f"A frame of {cards} cards in motion against a fill", figures[f"frame {cards}"], figures[f"fill {cards}"], "ms", 6)
        slow = figures[f"slow frame {cards}"]
        row("    its 99th percentile (under 16.7 ms)", f"{slow:.2f} ms", slow < 16.7)
    row("All 60 photos are painted (within 1 s)", f"{figures['arrival 60']:.0f} ms", figures["arrival 60"] < 1000)
    ratio("A step of resizing, photos against emoji", figures["resize photos 120"], figures["resize emoji 120"], "ms", 2)
    row("Decodings of 60 photos, resizing included (60)", f"{figures['decoded']:.0f}", figures["decoded"] == 60)


def launch(desk, command, env):
    """Milliseconds to the first frame, and the PSS in MiB once the cards are dealt."""
    start = time.monotonic()
    program = desk.spawn(command, env=env | {"LD_PRELOAD": FIRST_FRAME}, stdout=subprocess.PIPE)
    milliseconds = int(program.stdout.readline()) / 1000 - start * 1000
    time.sleep(0.8)
    pss = int(re.search(r"Pss: +(\d+)", Path(f"/proc/{program.pid}/smaps_rollup").read_text())[1]) / 1024
    program.kill()
    program.wait()
    wait_for(lambda: not desk.active_window(), "the window to go")
    return milliseconds, pss


def measure_launches(desk):
    cases = {
        "empty": ([EMPTY], "none"),
        "hard": ([GAME, "--difficulty=hard"], "none"),
        "start": ([GAME], "none"),
        "decks": ([GAME], "decks"),
        "profiles": ([GAME, "--profile=Pupil 28"], "profiles"),
        "emoji": ([GAME, "--pairs=60", "--deck=pictures"], "face-up"),
        "photos": ([GAME, "--pairs=60", "--deck=Photos"], "face-up"),
    }
    runs = {name: [] for name in cases}
    for _ in range(LAUNCHES):
        for name, (command, folder) in cases.items():
            runs[name].append(launch(desk, command, home(folder)))
    ms, pss = ({name: statistics.median(run[i] for run in runs[name]) for name in runs} for i in (0, 1))

    ratio("Launch, Hard against an empty window", ms["hard"], ms["empty"], "ms", 1.05)
    ratio("Memory, Hard against an empty window", pss["hard"], pss["empty"], "MiB", 1.05)
    ratio("Start page against an empty window", ms["start"], ms["empty"], "ms", 1.1)
    ratio("    with 100 decks", ms["decks"], ms["empty"], "ms", 1.1)
    ratio("    with 30 profiles of 10,000 games", ms["profiles"], ms["empty"], "ms", 1.1)
    ratio("Launch face up, 60 photo pairs against emoji", ms["photos"], ms["emoji"], "ms", 1.25)


def count_wakeups(pid):
    """Bursts of context switches in any thread; those less than 0.3 s apart are one."""
    def switches():
        return {path: re.findall(r"ctxt_switches:\s+(\d+)", path.read_text())
                for path in Path(f"/proc/{pid}/task").glob("*/status")}

    bursts, last, before, end = 0, 0.0, switches(), time.monotonic() + WATCH
    while time.monotonic() < end:
        time.sleep(0.05)
        now = switches()
        if now != before:
            bursts += time.monotonic() - last > 0.3
            last = time.monotonic()
        before = now
    return bursts


def watch_idle(state, options, keys):
    with X11Desktop(orca=False) as desk:
        program = desk.launch([GAME, *options], env=home(state))
        time.sleep(3)
        if keys:
            desk.key(*keys, gap=0.5)
        time.sleep(SETTLE)
        assert (HOMES / state / "memory-match/history.tsv").exists() == (state == "won")
        return count_wakeups(program.pid)


def measure_wakeups():
    """Side by side, each in a process with a desktop of its own, since all that they do is wait."""
    board = ["--deal=7", "--pairs=2", "--deck=melodies"]  # the pairs are A1 with B2, and B1 with A2
    states = [
        ("on the start page", [], []),
        ("before the first flip", board, []),
        ("while the clock runs", board, ["space"]),
        ("paused", board, ["space", "ctrl+p"]),
        ("won", board, ["space", "ctrl+End", "space", "Left", "space", "Up", "Right", "space"]),
    ]
    with multiprocessing.get_context("fork").Pool(len(states), maxtasksperchild=1) as pool:
        counts = pool.starmap(watch_idle, states, chunksize=1)
    for (state, _, _), count in zip(states, counts):
        expected = WATCH if state == "while the clock runs" else 0
        row(f"Wake-ups {state} ({expected})", f"{count} in {WATCH} s", abs(count - expected) <= expected / 10)


def measure_inside():
    figures = read_figures([BOARD], home("board") | {"G_SLICE": "always-malloc"})
    figures |= read_figures([BOARD, "progress"], home("games"))

    row("Choice to name, 99th percentile (under 16.7 ms)", f"{figures['naming 120']:.2f} ms", figures["naming 120"] < 16.7)
    heap = [figures[f"heap {games}"] / 2**20 for games in (5, 100, 500)]
    row("Heap after 5, 100 and 500 games (within 2 %)", " / ".join(f"{mib:.2f}" for mib in heap) + " MiB",
        heap[2] <= heap[0] * 1.02)
    row("Progress opens, 10,000 games (under 500 ms)", f"{figures['progress 10000']:.0f} ms", figures["progress 10000"] < 500)


with tempfile.TemporaryDirectory(prefix="benchmark-") as homes:
    HOMES = Path(homes)
    PHOTOS = HOMES / "face-up/memory-match/decks/deck-photos/media"
    furnish_homes()
    painting = read_figures([PAINT, PHOTOS])  # which also makes the photos
    if "paint" in PARTS:
        report_painting(painting)
    if "idle" in PARTS:
        measure_wakeups()
    with new_desktop(orca=False) as desktop:
        if "launch" in PARTS:
            measure_launches(desktop)
        if "inside" in PARTS:
            measure_inside()
sys.exit(1 if missed else 0)
