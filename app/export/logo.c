/* Decodes a picture with GdkPixbuf, and hands it to Cairo as a PNG. */
#include "export/logo.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "draw/bytes.h"
#include "platform/file.h"
#include "race/error.h"

#define MAX_FILE_MB 20
#define SIDE_PX 600

GBytes *
kit_logo_read_as_png (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = kit_file_read (path, MAX_FILE_MB, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_new_from_stream_at_scale (stream, SIDE_PX, SIDE_PX, TRUE, NULL, NULL);
  g_autoptr (GdkPixbuf) upright = picture != NULL ? gdk_pixbuf_apply_embedded_orientation (picture) : NULL;
  char *png;
  gsize length;

  if (upright == NULL || !gdk_pixbuf_save_to_buffer (upright, &png, &length, "png", NULL, NULL)) {
    g_autofree char *name = g_filename_display_basename (path);

    kit_refuse (error, _ ("“%s” is damaged, or is not a picture. Choose a PNG or JPEG file."), name);
    return NULL;
  }
  return g_bytes_new_take (png, length);
}

cairo_surface_t *
kit_logo_read (const char *path, GError **error)
{
  g_autoptr (GBytes) png = kit_logo_read_as_png (path, error);

  return png != NULL ? kit_cairo_read_png (png) : NULL;
}
