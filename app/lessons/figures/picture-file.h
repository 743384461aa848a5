/* An SVG or PNG file in a lesson's folder. */
#pragma once

#include <librsvg/rsvg.h>

#include "draw/geometry.h"

typedef struct {
  cairo_surface_t *png; /* NULL if it is an SVG. */
  RsvgHandle *svg;
  RsvgHandle *start; /* The SVG without its groups "click1", "click2"…; or NULL if it has none. */
  int n_clicks;
  double aspect; /* Width over height. */
} KitPictureFile;

/* NAME is a file in FOLDER; nothing outside it is read. LABELS take the place of {1}, {2}… in an SVG's text,
 * so that one file serves every language. Returns NULL, with an error, if it cannot be read. */
KitPictureFile *kit_picture_file_open (const char *folder, const char *name, const char *const *labels,
                                       GError **error);
void kit_picture_file_free (KitPictureFile *picture);

/* Draws the layers from FIRST to LAST in BOX, which has the picture's shape. */
void kit_picture_file_draw (const KitPictureFile *picture, cairo_t *cr, KitRect box, int first, int last);

/* Like kit_file_read, but it also refuses a symbolic link or a device, since a lesson may have come from
 * anyone. */
GBytes *kit_read_plain_file (const char *path, int max_megabytes, GError **error);
