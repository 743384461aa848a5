"""The shipped cues are what their generator makes."""

import array
import subprocess
import sys
from pathlib import Path

SOUNDS = Path(__file__).parents[2] / "data/sounds"


def test_the_cues_match_their_generator(tmp_path):
    subprocess.run([sys.executable, SOUNDS / "generate.py", tmp_path], check=True)
    assert {path.name for path in tmp_path.glob("*.wav")} == {path.name for path in SOUNDS.glob("*.wav")}
    for made in tmp_path.glob("*.wav"):
        fresh, shipped = (array.array("h", path.read_bytes()) for path in (made, SOUNDS / made.name))
        assert max(abs(a - b) for a, b in zip(fresh, shipped, strict=True)) <= 1, made.name
