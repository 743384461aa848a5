"""Shapes, labels and whole pictures. Each function returns SVG text, with y downwards.

A label such as "{1}" is filled in from the lesson's own file, so that one picture serves every language.
"""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]

# The dark ones are those of app/lessons/look.c, and can carry white text.
INK = "#1b2545"
BLUE = "#0b63a8"
RUST = "#bf4d00"
FOREST = "#00694b"
PURPLE = "#5b45b0"
BERRY = "#b0336f"
TEAL = "#07707f"
SLATE = "#566074"
WHITE = "#ffffff"
SKY = "#56b4e9"
ORANGE = "#f59a2f"
YELLOW = "#ffc845"
GREEN = "#35b88f"
PINK = "#e394bd"
RED = "#e8593a"
LIME = "#d9ea4b"
GREY = "#c3c9d6"
BROWN = "#b9824f"
NIGHT = "#171d45"
PALE_BLUE = "#dff0fb"
PALE_ORANGE = "#ffe9cf"
PALE_GREEN = "#dcf3e6"
PALE_PURPLE = "#e9e4fa"
PALE_PINK = "#fbe4ef"
PALE_TEAL = "#d9f1f3"
FLOOR = "#efd9b4"
GRASS = "#9fd89a"
NONE = "none"

# The shapes of a picture that goes beside a slide's text, under it, over its key words, and on the cover.
SIDE = (600, 480)
WIDE = (1000, 320)
STRIP = (864, 180)
COVER = (540, 540)


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def element(name: str, content: str = "", **attributes: float | str) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>\n" if content else f"<{name}{written}/>\n"


def paint(fill: str, edge: str, width: float) -> dict[str, float | str]:
    return {"fill": fill} if edge == NONE else {"fill": fill, "stroke": edge, "stroke_width": width}


def rect(
    x: float, y: float, w: float, h: float, fill: str, r: float = 0, edge: str = INK, width: float = 3
) -> str:
    return element("rect", "", x=x, y=y, width=w, height=h, rx=r, **paint(fill, edge, width))


def circle(x: float, y: float, r: float, fill: str, edge: str = INK, width: float = 3) -> str:
    return element("circle", "", cx=x, cy=y, r=r, **paint(fill, edge, width))


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, edge: str = NONE, width: float = 3) -> str:
    return element("ellipse", "", cx=x, cy=y, rx=rx, ry=ry, **paint(fill, edge, width))


def path(steps: str, fill: str = NONE, edge: str = INK, width: float = 3) -> str:
    return element("path", "", d=steps, **paint(fill, edge, width))


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def line(points: Iterable[Point], colour: str = INK, width: float = 3) -> str:
    return path(through(points), NONE, colour, width)


def polygon(points: Iterable[Point], fill: str, edge: str = INK, width: float = 3) -> str:
    return path(through(points) + "Z", fill, edge, width)


def dashed(*parts: str) -> str:
    return element("g", "".join(parts), stroke_dasharray="9 11")


def faded(opacity: float, *parts: str) -> str:
    return element("g", "".join(parts), opacity=f"{opacity:g}")


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Moves the parts' origin to (x, y). TURN is in degrees, clockwise."""
    moves = f"translate({number(x)} {number(y)})"
    moves += f" rotate({number(turn)})" if turn else ""
    moves += f" scale({-scale if flip else scale:g} {scale:g})" if flip or scale != 1 else ""
    return element("g", "".join(parts), transform=moves)


def around(centre: Point, radius: float, degrees: float) -> Point:
    """The point that far round from the top, clockwise."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arrow_head(start: Point, tip: Point, colour: str, width: float) -> str:
    turn = math.degrees(math.atan2(tip[1] - start[1], tip[0] - start[0]))
    size = 5 + 2 * width
    return at(
        *tip, polygon([(0, 0), (-size, -size * 0.55), (-size, size * 0.55)], colour, colour, 2), turn=turn
    )


def arrow(start: Point, tip: Point, colour: str = INK, width: float = 5) -> str:
    short = 1 - (5 + width) / math.dist(start, tip)
    end = (start[0] + (tip[0] - start[0]) * short, start[1] + (tip[1] - start[1]) * short)
    return line([start, end], colour, width) + arrow_head(start, tip, colour, width)


def span(start: Point, end: Point, colour: str = INK) -> str:
    """An arrow with two heads, which measures a length."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    return arrow(middle, start, colour, 4) + arrow(middle, end, colour, 4)


def text(x: float, y: float, words: str, size: float = 30, colour: str = INK, anchor: str = "middle") -> str:
    """Y is the middle of the capital letters."""
    return element("text", words, x=x, y=y + size * 0.35, font_size=size, fill=colour, text_anchor=anchor)


def tag(x: float, y: float, w: float, words: str, fill: str = INK, size: float = 28) -> str:
    """White words on a rounded label that is W wide."""
    height = size * 1.6
    return rect(x - w / 2, y - height / 2, w, height, fill, height / 2, NONE) + text(x, y, words, size, WHITE)


def badge(x: float, y: float, words: str, fill: str = INK, r: float = 24) -> str:
    return circle(x, y, r, fill, WHITE) + text(x, y, words, r * 1.2, WHITE)


def tick(x: float, y: float, r: float = 24) -> str:
    mark = line([(-11, 1), (-3, 9), (11, -8)], WHITE, 6)
    return at(x, y, circle(0, 0, 24, FOREST, WHITE), mark, scale=r / 24)


def cross(x: float, y: float, r: float = 24) -> str:
    return at(x, y, circle(0, 0, 24, RUST, WHITE), path("M-9 -9L9 9M9 -9L-9 9", NONE, WHITE, 6), scale=r / 24)


def panel(x: float, y: float, w: float, h: float, fill: str, ground: float = 0, floor: str = FLOOR) -> str:
    """A rounded card, with a floor from the height GROUND down if that is given."""
    card = rect(x, y, w, h, fill, 20, NONE)
    if not ground:
        return card
    side = y + h - ground - 20
    return card + path(f"M{x:g} {ground:g}h{w:g}v{side:g}q0 20 -20 20h{40 - w:g}q-20 0 -20 -20Z", floor, NONE)


def picture(size: tuple[int, int], *parts: str, clicks: Sequence[str] = ()) -> str:
    """A whole file. Each of CLICKS appears at the next click."""
    layers = "".join(element("g", layer, id=f"click{i}") for i, layer in enumerate(clicks, 1) if layer)
    return element(
        "svg",
        "\n<!-- Made by tools/lesson_art. -->\n" + "".join(parts) + layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {size[0]} {size[1]}",
        font_family="Cantarell, DejaVu Sans, sans-serif",
        font_weight="bold",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def strip(fill: str, *icons: str) -> str:
    """A card for each key word, with its icon about the origin."""
    gap = 14
    width = (STRIP[0] - gap * (len(icons) - 1)) / len(icons)
    lefts = [i * (width + gap) for i in range(len(icons))]
    cards = [panel(left, 0, width, STRIP[1], fill) for left in lefts]
    return picture(
        STRIP, *cards, *(at(left + width / 2, 90, icon) for left, icon in zip(lefts, icons, strict=True))
    )


def thirds(fill: str, *scenes: str, ground: float = 0) -> list[str]:
    """Three cards across a wide picture, each with a scene whose x is measured from the card's middle."""
    return [
        panel(340 * i, 0, 320, 320, fill, ground) + at(340 * i + 160, 0, scene)
        for i, scene in enumerate(scenes)
    ]


def letters(fill: str) -> str:
    """Names those three cards A, B and C."""
    return "".join(badge(340 * i + 36, 36, letter, fill) for i, letter in enumerate("ABC"))
