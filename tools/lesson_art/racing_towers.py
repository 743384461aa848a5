"""The pictures of Racing Towers."""

from .svg import (
    BLUE,
    BROWN,
    COVER,
    FLOOR,
    FOREST,
    GREEN,
    INK,
    NONE,
    ORANGE,
    PALE_BLUE,
    PINK,
    RED,
    RUST,
    SIDE,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    arrow,
    at,
    badge,
    circle,
    dashed,
    line,
    panel,
    path,
    picture,
    polygon,
    rect,
    span,
    strip,
    tag,
    text,
)
from .things import (
    balance,
    ball,
    bunting,
    car,
    chair,
    child,
    claim_bubble,
    cloud,
    driver,
    flag,
    jet_car,
    pencil,
    race_jobs,
    racer,
    rush,
    scissors,
    star,
    stopwatch,
    tape,
    tower,
    trophy,
    working_pair,
)

PIXELS_PER_CM = 5.4


def cover() -> str:
    return picture(
        COVER,
        rect(0, 0, 540, 540, PALE_BLUE, 0, NONE),
        circle(330, 270, 190, "#c5e4f8", NONE),
        rect(0, 440, 540, 100, FLOOR, 0, NONE),
        bunting(540),
        at(472, 452, flag(), scale=0.95),
        at(74, 462, driver(1, YELLOW), scale=1.1),
        rush(190, 468),
        at(318, 500, racer(300, RED, -5), scale=1.35),
    )


def fast_car() -> str:
    desert = panel(0, 0, 600, 480, PALE_BLUE, 300, "#f6dcae")
    hills = path(
        "M0 300L70 250L130 276L220 226L320 284L400 246L500 280L560 256L600 276V300Z", "#e3b9a0", NONE
    )
    parachute = path("M70 128L170 160M70 192L170 160M58 160H170", NONE, INK, 2) + path(
        "M70 112Q6 160 70 208Q52 160 70 112Z", RED
    )
    return picture(
        SIDE,
        desert,
        circle(510, 76, 40, YELLOW, NONE),
        at(330, 70, cloud()),
        hills,
        at(330, 380, jet_car()),
        rush(130, 420, BROWN, 90),
        rush(420, 440, BROWN, 70),
        clicks=[
            arrow((520, 252), (520, 330), RUST, 9) + badge(520, 226, "1", RUST),
            line([(412, 230), (412, 300)], RUST, 4) + badge(412, 212, "2", RUST),
            at(-6, 0, parachute) + line([(164, 160), (150, 206)], INK, 2) + badge(130, 104, "3", RUST),
        ],
    )


def aim() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 400),
        rush(60, 390, length=40),
        at(150, 420, racer(150, GREEN)),
        at(440, 420, racer(370, RED, 7)),
        path("M420 70q-14 22 -8 48M520 84q10 24 0 48", NONE, SLATE, 4),
        text(290, 190, "?", 150, BLUE),
        text(150, 453, "{1}", 27),
        text(440, 453, "{2}", 27),
    )


def words() -> str:
    sheets = "".join(
        at(-30 + 15 * i, 4, rect(-34, -48, 68, 96, WHITE, 3), turn=-20 + 10 * i) for i in range(5)
    )
    trade = at(0, 66, balance(at(0, -28, stopwatch(), scale=0.55), at(0, 0, tower(130, 26), scale=0.72), -7))
    rate = (
        at(0, -40, stopwatch(), scale=0.55)
        + line([(-60, 2), (60, 2)], INK, 6)
        + rect(-62, 22, 124, 36, YELLOW, 4)
    )
    marks = "".join(line([(x, 23), (x, 36 + 8 * (x % 20 == 10))], INK, 2.5) for x in range(-50, 60, 10))
    return strip(
        PALE_BLUE, sheets + badge(58, -48, "5", BLUE), trade, rate + marks, at(0, 62, trophy(), scale=1.2)
    )


def challenge() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 420),
        dashed(line([(70, 50), (200, 50)], SLATE)),
        span((80, 52), (80, 436), BLUE),
        at(50, 244, text(0, 0, "{1}", 30, BLUE), turn=-90),
        at(232, 438, racer(310), scale=1.25),
        *(
            line([(x, y), (356, y)], SLATE) + text(366, y, f"{{{i}}}", 28, INK, "start")
            for i, x, y in ((2, 256, 70), (3, 244, 215), (4, 322, 372))
        ),
    )


def two_racers() -> str:
    parts = [panel(0, 0, 600, 480, PALE_BLUE, 400)]
    for x, height_cm, seconds, colour, letter in ((180, 30, 24, GREEN, "A"), (490, 60, 45, RED, "B")):
        top = 408 - height_cm * PIXELS_PER_CM
        parts += [
            at(x, 408, racer(height_cm * PIXELS_PER_CM, colour)),
            span((x - 104, top), (x - 104, 406), BLUE),
            text(x - 104, top - 22, f"{height_cm} cm", 32, BLUE),
            badge(x + 54, top + 14, letter, BLUE),
            at(x - 52, 448, stopwatch(seconds * 6), scale=0.42),
            text(x - 20, 446, f"{seconds} s", 34, INK, "start"),
        ]
    return "".join(parts)


def two_towers() -> str:
    return picture(SIDE, two_racers())


def two_scores() -> str:
    scores = [tag(150, 446, 280, "{1}", FOREST, 32), tag(450, 446, 280, "{2}", FOREST, 32)]
    return picture(SIDE, two_racers(), clicks=[*scores, at(550, 270, trophy(), scale=0.75)])


def three_teams() -> str:
    teams = ((105, 16, GREEN, "A"), (300, 40, RED, "B"), (495, 80, SKY, "C"))
    racers = [
        at(x, 420, racer(max(height * 5.6, 112), colour), scale=0.85) + badge(x, 452, name, BLUE, 22)
        for x, height, colour, name in teams
    ]
    return picture(
        SIDE, panel(0, 0, 600, 480, PALE_BLUE, 400), *racers, clicks=["", "", "", at(292, 205, trophy())]
    )


def course() -> str:
    chairs = [
        rect(x - 19, 171, 38, 38, SKY, 8) + rect(x - 22, 166, 9, 48, BLUE, 4) for x in range(120, 500, 90)
    ]
    route = (
        "M300 350H470Q556 350 556 250Q556 130 480 130C435 130 435 250 390 250C345 250 345 130 300 130"
        "C255 130 255 250 210 250C165 250 165 130 120 130Q44 130 44 250Q44 350 130 350H215"
    )
    wheels = "".join(rect(x, y, 16, 8, INK, 3, NONE) for x in (-24, 8) for y in (-20, 12))
    from_above = wheels + rect(-30, -14, 60, 28, RED, 9) + at(0, 0, ball(), scale=0.6)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, "#f7e9cf"),
        dashed(path(route, NONE, BLUE, 5)),
        arrow((400, 350), (450, 350), BLUE),
        *chairs,
        line([(300, 318), (300, 382)], RED, 5),
        rect(288, 304, 24, 18, INK, 4),
        rect(288, 378, 24, 18, INK, 4),
        text(340, 312, "{1}", 28, anchor="start"),
        at(240, 350, from_above),
        dashed(line([(150, 422), (420, 422)], FOREST, 5)),
        arrow((420, 422), (452, 422), FOREST),
        text(300, 454, "{2}", 28, FOREST),
        rect(20, 18, 560, 62, WHITE, 14, NONE),
        text(300, 49, "{3}", 28),
    )


def ideas() -> str:
    cone = (
        polygon([(-44, -60), (-18, -250), (2, -250), (28, -60)], WHITE)
        + at(-8, -272, ball())
        + polygon([(-18, -250), (-32, -270), (16, -270), (2, -250)], WHITE)
    )
    legs = "".join(
        line([(x, -62), (-8, -210)], INK, 14) + line([(x, -62), (-8, -210)], WHITE, 8) for x in (-46, 28, -8)
    )
    tripod = legs + at(-8, -232, ball()) + polygon([(-19, -208), (-32, -230), (16, -230), (3, -208)], WHITE)
    squares = [line([(x, 30), (x, 450)], "#d5e6f5", 2) for x in range(60, 570, 30)]
    squares += [line([(30, y), (570, y)], "#d5e6f5", 2) for y in range(60, 450, 30)]
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE),
        rect(30, 30, 540, 420, WHITE, 8),
        *squares,
        at(125, 390, tripod, car(GREEN), scale=0.9),
        at(300, 390, racer(360, RED), scale=0.9),
        at(475, 390, cone, car(SKY), scale=0.9),
        *(text(x, 422, f"{{{i}}}", 27) for i, x in enumerate((125, 300, 475), 1)),
        at(500, 122, pencil(), turn=40, scale=0.9),
    )


def build() -> str:
    kit = at(-135, -30, tape(), scale=0.7) + at(128, -38, scissors(), scale=0.7, turn=25)
    return picture(
        SIDE, working_pair(PALE_BLUE, at(8, 0, racer(290, with_ball=False)) + kit), at(392, 236, ball())
    )


def jobs() -> str:
    points = "".join(circle(x, y, 8, BLUE, NONE) for x, y in ((-50, 170), (-20, 120), (20, 150), (55, 80)))
    return race_jobs(PALE_BLUE, points)


def race() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 340),
        at(20, 0, bunting(560)),
        at(250, 362, chair(), scale=0.8),
        at(440, 362, chair(), scale=0.8),
        at(76, 420, driver(0, BLUE), scale=1.1),
        at(520, 440, flag(), scale=1.1),
        rush(225, 420),
        at(345, 448, racer(300, RED, -6), scale=1.1),
    )


def taller() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 390),
        at(140, 400, racer(40 * 6.6, GREEN)),
        at(460, 400, racer(50 * 6.6, GREEN)),
        arrow((240, 250), (350, 250), BLUE, 9),
        text(140, 442, "40 cm, 32 s", 34),
        text(460, 442, "50 cm, 45 s", 34),
        clicks=[tag(132, 92, 150, "{1}", FOREST, 32) + tag(452, 36, 150, "{2}", RUST, 32)],
    )


def summary() -> str:
    steps = ((40, 90, GREEN, 130), (215, 150, RED, 250), (390, 60, SKY, 380))
    parts = [panel(0, 0, 600, 480, PALE_BLUE, 440)]
    for place, (x, rise, colour, height) in zip("213", steps, strict=True):
        parts += [
            rect(x, 450 - rise, 170, rise, YELLOW if place == "1" else WHITE, 6),
            text(x + 85, 450 - rise / 2, place, 48),
        ]
        parts += [at(x + 85, 449 - rise, racer(height, colour), scale=0.85)]
    stars = [
        star(x, y, r, ORANGE) for x, y, r in ((220, 90, 18), (370, 70, 22), (360, 150, 12), (236, 160, 11))
    ]
    return picture(SIDE, *parts, *stars)


def claim() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 410),
        at(110, 440, child(3, PINK, right=(54, -168)), scale=1.3),
        claim_bubble(),
        rush(290, 402),
        at(410, 440, racer(130, GREEN), scale=1.2),
        at(520, 240, stopwatch(70), scale=0.9),
    )


PICTURES = [
    cover,
    fast_car,
    aim,
    words,
    challenge,
    two_towers,
    two_scores,
    three_teams,
    course,
    ideas,
    build,
    jobs,
    race,
    taller,
    summary,
    claim,
]
