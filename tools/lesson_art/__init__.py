"""Draws the lessons' illustrations as SVG, all from the same cars, people and colours."""
