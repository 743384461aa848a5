"""Times SciPy's solve_ivp with fsolve on seeded intercepts, and prints each time with its scene.

SciPy gets its best chance: the loosest tolerance that meets the accuracy, found afresh for each scene,
and only the scenes that it solves.
"""

import math
import random
import sys
import time
from collections.abc import Sequence

from scipy.integrate import solve_ivp
from scipy.optimize import fsolve

MU = 4e4
ACCURACY = 1e-6
SCENES = 30
Planets = list[tuple[float, float, float]]


def fly(planets: Planets, state: Sequence[float], fuse: float, tolerance: float) -> complex:
    bodies = [(MU, 0.0, 0.0, 0.0)] + [(*planet, math.sqrt(MU / planet[1] ** 3)) for planet in planets]

    def slope(t: float, now: Sequence[float]) -> list[float]:
        x, y, vx, vy = map(float, now)
        ax = ay = 0.0
        for mu, radius, phase, rate in bodies:
            dx, dy = radius * math.cos(phase + rate * t) - x, radius * math.sin(phase + rate * t) - y
            pull = mu / math.hypot(dx, dy) ** 3
            ax, ay = ax + pull * dx, ay + pull * dy
        return [vx, vy, ax, ay]

    path = solve_ivp(slope, (0, fuse), state, method="DOP853", rtol=tolerance, atol=tolerance)
    return complex(*path.y[:2, -1])


def intercept(
    planets: Planets, gun: list[float], target: list[float], fuse: float, tolerance: float
) -> list[float]:
    goal = fly(planets, target, fuse, tolerance)

    def miss(velocity: Sequence[float]) -> list[float]:
        error = fly(planets, [*gun, *velocity], fuse, tolerance) - goal
        return [error.real, error.imag]

    straight = [(target[i] + fuse * target[i + 2] - gun[i]) / fuse for i in range(2)]
    return list(fsolve(miss, straight, xtol=ACCURACY, maxfev=60, full_output=True)[0])


def main() -> None:
    chance, solved = random.Random(1), 0
    while solved < SCENES:
        (near, bearing), (far, angle) = (
            (chance.uniform(80, 250), chance.uniform(0, math.tau)) for _ in range(2)
        )
        speed, fuse = math.sqrt(MU / far), chance.uniform(2, 10)
        gun = [near * math.cos(bearing), near * math.sin(bearing)]
        target = [
            far * math.cos(angle),
            far * math.sin(angle),
            -speed * math.sin(angle),
            speed * math.cos(angle),
        ]
        planets = [
            (chance.uniform(200, 1500), 110.0 + 70 * n, chance.uniform(0, math.tau))
            for n in range(int(sys.argv[1]))
        ]
        for digits in range(5, 10):
            start = time.process_time()
            velocity = intercept(planets, gun, target, fuse, 10.0**-digits)
            taken = time.process_time() - start
            miss = abs(fly(planets, [*gun, *velocity], fuse, 1e-12) - fly(planets, target, fuse, 1e-12))
            if miss <= ACCURACY * max(near, far):
                print(taken, fuse, *gun, *target, *(number for planet in planets for number in planet))
                solved += 1
                break


if __name__ == "__main__":
    main()
