"""Starts the game given on the command line, and plays it as a screen reader's user would."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

Found = TypeVar("Found")

subprocess.run(
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set"
    " string:org.a11y.Status string:IsEnabled variant:boolean:true".split(),
    check=True,
)

import pyatspi  # It connects on import, so the bus must be up first.
from gi.repository import Atspi, GLib

spoken: list[str] = []


def hear(event: Atspi.Event) -> None:
    spoken.append(str(event.any_data))


def wait_for(what: str, attempt: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + 40
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := attempt():
                return found
        except GLib.Error:
            pass  # A node went away while it was being read.
        time.sleep(0.05)
    sys.exit(f"gave up waiting for {what}; heard {spoken}; saw {[(n.getRoleName(), n.name) for n in nodes()]}")


def nodes(parent: Atspi.Accessible | None = None) -> Iterator[Atspi.Accessible]:
    for child in pyatspi.Registry.getDesktop(0) if parent is None else parent:
        if child is not None:
            child.clear_cache()
            yield child
            yield from nodes(child)


def find(role: int, name: str) -> Atspi.Accessible:
    """The last of that name, which is the one in front."""
    return wait_for(name, lambda: [node for node in nodes() if node.getRole() == role and node.name == name])[-1]


def has_state(node: Atspi.Accessible, state: int) -> bool:
    node.clear_cache()
    return bool(node.getState().contains(state))


def press(key: str, heard: str) -> None:
    before = len(spoken)
    subprocess.run(["xdotool", "key", key], check=True)
    wait_for(heard, lambda: any(heard in words for words in spoken[before:]))


def play() -> None:
    board = find(pyatspi.ROLE_TABLE, "Board, 3 by 3")
    cells = [node.name for node in nodes(board) if node.getRole() == pyatspi.ROLE_TABLE_CELL]
    assert len(cells) == 9 and cells[:3] == ["128, row 1, column 1", "128, row 1, column 2", "empty, row 1, column 3"], cells
    wait_for("the board to have the focus", lambda: has_state(board, pyatspi.STATE_FOCUSED))
    find(pyatspi.ROLE_TOGGLE_BUTTON, "Hint")
    press("v", "Sound off.")

    press("Left", "Merged 256. Score 256. New 2 at row")
    assert spoken[-1].endswith("You made 256!"), spoken
    find(pyatspi.ROLE_DIALOG, "You made 256!")
    keep_going = find(pyatspi.ROLE_PUSH_BUTTON, "Keep going")
    wait_for("the card to have the focus", lambda: has_state(keep_going, pyatspi.STATE_FOCUSED))
    keep_going.queryAction().doAction(0)
    wait_for("the card to go", lambda: all(node.name != "Keep going" for node in nodes()))
    find(pyatspi.ROLE_TABLE_CELL, "256, row 1, column 1")
    press("h", "Best move:")

    for button in ["Menu", "Settings"]:
        find(pyatspi.ROLE_PUSH_BUTTON, button).queryAction().doAction(0)
    assert has_state(find(pyatspi.ROLE_RADIO_BUTTON, "Glass"), pyatspi.STATE_CHECKED)
    find(pyatspi.ROLE_RADIO_BUTTON, "Español").queryAction().doAction(0)
    find(pyatspi.ROLE_DIALOG, "Ajustes")
    print("heard it all")


pyatspi.Registry.registerEventListener(hear, "object:announcement")
with subprocess.Popen(sys.argv[1:]) as game:
    try:
        play()
    finally:
        game.terminate()
