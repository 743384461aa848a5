"""Things that more than one lesson draws. Those that stand on the floor have their origin there."""

from .svg import (
    BLUE,
    BROWN,
    FLOOR,
    GREEN,
    GREY,
    INK,
    LIME,
    NONE,
    ORANGE,
    PALE_BLUE,
    PALE_GREEN,
    PINK,
    RED,
    SKY,
    SLATE,
    WHITE,
    WIDE,
    YELLOW,
    Point,
    around,
    at,
    circle,
    ellipse,
    faded,
    line,
    panel,
    path,
    picture,
    polygon,
    rect,
    text,
    thirds,
)

SKINS = ("#f6cfae", "#8d5a3b", "#dba272", "#f9dcc4")
HAIRS = ("#5a3825", "#20202c", "#20202c", "#d9822b")


def shadow(half_width: float) -> str:
    return faded(0.14, ellipse(0, 1, half_width, 7, INK))


def wheel(x: float, r: float) -> str:
    return circle(x, -r, r, INK) + circle(x, -r, r * 0.5, GREY, NONE) + circle(x, -r, r * 0.18, INK, NONE)


def car(colour: str = RED) -> str:
    """A radio-controlled car, 170 long and 60 high, which faces right."""
    return "".join(
        [
            shadow(92),
            line([(-72, -46), (-82, -96)], INK, 2.5),
            circle(-82, -97, 4, YELLOW, INK, 2),
            path("M-82 -22V-42Q-82 -48 -74 -48H-54L-46 -60H30L48 -44L78 -38Q86 -36 86 -28V-22Z", colour),
            polygon([(14, -55), (28, -55), (40, -43), (14, -43)], PALE_BLUE, INK, 2),
            line([(-24, -34), (24, -34)], WHITE, 5),
            circle(79, -31, 3.5, YELLOW, NONE),
            wheel(-50, 21),
            wheel(52, 21),
        ]
    )


def ball() -> str:
    seams = path("M-13 -12Q-2 0 -13 12M13 -12Q2 0 13 12", NONE, WHITE, 2.5)
    return circle(0, 0, 18, LIME, NONE) + seams + circle(0, 0, 18, NONE)


def tower(height: float, base: float = 40, with_ball: bool = True) -> str:
    """A paper tube with two fins. HEIGHT is to the top of the ball, and BASE is half of its width."""
    top = -height + 44
    fin = min(70, -top * 0.6)
    tapes = range(-95, int(top) + 25, -75)
    return "".join(
        [
            polygon([(-base, 0), (0, -fin), (base, 0)], "#eef1f7"),
            rect(-11, top, 22, -top, WHITE),
            rect(3, top + 2, 6, -top - 4, "#dfe4ee", 0, NONE),
            *(rect(-12, y, 24, 11, BROWN, 1, INK, 2) for y in tapes),
            rect(-base - 3, -7, 2 * base + 6, 8, BROWN, 2, INK, 2),
            at(0, -height + 18, ball()) if with_ball else "",
            polygon([(-11, top), (-24, top - 20), (24, top - 20), (11, top)], WHITE),
        ]
    )


def racer(height: float, colour: str = RED, lean: float = 0, base: float = 36, with_ball: bool = True) -> str:
    """A car with its tower. HEIGHT is from the floor to the top of the ball."""
    return at(-8, -60, tower(height - 60, base, with_ball), turn=lean) + car(colour)


def rush(x: float, y: float, colour: str = SLATE, length: float = 60) -> str:
    """The lines behind something that moves quickly to the right."""
    rows = [(0, 1), (-16, 0.65), (16, 0.75)]
    return faded(0.55, *(line([(x - length * share, y + dy), (x, y + dy)], colour, 4) for dy, share in rows))


def child(
    look: int, shirt: str, left: Point = (-36, -72), right: Point = (36, -72), stride: float = 13
) -> str:
    """A pupil, 200 high, whose hands are at LEFT and RIGHT. LOOK chooses the skin and the hair."""
    skin, hair = SKINS[look], HAIRS[look]
    behind = [
        "",
        circle(0, -180, 33, hair),
        path("M-29 -172Q-36 -128 -18 -130H18Q36 -128 29 -172Z", hair),
        circle(-31, -182, 11, hair) + circle(31, -182, 11, hair),
    ][look]
    parts = [shadow(40), behind]
    for side, hand in ((-1, left), (1, right)):
        foot = side * stride
        parts += [line([(side * 11, -74), (foot, -10)], INK, 19), rect(foot - 12, -12, 28, 12, WHITE, 6)]
        arm = [(side * 20, -128), ((side * 44 + hand[0]) / 2, (hand[1] - 112) / 2), hand]
        parts += [line(arm, INK, 18), line(arm, shirt, 12), circle(*hand, 9, skin)]
    return "".join(
        [
            *parts,
            path("M-25 -68V-122Q-25 -142 0 -142Q25 -142 25 -122V-68Z", shirt),
            circle(0, -168, 27, skin),
            path("M-27 -168Q-30 -198 0 -198Q30 -198 27 -168Q16 -186 -4 -183Q-20 -181 -27 -168Z", hair),
            circle(-7, -167, 3, INK, NONE),
            circle(12, -167, 3, INK, NONE),
            path("M-5 -156Q3 -149 11 -156", NONE, INK, 2.5),
        ]
    )


def driver(look: int, shirt: str) -> str:
    """A pupil with a car's controller."""
    controller = line([(46, -112), (62, -160)], INK, 3) + rect(14, -114, 44, 28, SLATE, 7)
    sticks = circle(26, -100, 4, YELLOW, NONE) + circle(46, -100, 4, RED, NONE)
    return child(look, shirt, (10, -92), (58, -92), 18) + controller + sticks


def stopwatch(degrees: float = 120) -> str:
    """It is 100 across, about its centre."""
    x, y = around((0, 0), 38, degrees)
    return "".join(
        [
            rect(-6, -62, 12, 16, GREY),
            rect(-14, -70, 28, 11, RED, 4),
            circle(0, 0, 50, SKY),
            circle(0, 0, 39, WHITE),
            path(f"M0 0V-38A38 38 0 {int(degrees > 180)} 1 {x:.1f} {y:.1f}Z", YELLOW, NONE),
            *(line([around((0, 0), 31, a), around((0, 0), 38, a)], INK, 2.5) for a in range(0, 360, 30)),
            line([(0, 0), around((0, 0), 30, degrees)], INK, 4.5),
            circle(0, 0, 5, INK, NONE),
        ]
    )


def chair() -> str:
    legs = path("M-30 0L-26 -62M30 0L26 -62M-26 -62L-34 -130", NONE, INK, 6)
    return (
        shadow(42)
        + legs
        + rect(-32, -70, 66, 12, SKY, 6)
        + at(-33, -112, rect(-7, -26, 14, 50, SKY, 6), turn=-7)
    )


def flag() -> str:
    squares = [
        rect(x * 16, y * 16 - 150, 16, 16, INK, 0, NONE) for x in range(4) for y in range(3) if (x + y) % 2
    ]
    return shadow(16) + rect(0, -150, 64, 48, WHITE) + "".join(squares) + line([(0, 0), (0, -156)], INK, 5)


def bunting(width: float, y: float = 22) -> str:
    colours = (RED, YELLOW, GREEN, SKY, PINK)
    count = round(width / 60)
    step = width / count
    sag = [y + 30 * (1 - (2 * i / count - 1) ** 2) for i in range(count + 1)]
    flags = [
        polygon(
            [(i * step + 8, sag[i]), ((i + 1) * step - 8, sag[i + 1]), ((i + 0.5) * step, sag[i] + 38)],
            colours[i % 5],
            NONE,
        )
        for i in range(count)
    ]
    return "".join(flags) + line([(i * step, sag[i]) for i in range(count + 1)], SLATE, 2)


def cloud() -> str:
    return path(
        "M-50 14Q-66 14 -64 -2Q-60 -16 -42 -12Q-36 -36 -10 -30Q8 -44 26 -22Q58 -26 60 0Q60 14 44 14Z",
        WHITE,
        NONE,
    )


def trophy() -> str:
    return "".join(
        [
            path("M-30 -92H-48Q-50 -60 -22 -56M30 -92H48Q50 -60 22 -56", NONE, INK, 5),
            rect(-7, -46, 14, 32, YELLOW),
            path("M-32 -102H32Q34 -44 0 -40Q-34 -44 -32 -102Z", YELLOW),
            rect(-28, -16, 56, 16, BROWN, 3),
            star(0, -74, 15, WHITE),
        ]
    )


def star(
    x: float, y: float, r: float, fill: str, points: int = 5, inner: float = 0.45, edge: str = NONE
) -> str:
    tips = [around((x, y), r * (inner if i % 2 else 1), 180 * i / points) for i in range(2 * points)]
    return polygon(tips, fill, edge)


def sheet(w: float = 84, h: float = 116) -> str:
    """A worksheet, about its centre."""
    rules = [
        line([(-w / 2 + 14, y), (w / 2 - 14, y)], GREY, 4)
        for y in range(int(-h / 2) + 22, int(h / 2) - 10, 18)
    ]
    return rect(-w / 2, -h / 2, w, h, WHITE, 4) + "".join(rules)


def pencil() -> str:
    """Its point is at the origin."""
    body = rect(-8, -110, 16, 88, YELLOW) + rect(-8, -122, 16, 14, PINK, 3)
    return body + polygon([(-8, -22), (8, -22), (0, 0)], FLOOR) + polygon([(-3, -8), (3, -8), (0, 0)], INK)


def scissors() -> str:
    half = polygon([(-5, 10), (-2, -62), (7, -4), (5, 14)], GREY) + ellipse(0, 34, 13, 19, NONE, RED, 8)
    return at(0, 0, half, turn=-20) + at(0, 0, half, turn=20, flip=True) + circle(0, 0, 3, INK, NONE)


def tape() -> str:
    return rect(0, 30, 62, 10, BROWN) + circle(0, 0, 40, BROWN) + circle(0, 0, 23, WHITE)


def calculator() -> str:
    keys = [
        rect(-30 + 22 * x, -12 + 21 * y, 16, 15, YELLOW if (x, y) == (2, 2) else WHITE, 3, NONE)
        for x in range(3)
        for y in range(3)
    ]
    return rect(-40, -58, 80, 116, SLATE, 10) + rect(-30, -47, 60, 26, PALE_GREEN, 4, NONE) + "".join(keys)


def desk(width: float) -> str:
    legs = [line([(x, -84), (x, 0)], INK, 7) for x in (-width / 2 + 22, width / 2 - 22)]
    return "".join(legs) + rect(-width / 2, -98, width, 16, BROWN, 6)


def bubble(x: float, y: float, w: float, h: float, towards: Point) -> str:
    """A speech bubble about (x, y), whose tail points down to TOWARDS."""
    root, foot = min(max(towards[0], x - w / 2 + 36), x + w / 2 - 36), y + h / 2
    tail = line([(root - 14, foot), towards, (root + 14, foot)])
    fill = polygon([(root - 14, foot - 3), towards, (root + 14, foot - 3)], WHITE, NONE)
    return rect(x - w / 2, y - h / 2, w, h, WHITE, 20) + fill + tail


def claim_bubble() -> str:
    """Labels 1 and 2, as said by a child at the left of a side picture."""
    return bubble(300, 84, 540, 120, (150, 176)) + text(300, 62, "{1}") + text(300, 106, "{2}")


def balance(left: str, right: str, tilt: float = 0) -> str:
    """A see-saw, 170 across, with something standing on each end."""
    beam = at(0, -34, at(-56, -4, left), at(56, -4, right), rect(-85, -4, 170, 9, BROWN, 4), turn=tilt)
    return polygon([(-22, 0), (0, -32), (22, 0)], SLATE) + beam


def slider(share: float, colour: str, width: float = 200) -> str:
    """Its left end is at the origin."""
    track = line([(0, 0), (width, 0)], GREY, 12) + line([(0, 0), (width * share, 0)], colour, 12)
    return track + circle(width * share, 0, 16, WHITE)


def die(pips: int) -> str:
    """It is 80 across, about its centre."""
    pairs = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)][: pips - pips % 2]
    spots = [circle(20 * x, 20 * y, 7, INK, NONE) for x, y in pairs + [(0, 0)] * (pips % 2)]
    return rect(-40, -40, 80, 80, WHITE, 14) + "".join(spots)


def laptop(screen: str) -> str:
    """SCREEN is drawn about the middle of a screen that is 200 by 124."""
    lid = rect(-110, -156, 220, 144, SLATE, 10) + rect(-100, -146, 200, 124, WHITE, 4, NONE)
    return lid + at(0, -84, screen) + path("M-128 -12H128Q128 0 114 0H-114Q-128 0 -128 -12Z", GREY)


def jet_car() -> str:
    """It is 460 long, and faces right."""
    return "".join(
        [
            shadow(235),
            polygon([(-205, -66), (-290, -52), (-205, -36)], ORANGE, NONE),
            polygon([(-205, -60), (-255, -52), (-205, -43)], YELLOW, NONE),
            polygon([(-200, -76), (-222, -170), (-176, -170), (-120, -80)], ORANGE),
            path("M-208 -28V-78L-20 -102H36V-78Q150 -62 240 -30Q160 -20 100 -20H-180Z", BLUE),
            path("M-208 -28V-50H150Q205 -42 240 -30Q160 -20 100 -20H-180Z", WHITE),
            path("M48 -76Q84 -88 118 -64L50 -62Z", PALE_BLUE),
            ellipse(36, -90, 7, 13, INK),
            wheel(-150, 26),
            wheel(120, 20),
        ]
    )


def race_jobs(fill: str, last: str) -> str:
    """What waiting teams do: time the run, work it out, and draw it. LAST is drawn on the third card."""
    timing = at(-50, 250, child(2, GREEN, right=(52, -128))) + at(60, 110, stopwatch(), scale=1.1)
    scoring = at(-55, 130, calculator(), scale=1.4, turn=-8) + text(72, 130, "÷", 130, BLUE)
    plotting = rect(-115, 30, 230, 205, WHITE, 8) + line([(-90, 48), (-90, 210), (98, 210)]) + last
    scenes = [scene + text(0, 287, f"{{{i}}}", 32) for i, scene in enumerate((timing, scoring, plotting), 1)]
    return picture(WIDE, *thirds(fill, *scenes), at(880, 150, pencil(), turn=35))


def working_pair(fill: str, on_desk: str) -> str:
    """Two pupils behind a desk, in a picture for the side of a slide. ON_DESK stands on its middle."""
    return "".join(
        [
            panel(0, 0, 600, 480, fill, 420),
            at(110, 440, child(1, YELLOW, right=(62, -112)), scale=1.4),
            at(490, 440, child(3, GREEN, right=(60, -132)), scale=1.4, flip=True),
            at(300, 452, desk(300), scale=1.25),
            at(300, 329, on_desk),
        ]
    )
