/* Files are read here and handed over as bytes, so that no library is given a path from which it could follow
 * links to other files. */
#include "lessons/figures/picture-file.h"

#include "demos/frame/demo.h"
#include "draw/bytes.h"
#include "lessons/markup.h"
#include "platform/file.h"

#define MAX_FILE_MB 5
#define MAX_PNG_PX 4096
#define MAX_CLICKS 20
/* Where a PNG file gives its width and then its height. They are checked before any memory is taken for it.
 */
#define PNG_SIZE_OFFSET 16

GBytes *
kit_read_plain_file (const char *path, int max_megabytes, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return kit_file_read (path, max_megabytes, error);
  kit_demo_refuse (error, _ ("“%s” is missing, or is not an ordinary file."), name);
  return NULL;
}

static gboolean
load_png (KitPictureFile *picture, GBytes *bytes)
{
  const void *header = g_bytes_get_region (bytes, sizeof (guint32), PNG_SIZE_OFFSET, 2);
  guint32 size[2];

  if (header == NULL)
    return FALSE;
  memcpy (size, header, sizeof size);
  guint32 width = GUINT32_FROM_BE (size[0]);
  guint32 height = GUINT32_FROM_BE (size[1]);
  if (width > MAX_PNG_PX || height > MAX_PNG_PX || height == 0)
    return FALSE;
  picture->png = kit_cairo_read_png (bytes);
  picture->aspect = (double) width / height;
  return cairo_surface_status (picture->png) == CAIRO_STATUS_SUCCESS;
}

/* Returns the SVG with a label in each element whose whole text is a number in braces. */
static GBytes *
fill_in_labels (GBytes *bytes, const char *const *labels, GError **error)
{
  gsize size;
  const char *svg = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) filled = g_string_sized_new (size);

  for (gsize i = 0; i < size; i++) {
    g_string_append_c (filled, svg[i]);
    if (svg[i] != '>' || i + 1 == size || svg[i + 1] != '{')
      continue;

    g_autofree char *rest = g_strndup (svg + i + 2, MIN (size - i - 2, strlen ("99}<")));
    char *end;
    guint64 place = g_ascii_strtoull (rest, &end, 10);
    if (place < 1 || !g_str_has_prefix (end, "}<"))
      continue;
    if (place > g_strv_length ((GStrv) labels)) {
      kit_demo_refuse (error, _ ("The figure needs more labels than it has been given."));
      return NULL;
    }

    g_autofree char *label = kit_xml_escape (labels[place - 1]);
    if (filled->len + strlen (label) > size + (gsize) KIT_MEGABYTE)
      continue;
    g_string_append (filled, label);
    i += end - rest + strlen ("{}");
  }
  return g_string_free_to_bytes (g_steal_pointer (&filled));
}

static RsvgHandle *
parse_svg (GBytes *bytes)
{
  if (g_bytes_get_size (bytes) == 0)
    return NULL;
  return rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

static char *
name_layer (int click)
{
  return g_strdup_printf ("#click%d", click);
}

static void
find_layers (KitPictureFile *picture, GBytes *bytes)
{
  g_autoptr (GString) hiding = g_string_new (NULL);

  for (int click = 1; click <= MAX_CLICKS; click++) {
    g_autofree char *id = name_layer (click);

    if (rsvg_handle_has_sub (picture->svg, id)) {
      g_string_append_printf (hiding, "%s { display: none !important; }", id);
      picture->n_clicks = click;
    }
  }
  picture->start = picture->n_clicks > 0 ? parse_svg (bytes) : NULL;
  if (picture->start != NULL)
    rsvg_handle_set_stylesheet (picture->start, (const guint8 *) hiding->str, hiding->len, NULL);
}

static gboolean
load_svg (KitPictureFile *picture, GBytes *bytes)
{
  double width = 0;
  double height = 0;
  gboolean has_box = FALSE;
  RsvgRectangle box;

  picture->svg = parse_svg (bytes);
  if (picture->svg == NULL)
    return FALSE;
  find_layers (picture, bytes);
  rsvg_handle_get_intrinsic_size_in_pixels (picture->svg, &width, &height);
  rsvg_handle_get_intrinsic_dimensions (picture->svg, NULL, NULL, NULL, NULL, &has_box, &box);
  if (has_box && box.height > 0)
    picture->aspect = box.width / box.height;
  else
    picture->aspect = height > 0 ? width / height : 1;
  return picture->aspect > 0;
}

KitPictureFile *
kit_picture_file_open (const char *folder, const char *name, const char *const *labels, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  gboolean is_svg = g_str_has_suffix (lower, ".svg");
  gboolean is_png = g_str_has_suffix (lower, ".png");
  gboolean is_elsewhere = strpbrk (name, "/\\:") != NULL;

  if (is_elsewhere || !(is_svg || is_png)) {
    kit_demo_refuse (
        error,
        _ ("“%s” is not a figure. Name an SVG or PNG file in the lesson’s own folder, or a level, as “demo:flak/3”."),
        name);
    return NULL;
  }

  g_autoptr (GBytes) bytes = kit_read_plain_file (path, MAX_FILE_MB, error);
  if (bytes == NULL)
    return NULL;

  g_autoptr (GBytes) labelled = is_svg ? fill_in_labels (bytes, labels, error) : g_bytes_ref (bytes);
  if (labelled == NULL)
    return NULL;

  KitPictureFile *picture = g_new0 (KitPictureFile, 1);
  if (is_svg ? load_svg (picture, labelled) : load_png (picture, labelled))
    return picture;
  kit_picture_file_free (picture);
  kit_demo_refuse (error, _ ("The picture “%1$s” is damaged, or is over %2$d pixels across."), name,
                   MAX_PNG_PX);
  return NULL;
}

void
kit_picture_file_free (KitPictureFile *picture)
{
  g_clear_object (&picture->svg);
  g_clear_object (&picture->start);
  g_clear_pointer (&picture->png, cairo_surface_destroy);
  g_free (picture);
}

void
kit_picture_file_draw (const KitPictureFile *picture, cairo_t *cr, KitRect box, int first, int last)
{
  RsvgRectangle viewport = { .x = box.x, .y = box.y, .width = box.width, .height = box.height };

  if (picture->png != NULL) {
    cairo_save (cr);
    cairo_translate (cr, box.x, box.y);
    cairo_scale (cr, box.width / cairo_image_surface_get_width (picture->png),
                 box.height / cairo_image_surface_get_height (picture->png));
    cairo_set_source_surface (cr, picture->png, 0, 0);
    cairo_paint (cr);
    cairo_restore (cr);
    return;
  }
  if (first == 0)
    rsvg_handle_render_document (picture->start != NULL ? picture->start : picture->svg, cr, &viewport, NULL);
  for (int click = MAX (first, 1); click <= MIN (last, picture->n_clicks); click++) {
    g_autofree char *id = name_layer (click);

    rsvg_handle_render_layer (picture->svg, cr, id, &viewport, NULL);
  }
}
