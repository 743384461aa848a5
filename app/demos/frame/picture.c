/* Saves a stage as PNG, SVG or PDF. */
#include "demos/frame/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "draw/bytes.h"
#include "platform/write.h"

void
kit_picture_draw (KitStage *stage, cairo_t *cr, KitRect box)
{
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_rectangle (cr, 0, 0, box.width, box.height);
  cairo_clip (cr);
  kit_stage_set_size (stage, box.width, box.height);
  kit_stage_draw (stage, cr);
  cairo_restore (cr);
}

static cairo_surface_t *
create_image (cairo_write_func_t write, void *closure, double width, double height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
}

static const struct {
  const char *ending;
  cairo_surface_t *(*create) (cairo_write_func_t write, void *closure, double width, double height);
} formats[] = {
  { .ending = ".png", .create = create_image },
  { .ending = ".svg", .create = cairo_svg_surface_create_for_stream },
  { .ending = ".pdf", .create = cairo_pdf_surface_create_for_stream },
};

gboolean
kit_picture_save (KitStage *stage, const char *path, int width_px, int height_px, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_has_suffix (lower, formats[i].ending))
      surface = formats[i].create (kit_cairo_append_bytes, bytes, width_px, height_px);
  if (surface == NULL)
    return kit_demo_refuse (error, _ ("A picture’s name must end in .png, .svg or .pdf."));

  cairo_t *cr = cairo_create (surface);
  kit_picture_draw (stage, cr, (KitRect){ 0, 0, width_px, height_px });
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, kit_cairo_append_bytes, bytes);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    return kit_demo_refuse (error, _ ("The picture could not be drawn: %s"), cairo_status_to_string (status));

  g_autoptr (GBytes) contents = g_bytes_new_static (bytes->data, bytes->len);
  return kit_file_write (path, contents, error);
}
