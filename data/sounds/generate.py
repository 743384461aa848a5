#!/usr/bin/env python3
"""Synthesises Towerkit's cues. Usage: generate.py [FOLDER], which is this one unless given."""

import math
import random
import struct
import sys
import wave
from collections.abc import Callable
from pathlib import Path

RATE_HZ = 22050
Sound = list[float]


def times(length_s: float) -> list[float]:
    return [i / RATE_HZ for i in range(round(length_s * RATE_HZ))]


def pitch_hz(semitones_above_a4: float) -> float:
    return 440 * math.pow(2, semitones_above_a4 / 12)


def shaped(sound: Sound, decay: float, attack_s: float = 0.004) -> Sound:
    """Rises over the attack, then dies away by e**-decay and ends at zero, so that it does not click."""
    count = len(sound)
    return [
        value * min(1, i / (attack_s * RATE_HZ), (count - 1 - i) / 200) * math.exp(-decay * i / count)
        for i, value in enumerate(sound)
    ]


def tone(hz: float, length_s: float, partials: dict[float, float], glide: float = 0) -> Sound:
    """PARTIALS weighs each multiple of the pitch, which changes by GLIDE of itself by the end."""
    phases = (math.tau * hz * t * (1 + glide * t / length_s / 2) for t in times(length_s))
    return [sum(weight * math.sin(phase * ratio) for ratio, weight in partials.items()) for phase in phases]


def bell(note: float, length_s: float = 0.4) -> Sound:
    return shaped(tone(pitch_hz(note), length_s, {1: 1, 2: 0.35, 3: 0.12, 4.2: 0.05}), 5)


def horn(note: float, length_s: float) -> Sound:
    return shaped(tone(pitch_hz(note), length_s, {1: 1, 2: 0.5, 3: 0.33, 4: 0.2, 5: 0.1}), 1, 0.015)


def resonate(sound: Sound, hz: float, bandwidth_hz: float) -> Sound:
    """A two-pole band-pass filter."""
    radius = math.exp(-math.pi * bandwidth_hz / RATE_HZ)
    feedback = 2 * radius * math.cos(math.tau * hz / RATE_HZ)
    out = [0.0, 0.0]
    for value in sound:
        out.append(value + feedback * out[-1] - radius * radius * out[-2])
    return scaled(out[2:], 1)


def noise(length_s: float, hz: float, bandwidth_hz: float) -> Sound:
    chance = random.Random(round(hz))
    return resonate([chance.random() - 0.5 for _ in times(length_s)], hz, bandwidth_hz)


def scaled(sound: Sound, peak: float) -> Sound:
    gain = peak / max(abs(value) for value in sound)
    return [value * gain for value in sound]


def mixed(*parts: tuple[float, Sound]) -> Sound:
    """Each part starts at its own time in seconds."""
    out = [0.0] * max(round(start_s * RATE_HZ) + len(sound) for start_s, sound in parts)
    for start_s, sound in parts:
        for i, value in enumerate(sound, round(start_s * RATE_HZ)):
            out[i] += value
    return out


def tune(voice: Callable[[float, float], Sound], notes: list[float], beat_s: float, last_s: float) -> Sound:
    lengths_s = [beat_s * 1.4] * (len(notes) - 1) + [last_s]
    return mixed(*((i * beat_s, voice(note, lengths_s[i])) for i, note in enumerate(notes)))


def dice() -> Sound:
    knocks = [(0, 1), (0.09, 0.8), (0.16, 0.6), (0.21, 0.45), (0.25, 0.3)]
    return mixed(
        *(
            (at_s, scaled(shaped(noise(0.04, 1500 + 900 * loudness, 350), 6, 0.001), loudness))
            for at_s, loudness in knocks
        )
    )


def engine() -> Sound:
    """One second whose end runs into its start."""
    rumble, overlap = noise(1.25, 110, 160), RATE_HZ // 5
    for i in range(overlap):
        angle = i / overlap * math.pi / 2
        rumble[i] = rumble[i] * math.sin(angle) + rumble[RATE_HZ + i] * math.cos(angle)
    return mixed((0, rumble[:RATE_HZ]), (0, tone(55, 1, {1: 0.25, 2: 0.2, 3: 0.1, 5: 0.05})))


def creak() -> Sound:
    """Metal that sticks and slips, faster and then slower."""
    slips, at_s = [0.0] * RATE_HZ, 0.0
    while at_s < 1:
        slips[int(at_s * RATE_HZ)] = 1
        at_s += 1 / (22 + 55 * math.sin(math.pi * at_s))
    return shaped(mixed((0, resonate(slips, 310, 30)), (0, resonate(slips, 740, 50))), 1.5, 0.2)


def cues() -> dict[str, Sound]:
    """The race's cues must carry over a class; the demos' play on thirty machines at once, so are softer."""
    clang = shaped(tone(140, 0.7, {1: 1, 2.32: 0.7, 4.25: 0.5, 6.63: 0.3}), 7, 0.001)
    return {
        "countdown": scaled(horn(3, 0.18), 0.8),
        "go": scaled(horn(15, 0.55), 0.8),
        "lap": scaled(tune(bell, [10, 15], 0.07, 0.35), 0.8),
        "drop": scaled(shaped(tone(520, 0.45, {1: 1, 2: 0.3}, glide=-0.7), 2), 0.8),
        "finish": scaled(tune(bell, [3, 7, 10, 15], 0.1, 0.9), 0.8),
        "new-leader": scaled(tune(horn, [-2, 3, 7, 10, 7, 10, 15], 0.12, 0.7), 0.8),
        "time-up": scaled(tune(bell, [12, 8, 12, 8, 3], 0.28, 1.0), 0.8),
        "tap": scaled(bell(7, 0.07), 0.25),
        "right": scaled(tune(bell, [10, 17], 0.07, 0.25), 0.35),
        "wrong": scaled(tune(bell, [-9, -12], 0.1, 0.25), 0.35),
        "win": scaled(tune(bell, [3, 7, 10, 15, 19], 0.085, 0.7), 0.4),
        "coin": scaled(shaped(tone(2350, 0.22, {1: 1, 1.51: 0.5, 2.27: 0.3}), 7, 0.001), 0.18),
        "dice": scaled(dice(), 0.4),
        "card": scaled(shaped(noise(0.12, 3200, 2500), 4, 0.03), 0.3),
        "spark": scaled(
            shaped(mixed((0, noise(0.15, 4200, 1500)), (0, tone(120, 0.15, {1: 0.3, 3: 0.2}))), 5), 0.3
        ),
        "whoosh": scaled(shaped(noise(0.5, 700, 700), 3, 0.2), 0.3),
        "engine": scaled(engine(), 0.45),
        "fire": scaled(
            shaped(mixed((0, tone(170, 0.3, {1: 1}, glide=-0.7)), (0, noise(0.3, 300, 500))), 6), 0.5
        ),
        "hull-hit": scaled(mixed((0, clang), (0, shaped(noise(0.3, 220, 600), 6, 0.001))), 0.6),
        "creak": scaled(creak(), 0.4),
    }


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for name, sound in cues().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(sound)}h", *(round(value * 32767) for value in sound)))


if __name__ == "__main__":
    main()
