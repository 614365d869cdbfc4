# SPDX-License-Identifier: MIT
"""Measures the game beside an empty window, prints a table, and fails if a target is missed.

    benchmark.py GAME EMPTY-WINDOW FRAMES-MODULE BOARD PICTURES PAPER [PART...]

The parts are launch, photos, moves, large, inside, paper and idle; with none, all are measured.
"""

import contextlib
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

GAME, EMPTY, FRAMES, BOARD, PICTURES, PAPER = (os.path.abspath(path) for path in sys.argv[1:7])
PARTS = sys.argv[7:] or ["launch", "photos", "moves", "large", "inside", "paper", "idle"]
LAUNCHES = 11
MOVES = 12
GNOME = os.environ.get("TEST_DESKTOP") == "gnome"
# What the part `moves` gave for release a4fdb8c, on the machine of docs/performance.md.
RELEASE_MOVE_MS = 970 if GNOME else 2320
# GLib lets idle threads go after 15 s. On today's GNOME, even an empty window wakes every 30 s.
SETTLE = 30
WATCH = 10
SMALLEST_BOARD = ["--deal=7", "--pairs=2", "--deck=melodies"]  # the pairs are A1 with B2, and B1 with A2
WINNING_KEYS = ["space", "ctrl+End", "space", "Left", "space", "Up", "Right", "space"]
GTK = tuple(map(int, subprocess.check_output(["pkg-config", "--modversion", "gtk4"], text=True).split(".")))
missed = []


def row(what, figure, met=None):
    """A row that has no target is only reported."""
    print(f"{what:<62} {figure:<42} {({True: 'ok', False: 'MISSED', None: ''})[met]}", flush=True)
    if met is False:
        missed.append(what)


def ratio(what, ours, theirs, unit, limit=None):
    row(what + (f" (at most {limit}x)" if limit else ""), f"{ours:.1f} / {theirs:.1f} {unit} = {ours / theirs:.2f}x",
        limit and ours <= theirs * limit)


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
    write(HOMES / "profiles/memory-match/history.tsv", history)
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
    for name, key, value in [("face-up", "aid", "practice"), ("zoomed", "zoom", "1")]:
        subprocess.run(["gsettings", "set", os.environ["MM_APP_ID"], key, value], env=home(name), check=True)


def read_figures(command, env=None):
    output = subprocess.check_output(command, env=env, text=True)
    return {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}


def end(desk, program):
    program.kill()
    program.wait()
    wait_for(lambda: not desk.active_window(), "the window to go")


def launch(desk, command, env):
    """Milliseconds to the first frame, and the PSS in MiB once the cards are dealt."""
    start = time.monotonic()
    program = desk.spawn(command, env=env | {"LD_PRELOAD": FRAMES}, stdout=subprocess.PIPE)
    milliseconds = int(program.stdout.readline().split()[1]) / 1000 - start * 1000
    time.sleep(0.8)
    pss = int(re.search(r"Pss: +(\d+)", Path(f"/proc/{program.pid}/smaps_rollup").read_text())[1]) / 1024
    end(desk, program)
    return milliseconds, pss


def launch_and_read(desk, command, env):
    """Milliseconds until a screen reader has walked the window and read the names of 120 cards."""
    from gi.repository import GLib

    def count_cards():
        try:
            return sum(bool(re.match(r"[A-L]\d+, ", node.name)) for node in desk.widgets())
        except (GLib.Error, LookupError):  # the window is not ready
            return 0

    start = time.monotonic()
    program = desk.spawn(command, env=env | {"LD_PRELOAD": FRAMES}, stdout=subprocess.PIPE)
    first_frame = int(program.stdout.readline().split()[1]) / 1000 - start * 1000
    wait_for(lambda: count_cards() == 120, "the cards' names")
    names = (time.monotonic() - start) * 1000
    end(desk, program)
    return first_frame, names


def take_turns(measure, desk, cases):
    """For each figure that `measure` gives, the median of each case."""
    runs = {name: [] for name in cases}
    for _ in range(LAUNCHES):
        for name, (command, env) in cases.items():
            runs[name].append(measure(desk, command, env))
    return [{name: statistics.median(run[i] for run in runs[name]) for name in runs} for i in (0, 1)]


def measure_launches(desk):
    no_gpu = {"GDK_DISABLE": "gl,vulkan"} if GTK >= (4, 16) else {"GDK_DEBUG": "gl-disable,vulkan-disable"}
    ms, pss = take_turns(launch, desk, {
        "empty": ([EMPTY], home("none")),
        "floor": ([EMPTY], home("none") | no_gpu | {"GSK_RENDERER": "cairo"}),
        "hard": ([GAME, "--difficulty=hard"], home("none")),
        "start": ([GAME], home("none")),
        "decks": ([GAME], home("decks")),
        "profiles": ([GAME, "--profile=Pupil 28"], home("profiles")),
    })

    for name, what in [("hard", "a Hard board"), ("start", "the start page")]:
        ratio(f"Memory on {what} against an empty window", pss[name], pss["empty"], "MiB", 0.3)
        ratio("    against one that paints with Cairo", pss[name], pss["floor"], "MiB")
        ratio(f"Launch to {what} against an empty window", ms[name], ms["empty"], "ms", 0.6)
        ratio("    against one that paints with Cairo", ms[name], ms["floor"], "ms")
    ratio("    with 100 decks", ms["decks"], ms["empty"], "ms", 0.6)
    ratio("    with 30 profiles of 10,000 games", ms["profiles"], ms["empty"], "ms", 0.6)


def measure_photos(desk):
    frame, names = take_turns(launch_and_read, desk, {
        deck: ([GAME, "--pairs=60", f"--deck={deck}"], home("face-up")) for deck in ("pictures", "Photos")})

    ratio("Launch face up, 60 photo pairs against emoji", frame["Photos"], frame["pictures"], "ms", 1.25)
    ratio("    until their names are read", names["Photos"], names["pictures"], "ms", 1.25)
    row("All 60 photos are painted (within 1 s)", f"{PAINTING['arrival 60']:.0f} ms", PAINTING["arrival 60"] < 1000)
    ratio("A step of resizing, photos against emoji", PAINTING["resize photos 120"], PAINTING["resize emoji 120"], "ms", 2)
    row("Decodings of 60 photos, resizing included (60)", f"{PAINTING['decoded']:.0f}", PAINTING["decoded"] == 60)


@contextlib.contextmanager
def full_screen(desk, folder, *options):
    """Gives a function that does something, and returns the milliseconds of each frame meanwhile,
    and of the game's processor time."""
    def read_work():
        user, system = Path(f"/proc/{program.pid}/stat").read_text().rpartition(") ")[2].split()[11:13]
        return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")

    def watch(act):
        start, work = time.monotonic() * 1e6, read_work()
        act()
        frames = [[int(time) for time in line.split()] for line in log.read_text().splitlines()]
        return sorted((ended - began) / 1000 for began, ended in frames if began > start), read_work() - work

    log = HOMES / "frames"
    with log.open("w") as output:
        program = desk.launch([GAME, "--fullscreen", *options], env=home(folder) | {"LD_PRELOAD": FRAMES}, stdout=output)
    time.sleep(3)
    yield watch
    end(desk, program)


def press(desk, *keys, gap, then=0):
    desk.key(*keys, gap=gap)
    time.sleep(then)


def make_moves(desk):
    """Each turns two cards side by side, and waits for them to turn back."""
    for move in range(MOVES):
        press(desk, "space", "Right", "space", gap=0.3, then=1.4)
        press(desk, *(["Right"] if move % 4 < 3 else ["Down", "Home"]), gap=0.1, then=0.2)


def report_frames(what, frames, limits=None):
    median, slow = statistics.median(frames), frames[int(len(frames) * 0.99)]
    row(what + (" (%s and %s ms)" % limits if limits else ""), f"median {median:.1f}, 99 in 100 {slow:.1f} ms, of {len(frames)}",
        limits and median <= limits[0] and slow <= limits[1])


def measure_moves(desk):
    with full_screen(desk, "moves", "--difficulty=hard", "--deal=1") as watch:
        frames, work = watch(lambda: make_moves(desk))
    ratio("Processor time for a move against the release", work / MOVES, RELEASE_MOVE_MS, "ms", 0.125)
    report_frames("Its frames, at 1920 x 1080", frames)


def measure_large(desk):
    def scroll():
        for notch in range(120):
            desk.scroll(down=notch // 5 % 2 == 0)
            time.sleep(0.04)

    with full_screen(desk, "large", "--difficulty=hard", "--deal=1") as watch:
        report_frames("Moves at 3840 x 2160", watch(lambda: make_moves(desk))[0], (8, 16.7))
        report_frames("    the deal", watch(lambda: press(desk, *["ctrl+n"] * 6, gap=1, then=1))[0])
    with full_screen(desk, "largest cards", "--difficulty=starter", "--deal=1", "--deck=pictures") as watch:
        report_frames("    moves with 12 emoji", watch(lambda: [
            press(desk, "space", "Right", "space", "Left", gap=0.3, then=1.2) for _ in range(6)])[0])
    with full_screen(desk, "win", *SMALLEST_BOARD) as watch:
        press(desk, *WINNING_KEYS, gap=0.3, then=0.65)
        report_frames("    the win", watch(lambda: time.sleep(2.5))[0])
        assert (HOMES / "win/memory-match/history.tsv").exists()
    with full_screen(desk, "zoomed", "--difficulty=hard", "--deal=1") as watch:
        desk.click(1920, 1080, button="right")  # which brings the pointer there
        report_frames("    scrolling a zoomed board", watch(scroll)[0])
        press(desk, "ctrl+question", gap=0, then=3)
        desk.click(20, 300, button="right")
        report_frames("    scrolling Keyboard Shortcuts", watch(scroll)[0])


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
    states = [
        ("on the start page", [], []),
        ("before the first flip", SMALLEST_BOARD, []),
        ("while the clock runs", SMALLEST_BOARD, ["space"]),
        ("paused", SMALLEST_BOARD, ["space", "ctrl+p"]),
        ("won", SMALLEST_BOARD, WINNING_KEYS),
    ]
    with multiprocessing.get_context("fork").Pool(len(states), maxtasksperchild=1) as pool:
        counts = pool.starmap(watch_idle, states, chunksize=1)
    for (state, _, _), count in zip(states, counts):
        expected = WATCH if state == "while the clock runs" else 0
        row(f"Wake-ups {state} ({expected})", f"{count} in {WATCH} s", abs(count - expected) <= expected / 10)


def measure_inside(desk):
    figures = read_figures([BOARD], home("board") | {"G_SLICE": "always-malloc"})

    row("Choice to name, 99th percentile (under 16.7 ms)", f"{figures['naming 120']:.2f} ms", figures["naming 120"] < 16.7)
    heap = [figures[f"heap {games}"] / 2**20 for games in (5, 100, 500)]
    row("Heap after 5, 100 and 500 games (within 0.5 MiB)", " / ".join(f"{mib:.2f}" for mib in heap) + " MiB",
        heap[2] <= heap[0] + 0.5)


def measure_paper():
    runs = {n: read_figures([PAPER, PHOTOS / "0.jpg", str(n)]) for n in (24, 200, 2000)}
    for n, run in runs.items():
        row(f"A PDF of {n} photos (1.5x their size and 1 MB)",
            f"{run['pdf']:.1f} MB of {run['photos']:.1f}, in {run['seconds']:.1f} s", run["pdf"] <= 1.5 * run["photos"] + 1)
    ratio("Memory for 2,000 against 200", runs[2000]["memory"], runs[200]["memory"], "MiB", 2)


def measure_on(screen, measures):
    """In a process of its own, which has room for one desktop."""
    with new_desktop(orca=False, screen=screen) as desk:
        for measure in measures:
            measure(desk)
    return missed


with tempfile.TemporaryDirectory(prefix="benchmark-") as homes:
    HOMES = Path(homes)
    PHOTOS = HOMES / "face-up/memory-match/decks/deck-photos/media"
    furnish_homes()
    PAINTING = read_figures([PICTURES, PHOTOS])  # which also makes the photos
    if "paper" in PARTS:
        measure_paper()
    if "idle" in PARTS:
        measure_wakeups()
    for screen, parts in {
        "1280x800": {"launch": measure_launches, "photos": measure_photos, "inside": measure_inside},
        "1920x1080": {"moves": measure_moves},
        "3840x2160": {"large": measure_large},
    }.items():
        if measures := [measure for part, measure in parts.items() if part in PARTS]:
            with multiprocessing.get_context("fork").Pool(1) as pool:
                missed = pool.apply(measure_on, (screen, measures))
sys.exit(1 if missed else 0)
