/* Lets Cairo write a file into memory, and read one from it. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* This is a cairo_write_func_t. ARRAY is a GByteArray. */
cairo_status_t kit_cairo_append_bytes (void *array, const unsigned char *bytes, unsigned int length);

/* The caller destroys the surface. Its status says whether PNG could be read. */
cairo_surface_t *kit_cairo_read_png (GBytes *png);
