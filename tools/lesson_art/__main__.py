"""Writes every lesson's pictures: python3 -m lesson_art FOLDER, where FOLDER holds the lessons' folders."""

import sys
from pathlib import Path

from . import colouring, drag_race, flak, racing_towers, streaks, tower_lab

LESSONS = {
    "1-racing-towers": racing_towers.PICTURES,
    "2-drag-race": drag_race.PICTURES,
    "3-tower-lab": tower_lab.PICTURES,
    "4-flak": flak.PICTURES,
    "5-colouring": colouring.PICTURES,
    "6-streaks": streaks.PICTURES,
}

for name, pictures in LESSONS.items():
    folder = Path(sys.argv[1]) / name
    folder.mkdir(exist_ok=True)
    for draw in pictures:
        (folder / f"{draw.__name__.replace('_', '-')}.svg").write_text(draw(), encoding="utf-8")
