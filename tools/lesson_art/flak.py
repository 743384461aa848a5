"""The pictures of the flak lesson."""

from .svg import (
    BLUE,
    COVER,
    FOREST,
    GRASS,
    GREEN,
    GREY,
    INK,
    NIGHT,
    NONE,
    ORANGE,
    PALE_PURPLE,
    PURPLE,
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
    dashed,
    ellipse,
    faded,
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
)
from .things import bubble, child, pencil, rush, star, stopwatch, working_pair

STARLIGHT = "#8d95c9"


def space(w: int, h: int, corner: float = 20) -> str:
    """The stars are spread by two fixed strides, which look random and never change."""
    stars = [
        circle(14 + i * 197 % (w - 28), 14 + i * i * 61 % (h - 28), 1.2 + i % 3 * 0.6, STARLIGHT, NONE)
        for i in range(46)
    ]
    return rect(0, 0, w, h, NIGHT, corner, NONE) + "".join(stars)


def ship(burning: bool = False) -> str:
    """It is 90 long, about its centre, and faces right."""
    return "".join(
        [
            polygon([(-36, -9), (-76, 0), (-36, 9)], ORANGE, NONE) if burning else "",
            polygon([(-4, -12), (-42, -34), (-32, 0), (-42, 34), (-4, 12)], SKY),
            path("M-36 -14Q16 -24 48 0Q16 24 -36 14Z", WHITE),
            ellipse(12, 0, 11, 8, BLUE, INK, 2),
        ]
    )


def ghost(x: float, y: float, turn: float = 0) -> str:
    """Where a ship was, or would have been."""
    return faded(0.4, at(x, y, ship(), turn=turn))


def gun(aim_degrees: float) -> str:
    barrel = at(0, 0, rect(0, -9, 58, 18, GREY, 4), rect(50, -12, 12, 24, SLATE, 3), turn=aim_degrees)
    return barrel + circle(0, 0, 30, RED, WHITE) + circle(0, 0, 12, YELLOW)


def burst(x: float, y: float, r: float) -> str:
    return (
        star(x, y, r, ORANGE, 11, 0.66)
        + star(x, y, r * 0.62, YELLOW, 9, 0.62)
        + circle(x, y, r * 0.2, WHITE, NONE)
    )


def sun(x: float, y: float, r: float) -> str:
    return (
        faded(0.18, circle(x, y, r * 1.5, YELLOW, NONE))
        + faded(0.3, circle(x, y, r * 1.22, YELLOW, NONE))
        + circle(x, y, r, YELLOW, NONE)
    )


def football() -> str:
    return circle(0, 0, 17, WHITE) + polygon([around((0, 0), 8, 72 * i) for i in range(5)], INK, NONE)


def cover() -> str:
    return picture(
        COVER,
        space(540, 540, 0),
        circle(40, 600, 210, PURPLE, NONE),
        faded(0.25, circle(150, 500, 26, WHITE, NONE), circle(40, 440, 16, WHITE, NONE)),
        sun(470, 440, 34),
        dashed(line([(120, 150), (400, 120)], SKY, 4), line([(150, 380), (400, 120)], YELLOW, 4)),
        at(130, 149, ship(True), scale=1.45, turn=-6),
        burst(410, 118, 72),
        at(128, 404, gun(-46), scale=1.4),
    )


def passing() -> str:
    return picture(
        SIDE,
        panel(0, 0, 600, 480, GRASS),
        path("M20 300H580M230 300a70 44 0 0 0 140 0a70 44 0 0 0 -140 0", NONE, WHITE, 4),
        rush(188, 110, FOREST),
        at(250, 190, child(1, YELLOW, (-44, -100), (50, -120), 38), scale=0.75, turn=6),
        dashed(line([(300, 196), (420, 196)], FOREST, 4)),
        badge(80, 216, "A", PURPLE),
        badge(250, 226, "B", PURPLE),
        badge(470, 200, "C", PURPLE),
        at(180, 456, child(3, SKY, stride=26), scale=0.85),
        at(242, 436, football()),
        clicks=[arrow((262, 418), (448, 226), INK, 7)],
    )


def aim() -> str:
    return picture(
        SIDE,
        space(600, 480),
        dashed(line([(150, 130), (470, 130)], SKY, 4)),
        at(120, 130, ship(), scale=1.2),
        ghost(300, 130),
        circle(480, 130, 50, NONE, YELLOW, 5),
        text(480, 130, "?", 64, YELLOW),
        text(120, 58, "{1}", 30, SKY),
        text(480, 50, "{2}", 30, YELLOW),
        dashed(line([(210, 350), (440, 164)], YELLOW, 4)),
        at(160, 392, gun(-39), scale=1.2),
    )


def words() -> str:
    grid = "".join(line([(x, -60), (x, 60)], "#c5bce8", 2) for x in range(-75, 76, 30)) + "".join(
        line([(-75, y), (75, y)], "#c5bce8", 2) for y in range(-60, 61, 30)
    )
    position = (
        grid
        + dashed(line([(-75, -30), (15, -30), (15, 60)], PURPLE))
        + line([(-75, -60), (-75, 60), (75, 60)])
        + circle(15, -30, 11, YELLOW)
    )
    velocity = at(-38, 24, ship(), turn=-28, scale=0.9) + arrow((8, 0), (82, -40), PURPLE, 8)
    fuse = at(-30, 12, stopwatch(90), scale=0.9) + burst(46, -22, 42)
    assume = (
        bubble(0, -14, 160, 100, (-40, 66))
        + at(-30, -14, ship(), scale=0.6)
        + arrow((6, -14), (64, -14), PURPLE)
    )
    return strip(PALE_PURPLE, position, velocity, fuse, assume)


def triangle() -> str:
    return picture(
        SIDE,
        space(600, 480),
        at(90, 400, gun(-33)),
        at(200, 130, ship()),
        text(40, 446, "F", 36, WHITE),
        text(150, 76, "P", 36, WHITE),
        clicks=[
            arrow((250, 130), (486, 130), SKY, 7)
            + text(370, 92, "tV", 38, SKY)
            + burst(520, 130, 38)
            + text(510, 58, "P + tV", 34, WHITE),
            arrow((150, 362), (492, 150), YELLOW, 7) + text(410, 300, "P + tV − F", 38, YELLOW),
            tag(410, 366, 130, "÷ t", PURPLE, 38),
        ],
    )


def task() -> str:
    grid = "".join(line([(x, -170), (x, -20)], GREY, 2) for x in range(-75, 100, 25)) + "".join(
        line([(-100, y), (100, y)], GREY, 2) for y in range(-145, -20, 25)
    )
    board = (
        rect(-112, -182, 224, 176, WHITE, 6)
        + grid
        + arrow((-75, -45), (50, -120), RUST)
        + arrow((-50, -145), (48, -124), BLUE)
        + at(-62, -147, ship(), scale=0.45, turn=12)
    )
    return picture(SIDE, working_pair(PALE_PURPLE, board), at(392, 226, pencil(), turn=25, scale=0.7))


def under_gravity() -> str:
    return "".join(
        [
            space(600, 480),
            dashed(line([(120, 90), (490, 90), (110, 390)], STARLIGHT)),
            circle(490, 90, 22, NONE, STARLIGHT),
            *(arrow((x, 380), (x, 450), WHITE, 6) for x in (300, 360)),
            at(100, 90, ship()),
            at(96, 400, gun(-38)),
        ]
    )


def before_falling() -> str:
    return picture(
        SIDE, under_gravity(), text(384, 414, "{1}", 30, WHITE, "start"), text(470, 250, "?", 110, YELLOW)
    )


def two_gravities() -> str:
    """On the left, the ship and the shell fall by the same amount, which grows with time squared."""
    times = [i / 20 for i in range(3, 21)]
    hit = [
        line([(120 + 370 * t, 90 + 190 * t * t) for t in times], SKY, 6),
        line([(110 + 380 * t, 390 - 300 * t + 190 * t * t) for t in times], YELLOW, 6),
        burst(490, 280, 54),
        at(484, 272, ship(), turn=45, scale=0.7),
        text(490, 400, "{1}", 48, WHITE),
    ]
    near_sun = (
        space(600, 480) + sun(330, 410, 46) + dashed(line([(120, 70), (520, 70), (90, 340)], STARLIGHT))
    )
    miss = [
        path("M160 70Q360 70 505 112", NONE, SKY, 6),
        at(520, 117, ship(), turn=16),
        arrow((330, 88), (330, 126), WHITE),
        path("M126 318Q320 196 480 300", NONE, YELLOW, 6),
        arrow((310, 266), (318, 346), WHITE, 9),
        burst(496, 310, 46),
        text(500, 400, "{2}", 48, WHITE),
    ]
    scale = 0.8125
    return picture(
        (1000, 390),
        at(0, 0, under_gravity(), scale=scale),
        at(512, 0, near_sun, at(110, 70, ship()), at(70, 352, gun(-32)), scale=scale),
        clicks=[at(0, 0, *hit, scale=scale), at(512, 0, *miss, scale=scale)],
    )


def dodges() -> str:
    def scene(route: str, end_y: float, turn: float) -> tuple[str, str]:
        danger = faded(0.25, circle(76, 190, 62, RED, NONE)) + dashed(circle(76, 190, 62, NONE, RED))
        before = (
            at(-160, 0, space(320, 320))
            + danger
            + path(route, NONE, SKY, 5)
            + at(-112, 190, ship(), scale=0.7)
        )
        return before, at(76, end_y, ship(), scale=0.7, turn=turn)

    scenes = [
        scene("M-80 190H-10", 190, 0),
        scene("M-80 190q9 -26 18 0t18 0t18 0t18 0", 190, 0),
        scene("M-80 190Q-36 190 -10 166", 76, -50),
    ]
    ends = [
        at(
            340 * i + 160,
            0,
            "" if i == 2 else burst(76, 190, 54),
            dashed(line([(-8, 164 if i == 2 else 190), (56, 98 if i == 2 else 190)], SKY, 4)),
            after,
        )
        for i, (_, after) in enumerate(scenes)
    ]
    return picture(
        WIDE, *thirds(NIGHT, *(before for before, _ in scenes)), letters(PURPLE), clicks=["".join(ends)]
    )


def escape() -> str:
    """One metre is 8 units, so the burst's radius of 20 m is 160 and the dodge of 32 m is 256."""
    curve = [(70 + 340 * i / 20, 310 - 256 * (i / 20) ** 2) for i in range(3, 20)]
    return picture(
        SIDE,
        space(600, 480),
        faded(0.25, circle(410, 310, 160, RED, NONE)),
        dashed(circle(410, 310, 160, NONE, RED), line([(110, 310), (410, 310)], STARLIGHT)),
        burst(410, 310, 36),
        at(70, 310, ship()),
        arrow((440, 332), (536, 406), WHITE, 4),
        text(430, 404, "20 m", 32, WHITE),
        clicks=[
            line(curve, SKY, 5) + at(410, 54, ship(True), turn=-56, scale=0.8),
            span((470, 58), (470, 306), YELLOW) + text(484, 110, "32 m", 34, YELLOW, "start"),
        ],
    )


def summary() -> str:
    station = (
        rect(-70, -14, 140, 28, BLUE, 4, WHITE, 2)
        + path("M-46 -14v28M-24 -14v28M24 -14v28M46 -14v28", NONE, WHITE, 2)
        + rect(-15, -38, 30, 76, WHITE, 12)
    )
    return picture(
        SIDE,
        space(600, 480),
        path("M0 400Q300 290 600 400V460q0 20 -20 20H20q-20 0 -20 -20Z", BLUE, NONE),
        path("M110 410q50 -36 110 -16t20 44t-130 -28M370 386q70 -14 120 24t-50 36t-70 -60", GREEN, NONE),
        dashed(
            path("M40 170Q300 50 560 170", NONE, STARLIGHT), path("M230 330Q290 190 460 140", NONE, YELLOW, 4)
        ),
        at(170, 125, station, turn=-12),
        faded(0.4, at(480, 138, station, turn=16)),
        at(290, 238, ship(True), turn=-46),
    )


PICTURES = [
    cover,
    passing,
    aim,
    words,
    triangle,
    task,
    before_falling,
    two_gravities,
    dodges,
    escape,
    summary,
]
