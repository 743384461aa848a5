"""The pictures of the Tower Lab's lesson."""

import math

from .svg import (
    BLUE,
    COVER,
    FLOOR,
    FOREST,
    GRASS,
    INK,
    NONE,
    PALE_BLUE,
    PALE_GREEN,
    RED,
    RUST,
    SIDE,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    around,
    arrow,
    at,
    badge,
    circle,
    dashed,
    ellipse,
    faded,
    line,
    panel,
    path,
    picture,
    rect,
    strip,
    tag,
    text,
    through,
    tick,
)
from .things import (
    ball,
    bubble,
    chair,
    child,
    claim_bubble,
    cloud,
    desk,
    die,
    flag,
    laptop,
    racer,
    sheet,
    slider,
    star,
    stopwatch,
    tower,
    trophy,
    working_pair,
)


def ground_at(x: float) -> float:
    """A landscape for x from 0 to 600, with a shallow dip at 150 and a deep valley at 440."""
    return 190 + 105 * math.exp(-(((x - 150) / 75) ** 2)) + 220 * math.exp(-(((x - 440) / 90) ** 2))


def landscape() -> str:
    edge = [(x, ground_at(x)) for x in range(0, 601, 6)]
    land = path(through(edge) + "V460q0 20 -20 20H20q-20 0 -20 -20Z", GRASS, NONE)
    return panel(0, 0, 600, 480, PALE_BLUE) + land + line(edge, FOREST, 4)


def walker(x: float) -> str:
    return at(x, ground_at(x), child(1, RED, right=(46, -150)), scale=0.55)


def pin(x: float, label: str = "", fill: str = RUST) -> str:
    drop = path("M0 0Q-22 -28 -22 -44A22 22 0 1 1 22 -44Q22 -28 0 0Z", fill, WHITE)
    return at(
        x, ground_at(x), drop, text(0, -44, label, 27, WHITE) if label else circle(0, -44, 7, WHITE, NONE)
    )


def valley_chart() -> str:
    curve = path("M-76 -40Q-30 62 10 30T80 -36", NONE, FOREST, 6)
    return line([(-88, -50), (-88, 52), (90, 52)], SLATE) + curve + star(-4, 22, 17, YELLOW, edge=INK)


def cover() -> str:
    contours = [
        at(300, 230, ellipse(0, 0, r * 1.25, r * 0.85, fill), turn=-25)
        for r, fill in ((250, "#c8ebd8"), (190, "#aee0c6"), (130, "#8fd3b2"), (70, "#6cc49c"))
    ]
    tries = [(70, 380), (120, 250), (215, 300), (230, 190), (300, 230)]
    return picture(
        COVER,
        rect(0, 0, 540, 540, PALE_GREEN, 0, NONE),
        *contours,
        dashed(line(tries, INK, 4)),
        *(badge(*place, str(i), FOREST, 22) for i, place in enumerate(tries[:-1], 1)),
        star(300, 230, 44, YELLOW, edge=INK),
        rect(0, 470, 540, 70, FLOOR, 0, NONE),
        at(425, 505, racer(310), scale=1.05),
    )


def fog() -> str:
    banks = [
        faded(0.93, at(x, y, cloud(), scale=2.2))
        for x, y in ((150, 268), (310, 230), (460, 240), (400, 330), (465, 410), (270, 330))
    ]
    return picture(
        SIDE,
        landscape(),
        *banks,
        walker(46),
        text(380, 270, "?", 110, SLATE),
        clicks=[
            pin(120) + pin(260) + pin(540),
            pin(490, fill=BLUE) + pin(400, fill=BLUE),
            star(440, 404, 30, YELLOW, edge=INK),
        ],
    )


def aim() -> str:
    return picture(
        SIDE,
        working_pair(PALE_GREEN, laptop(valley_chart())),
        bubble(300, 76, 150, 110, (300, 160)),
        at(304, 120, racer(200), scale=0.45),
    )


def words() -> str:
    model = at(0, 56, laptop(at(0, 54, racer(190), scale=0.55)), scale=0.72)
    trial = at(-34, 0, sheet()) + tick(-34, 0) + at(46, 24, stopwatch(), scale=0.7)
    steps = "".join(
        badge(-56, y, str(i), FOREST, 19) + line([(-24, y), (end, y)], SLATE, 9)
        for i, (y, end) in enumerate(((-48, 66), (0, 44), (48, 60)), 1)
    )
    return strip(PALE_GREEN, model, trial, valley_chart(), steps)


def four_choices() -> str:
    rows = [
        text(290, 58 + 104 * i, f"{{{i + 1}}}", 28, INK, "start")
        + at(296, 104 + 104 * i, slider(share, FOREST, 270))
        for i, share in enumerate((0.6, 0.35, 0.25, 0.5))
    ]
    return picture(SIDE, panel(0, 0, 600, 480, PALE_GREEN), at(140, 440, racer(330), scale=1.2), *rows)


def three_changes() -> str:
    def card(x: float, shares: tuple[float, ...], score: str) -> str:
        sliders = [
            at(x + 34, 120 + 96 * i, slider(share, FOREST, 210))
            + text(x + 28, 80 + 96 * i, f"{{{i + 1}}}", 27, INK, "start")
            for i, share in enumerate(shares)
        ]
        return panel(x, 30, 280, 420, PALE_GREEN) + "".join(sliders) + tag(x + 140, 394, 220, score, INK, 34)

    return picture(
        SIDE,
        card(0, (0.3, 0.7, 0.2), "{4}"),
        card(320, (0.6, 0.35, 0.5), "{5}"),
        arrow((276, 240), (326, 240), FOREST, 8),
    )


def dip() -> str:
    steps = arrow((120, 252), (84, 206), RUST, 6) + arrow((182, 252), (220, 206), RUST, 6)
    leap = dashed(path("M170 170Q350 10 436 330", NONE, BLUE, 5)) + arrow((434, 322), (440, 350), BLUE, 6)
    return picture(
        SIDE,
        landscape(),
        walker(150),
        text(150, 336, "A", 40),
        text(440, 446, "B", 40),
        clicks=[steps, star(440, 384, 28, YELLOW, edge=INK), leap],
    )


def methods() -> str:
    chance = at(-34, -12, die(5), turn=-14, scale=0.9) + at(42, 22, die(2), turn=16, scale=0.8)
    hops = path("M-84 -50Q-30 -40 0 14T88 56", NONE, FOREST, 6) + "".join(
        circle(x, y, 11, fill)
        for x, y, fill in ((-66, -62, WHITE), (-24, -40, WHITE), (10, 2, WHITE), (50, 44, YELLOW))
    )
    parents = (
        at(-62, 10, tower(120, 20), scale=0.65)
        + at(62, 10, tower(80, 42), scale=0.65)
        + text(0, -44, "+", 44, FOREST)
    )
    offspring = at(0, 78, tower(120, 42), scale=0.65)
    swarm = "".join(
        circle(*around((0, 0), 68, a), 9, SKY)
        + arrow(around((0, 0), 58, a), around((0, 0), 28, a), FOREST, 3)
        for a in range(15, 360, 60)
    )
    return strip(PALE_GREEN, chance, hops, parents + offspring, swarm + star(0, 0, 22, YELLOW, edge=INK))


def stop_where() -> str:
    trail = "".join(circle(x, ground_at(x) - 10, 8, YELLOW) for x in (84, 102, 120, 138))
    return picture(
        SIDE,
        landscape(),
        walker(60),
        pin(150, "A", FOREST),
        pin(272, "B", FOREST),
        pin(440, "C", FOREST),
        clicks=[trail],
    )


def model_and_life() -> str:
    real = (
        at(430, 420, racer(250, RED, 14, with_ball=False))
        + at(545, 250, ball())
        + dashed(path("M480 180q44 0 58 46", NONE, SLATE))
        + at(556, 400, chair(), scale=0.7, flip=True)
    )
    return picture(
        SIDE,
        panel(0, 0, 290, 480, PALE_GREEN),
        panel(310, 0, 290, 480, PALE_BLUE, 390),
        text(145, 50, "{1}", 32, FOREST),
        text(455, 50, "{2}", 32, BLUE),
        at(145, 340, laptop(at(0, 54, racer(190), scale=0.55))),
        real,
    )


def summary() -> str:
    return picture(
        SIDE,
        landscape(),
        at(110, 70, cloud()),
        pin(60, "1"),
        pin(270, "2"),
        pin(540, "3"),
        pin(375, "4"),
        at(440, 410, flag(), scale=0.9),
    )


def claim() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_GREEN, 410),
        at(110, 440, child(0, SKY, right=(54, -168)), scale=1.3),
        claim_bubble(),
        at(400, 440, desk(280)),
        at(400, 341, laptop(at(0, 50, trophy(), scale=0.95))),
    )


PICTURES = [
    cover,
    fog,
    aim,
    words,
    four_choices,
    three_changes,
    dip,
    methods,
    stop_where,
    model_and_life,
    summary,
    claim,
]
