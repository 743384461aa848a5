/* Cairo's stream functions, over GLib's bytes. */
#include "draw/bytes.h"

#include <gio/gio.h>

cairo_status_t
kit_cairo_append_bytes (void *array, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (array, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
read_from_stream (void *stream, unsigned char *bytes, unsigned int length)
{
  gssize n_read = g_input_stream_read (stream, bytes, length, NULL, NULL);

  return n_read == (gssize) length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

cairo_surface_t *
kit_cairo_read_png (GBytes *png)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);

  return cairo_image_surface_create_from_png_stream (read_from_stream, stream);
}
