"""Prints what python-pptx finds in a presentation, as JSON. It runs under a Python that has that library."""

import json
import sys

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE


def describe(slide):
    pictures = [shape for shape in slide.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]
    tables = [shape.table for shape in slide.shapes if shape.has_table]
    return {
        "title": slide.shapes.title.text,
        "notes": slide.notes_slide.notes_text_frame.text if slide.has_notes_slide else "",
        "texts": [shape.text_frame.text for shape in slide.shapes if shape.has_text_frame],
        "cells": [cell.text for table in tables for cell in table.iter_cells()],
        "picture_widths_px": [picture.image.size[0] for picture in pictures],
        "clicks": len(slide.element.xpath(".//p:cTn[@nodeType='clickEffect']")),
    }


deck = Presentation(sys.argv[1])
json.dump(
    {"aspect": deck.slide_width / deck.slide_height, "slides": list(map(describe, deck.slides))}, sys.stdout
)
