/* A school's logo, for certificates. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Reads a PNG or JPEG picture, and returns it as a PNG that is no larger than a certificate needs. */
GBytes *kit_logo_read_as_png (const char *path, GError **error);

/* The same as an image surface, which the caller destroys. */
cairo_surface_t *kit_logo_read (const char *path, GError **error);
