"""The pictures of the drag race."""

from .svg import (
    BLUE,
    BROWN,
    COVER,
    FLOOR,
    FOREST,
    GRASS,
    GREEN,
    GREY,
    INK,
    NONE,
    ORANGE,
    PALE_BLUE,
    PALE_ORANGE,
    PINK,
    RED,
    RUST,
    SIDE,
    SKY,
    SLATE,
    WHITE,
    WIDE,
    YELLOW,
    around,
    arrow,
    at,
    badge,
    circle,
    cross,
    dashed,
    ellipse,
    letters,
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
    thirds,
    tick,
)
from .things import (
    balance,
    bunting,
    car,
    child,
    cloud,
    driver,
    flag,
    jet_car,
    race_jobs,
    rush,
    scissors,
    shadow,
    stopwatch,
    tape,
    trophy,
    working_pair,
)


def sail_car(height: float, colour: str = RED) -> str:
    """A car with a sheet of paper standing across it, seen a little from the front."""
    top = -60 - height
    paper = path(
        f"M-34 -56Q-52 {top / 2 - 28:g} -34 {top:g}L34 {top - 18:g}Q16 {top / 2 - 36:g} 34 -62Z", WHITE
    )
    strut = line([(-66, -48), (-40, top / 2 - 28)], INK, 10) + line(
        [(-66, -48), (-40, top / 2 - 28)], WHITE, 5
    )
    return strut + paper + rect(-22, -72, 44, 14, BROWN, 2, INK, 2) + car(colour)


def wind(x: float, heights: tuple[float, ...], length: float = 90) -> str:
    """Arrows that blow from the right, and end at X."""
    return "".join(arrow((x + length, y), (x, y), BLUE, 7) for y in heights)


def squares(x: float, y: float, across: int, up: int, side: float, fill: str = YELLOW) -> str:
    """A sail on squared paper. (x, y) is the middle of its foot."""
    left, top = x - across * side / 2, y - up * side
    cells = [
        rect(left + i * side, top + j * side, side, side, fill, 0, INK, 1.5)
        for i in range(across)
        for j in range(up)
    ]
    return "".join(cells) + rect(left, top, across * side, up * side, NONE)


def car_from_front(colour: str = RED) -> str:
    wheels = rect(-58, -40, 24, 40, INK, 7) + rect(34, -40, 24, 40, INK, 7)
    lamps = circle(-26, -30, 6, YELLOW, INK, 2) + circle(26, -30, 6, YELLOW, INK, 2)
    body = path("M-42 -14V-42L-30 -60H30L42 -42V-14Z", colour)
    return (
        shadow(66)
        + wheels
        + body
        + polygon([(-25, -55), (25, -55), (31, -43), (-31, -43)], PALE_BLUE, INK, 2)
        + lamps
    )


def crumpled() -> str:
    outline = [around((0, 0), r, 36 * i) for i, r in enumerate((30, 25, 31, 26, 32, 24, 30, 27, 32, 25))]
    return polygon(outline, WHITE) + path("M-16 -12L-2 -4L-10 12M6 -18L10 -2L22 4M0 20L8 8", NONE, SLATE, 2)


def parachute() -> str:
    cords = path("M-70 0L0 96L70 0M-24 0L0 96L24 0", NONE, INK, 2)
    canopy = path("M-70 0Q-66 -70 0 -70Q66 -70 70 0Q47 -14 24 0Q0 -14 -24 0Q-47 -14 -70 0Z", RED)
    stripe = path("M-24 0Q-26 -52 0 -70Q26 -52 24 0Q0 -14 -24 0Z", WHITE)
    return cords + canopy + stripe + rect(-15, 94, 30, 28, BROWN, 4)


def cover() -> str:
    return picture(
        COVER,
        rect(0, 0, 540, 540, PALE_ORANGE, 0, NONE),
        circle(250, 270, 190, "#ffd9a8", NONE),
        rect(0, 440, 540, 100, FLOOR, 0, NONE),
        bunting(540),
        at(230, 490, sail_car(140, SKY), scale=1.7),
        wind(320, (180, 260, 340), 150),
    )


def fast_and_slow() -> str:
    rocket = "".join(
        [
            polygon([(-14, 62), (0, 110), (14, 62)], ORANGE, NONE),
            polygon([(-22, 16), (-46, 70), (46, 70), (22, 16)], RED),
            path("M-22 62Q-34 -30 0 -92Q34 -30 22 62Z", WHITE),
            circle(0, -18, 12, SKY),
        ]
    )
    dart = (
        polygon([(70, 0), (-60, -34), (-36, 0)], WHITE)
        + polygon([(70, 0), (-36, 0), (-44, 30)], GREY)
        + polygon([(70, 0), (-36, 6), (-66, 16)], WHITE)
    )
    fluff = [
        line([(0, 0), around((0, 0), 62, a)], SLATE, 2) + circle(*around((0, 0), 62, a), 6, WHITE, SLATE, 1.5)
        for a in range(-84, 85, 14)
    ]
    seed = "".join(fluff) + line([(0, 0), (0, 76)], SLATE) + ellipse(0, 88, 7, 18, BROWN, INK, 2)
    return picture(
        WIDE,
        panel(0, 0, 490, 320, PALE_BLUE),
        panel(510, 0, 490, 320, PALE_ORANGE),
        text(245, 34, "{1}", 34, BLUE),
        text(755, 34, "{2}", 34, RUST),
        at(110, 160, rocket, turn=35, scale=0.9),
        at(350, 108, dart, turn=-8),
        at(340, 244, jet_car(), scale=0.48),
        at(650, 130, parachute()),
        at(860, 140, seed, turn=12),
        clicks=[tag(245, 286, 400, "{3}", BLUE), tag(755, 286, 400, "{4}", RUST)],
    )


def aim() -> str:
    card = at(330, 290, polygon([(-30, -70), (44, -90), (44, 90), (-30, 100)], BROWN))
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 410),
        rush(110, 280, length=70),
        at(210, 440, child(2, SKY, (30, -92), (64, -112), 36), scale=1.6, turn=4),
        card,
        wind(400, (230, 290, 350), 140),
        text(450, 130, "{1}", 32, BLUE),
    )


def words() -> str:
    resistance = at(-28, 66, sail_car(110), scale=0.7) + "".join(
        arrow((82, y), (14, y), BLUE, 5) for y in (-48, -18, 12)
    )
    fair = at(0, 60, balance(at(0, 0, car(RED), scale=0.42), at(0, 0, car(RED), scale=0.42))) + text(
        0, -40, "=", 70, RUST
    )
    slower = (
        rect(-76, -52, 76, 40, SKY, 6)
        + rect(-76, 6, 76, 40, ORANGE, 6)
        + rect(0, 6, 76, 40, ORANGE, 6)
        + text(44, -32, "× 2", 38)
    )
    return strip(PALE_ORANGE, resistance, squares(0, 54, 4, 3, 36), fair, slower)


def drop() -> str:
    flat = polygon([(-66, 6), (-36, -14), (70, -10), (44, 12)], WHITE)
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 420),
        at(300, 440, child(0, GREEN, (-72, -168), (72, -168)), scale=1.75),
        at(122, 122, flat),
        at(462, 122, crumpled()),
        badge(122, 60, "A", RUST),
        badge(462, 60, "B", RUST),
        clicks=[
            dashed(path("M112 148q-50 24 0 46t-6 40", NONE, SLATE), line([(462, 166), (462, 370)], SLATE))
            + at(112, 256, flat, turn=-10)
            + "".join(arrow((x, 350), (x, 286), BLUE, 6) for x in (72, 112, 152))
            + at(462, 412, crumpled())
        ],
    )


def air() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 190, PALE_ORANGE, 150),
        panel(0, 204, 600, 276, PALE_ORANGE, 440),
        rush(210, 128, length=110),
        at(320, 162, car()),
        at(190, 452, sail_car(150)),
        clicks=[
            wind(424, (126,)) + text(470, 70, "{1}", 30, BLUE),
            wind(256, (262, 302, 342, 382), 130) + wind(296, (420,)) + text(490, 330, "{2}", 30, BLUE),
        ],
    )


def count() -> str:
    numbers = [
        text(300 - 2 * 76 + 76 * (i % 5), 168 + 76 * (i // 5) - 38, str(i + 1), 36, RUST) for i in range(15)
    ]
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 410),
        at(300, 440, car_from_front(), scale=2),
        squares(300, 320, 5, 3, 76),
        clicks=[
            span((112, 66), (488, 66), BLUE) + text(300, 36, "5", 38, BLUE),
            span((84, 94), (84, 318), BLUE) + text(52, 206, "3", 38, BLUE),
            "".join(numbers),
        ],
    )


def sails() -> str:
    shapes = ((6, 1), (4, 2), (3, 4))
    scenes = [
        at(0, 296, car_from_front(), scale=1.1) + squares(0, 230, across, up, 46) for across, up in shapes
    ]
    counts = [badge(340 * i + 278, 42, str(across * up), FOREST, 30) for i, (across, up) in enumerate(shapes)]
    return picture(WIDE, *thirds(PALE_ORANGE, *scenes, ground=280), letters(RUST), clicks=["".join(counts)])


def rules() -> str:
    dragging = at(
        0, 280, path("M-70 -44Q-110 -40 -116 -2H-150L-130 -12Q-126 -56 -62 -56Z", WHITE), car(), scale=0.95
    )
    on_wheel = at(0, 280, car(), at(56, -26, rect(-26, -36, 52, 56, WHITE), turn=20), scale=1.1)
    scenes = (
        at(0, 280, sail_car(120), scale=1.05) + tick(116, 44, 30),
        at(20, 0, dragging) + cross(116, 44, 30),
        on_wheel + cross(116, 44, 30),
    )
    return picture(
        WIDE, *thirds(PALE_ORANGE, *scenes, ground=270), text(500, 130, "{1}", 28), text(840, 130, "{2}", 28)
    )


def two_runs() -> str:
    def lane(top: float, racing: str, seconds: int, label: str) -> str:
        watch = at(520, top + 96, stopwatch(seconds * 30), scale=0.85) + text(
            520, top + 166, f"{seconds} s", 34
        )
        return at(0, top, racing) + watch + text(24, top + 30, label, 28, INK, "start")

    first = at(60, 216, driver(1, YELLOW), scale=0.75) + rush(220, 186, length=80) + at(330, 216, car())
    second = at(60, 216, driver(3, GREEN), scale=0.75) + at(330, 216, sail_car(110))
    return picture(
        SIDE,
        panel(0, 0, 600, 234, PALE_ORANGE, 200),
        panel(0, 246, 600, 234, PALE_ORANGE, 446),
        clicks=[lane(0, first, 4, "{1}"), lane(246, second, 8, "{2}")],
    )


def unfair() -> str:
    def track(top: float, finish: float, racing: str) -> str:
        return (
            panel(0, top, 600, 234, PALE_ORANGE, top + 196)
            + at(finish, top + 212, flag(), scale=0.85)
            + at(110, top + 212, racing, scale=0.9)
            + dashed(line([(204, top + 214), (finish - 20, top + 214)], SLATE))
        )

    return picture(
        SIDE,
        track(0, 330, car()),
        track(246, 520, sail_car(120)),
        clicks=[
            span((204, 170), (322, 170), RUST)
            + text(262, 136, "5 m", 32, RUST)
            + span((204, 416), (512, 416), RUST)
            + text(358, 382, "10 m", 32, RUST)
        ],
    )


def bars() -> str:
    def bar(y: float, seconds: int, fill: str) -> str:
        return "".join(rect(40 + 43 * i, y, 43, 60, fill, 0, INK, 1.5) for i in range(seconds)) + rect(
            40, y, 43 * seconds, 60, NONE
        )

    lots = "".join(
        span((44 + 172 * i, 372), (208 + 172 * i, 372), BLUE) + badge(126 + 172 * i, 420, str(i + 1), BLUE)
        for i in range(3)
    )
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE),
        text(40, 62, "{1}", 32, INK, "start"),
        at(470, 150, car(), scale=0.8),
        text(40, 254, "{2}", 32, INK, "start"),
        at(470, 280, sail_car(70), scale=0.7),
        clicks=[bar(94, 4, SKY), bar(286, 12, ORANGE), lots],
    )


def three_cars() -> str:
    cars = [
        at(x, 400, sail_car(height, colour)) + badge(x, 446, name, RUST)
        for x, height, colour, name in ((110, 150, RED, "A"), (300, 90, SKY, "B"), (490, 210, GREEN, "C"))
    ]
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 384),
        *cars,
        clicks=["", "", "", at(490, 108, trophy(), scale=0.85)],
    )


def track() -> str:
    watchers = [
        at(x, 196, child(i, shirt), scale=0.6)
        for i, (x, shirt) in enumerate(((170, SKY), (260, PINK), (350, YELLOW), (440, GREEN)))
    ]
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 160),
        text(300, 40, "{1}", 28),
        *watchers,
        dashed(line([(20, 226), (580, 226)], RUST, 5)),
        rect(20, 260, 560, 140, WHITE, 10, NONE),
        line([(150, 262), (150, 398)], FOREST, 8),
        line([(450, 262), (450, 398)], INK, 8),
        at(84, 366, car(), scale=0.65),
        arrow((190, 330), (410, 330), BLUE, 7),
        rect(510, 280, 56, 100, PINK, 22),
        text(150, 434, "{2}", 28),
        text(400, 434, "{3}", 28),
        text(530, 434, "{4}", 24),
    )


def build() -> str:
    kit = at(-135, -30, tape(), scale=0.7) + at(128, -38, scissors(), scale=0.7, turn=25)
    return picture(SIDE, working_pair(PALE_ORANGE, sail_car(170, SKY) + kit))


def jobs() -> str:
    columns = "".join(
        rect(x, 210 - h, 34, h, fill) for x, h, fill in ((-70, 70, SKY), (-20, 130, ORANGE), (30, 96, GREEN))
    )
    return race_jobs(PALE_ORANGE, columns)


def race() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_ORANGE, 360),
        at(20, 0, bunting(560)),
        at(80, 430, driver(2, PINK), scale=1.15),
        at(520, 440, flag(), scale=1.1),
        at(300, 446, sail_car(150, GREEN), scale=1.2),
        wind(364, (220, 280, 340), 100),
    )


def summary() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, PALE_BLUE, 420, GRASS),
        at(110, 80, cloud()),
        at(440, 130, parachute(), scale=1.4),
        *(arrow((x, 250), (x, 166), BLUE, 7) for x in (350, 530)),
        at(150, 440, sail_car(150), scale=1.1),
        wind(210, (230, 290, 350), 80),
    )


def three_ways() -> str:
    flat = at(0, 284, polygon([(-74, -62), (-50, -76), (70, -76), (46, -62)], WHITE), car(), scale=1.1)
    scenes = (
        at(0, 284, sail_car(120), scale=1.1),
        flat,
        at(0, 284, at(-8, -86, crumpled()), car(), scale=1.1),
    )
    return picture(
        WIDE,
        *thirds(PALE_ORANGE, *scenes, ground=270),
        letters(RUST),
        clicks=[wind(220, (110, 150, 190), 80)],
    )


PICTURES = [
    cover,
    fast_and_slow,
    aim,
    words,
    drop,
    air,
    count,
    sails,
    rules,
    two_runs,
    unfair,
    bars,
    three_cars,
    track,
    build,
    jobs,
    race,
    summary,
    three_ways,
]
