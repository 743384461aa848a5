/* Lays out, fits and caches labels. */
#include "draw/text.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT_FAMILY "Cantarell, DejaVu Sans, sans-serif"
/* Text that does not fit shrinks by steps, to no less than this share of its size. */
#define MIN_SHRINK 0.6
#define SHRINK_STEP 0.93
/* A line is taller than its letters, so centred text that has grown may overflow its box by this many ems. */
#define SPARE_LEADING 0.2
#define MAX_LAYOUTS 1024
/* Pango finds and loads a font again for each new size, so plain text is set at this size and then scaled. */
#define PLAIN_TEXT_SIZE 64.0

typedef struct {
  PangoLayout *layout;
  double scale;
} Label;

typedef struct {
  PangoContext *context;
  GHashTable *layouts;
} Typesetter;

static void
label_free (gpointer label)
{
  g_object_unref (((Label *) label)->layout);
  g_free (label);
}

static void
typesetter_free (gpointer data)
{
  Typesetter *typesetter = data;

  g_hash_table_unref (typesetter->layouts);
  g_object_unref (typesetter->context);
  g_free (typesetter);
}

static Typesetter *
get_typesetter (void)
{
  static GPrivate key = G_PRIVATE_INIT (typesetter_free);
  Typesetter *typesetter = g_private_get (&key);

  if (typesetter != NULL)
    return typesetter;
  typesetter = g_new (Typesetter, 1);
  typesetter->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  typesetter->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, label_free);

  /* Without hinting a layout is right at every scale, so one serves the screen and the page. */
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (typesetter->context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (typesetter->context, FALSE);
  g_private_set (&key, typesetter);
  return typesetter;
}

static void
set_size (Label *label, const KitTextStyle *style, double size)
{
  PangoFontDescription *font = pango_font_description_new ();

  /* Markup may give lengths of its own, so it is not scaled. Rounding keeps its sizes few. */
  size = MAX (1, round (size * 4) / 4);
  label->scale = style->markup ? 1 : size / PLAIN_TEXT_SIZE;
  pango_font_description_set_family_static (font, FONT_FAMILY);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size / label->scale * PANGO_SCALE);
  pango_layout_set_font_description (label->layout, font);
  pango_font_description_free (font);
  if (style->wrap && style->width > 0)
    pango_layout_set_width (label->layout, pango_units_from_double (style->width / label->scale));
}

static KitRect
extents_of (const Label *label)
{
  double scale = label->scale / PANGO_SCALE;
  PangoRectangle box;

  pango_layout_get_extents (label->layout, NULL, &box);
  return (KitRect){ scale * box.x, scale * box.y, scale * box.width, scale * box.height };
}

static gboolean
fits (const Label *label, const KitTextStyle *style, double spill)
{
  KitRect box = extents_of (label);
  gboolean width_fits = style->width <= 0 || box.width <= style->width;
  gboolean height_fits = style->height <= 0 || box.height <= style->height + spill;

  return width_fits && height_fits;
}

/* Sets the largest font with which the text fits. If even the smallest is too large, the text is cut short.
 */
static void
fit (Label *label, const KitTextStyle *style)
{
  double spare_em = style->anchor & (KIT_TOP | KIT_BOTTOM) ? 0 : SPARE_LEADING;

  for (int growth = (int) style->grow; growth > 0; growth--) {
    set_size (label, style, style->size + growth);
    if (fits (label, style, spare_em * (style->size + growth)))
      return;
  }
  for (double share = 1; share >= MIN_SHRINK; share *= SHRINK_STEP) {
    set_size (label, style, style->size * share);
    if (fits (label, style, 0))
      return;
    if (style->keeps_size)
      break;
  }
  if (style->width <= 0)
    return;
  pango_layout_set_width (label->layout, pango_units_from_double (style->width / label->scale));
  pango_layout_set_wrap (label->layout, PANGO_WRAP_WORD_CHAR);
  if (!style->wrap || style->height > 0)
    pango_layout_set_ellipsize (label->layout, PANGO_ELLIPSIZE_END);
  if (style->wrap && style->height > 0)
    pango_layout_set_height (label->layout, pango_units_from_double (style->height / label->scale));
}

static Label *
lay_out (PangoContext *context, const char *text, const KitTextStyle *style)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (style->markup) {
    pango_layout_set_markup (layout, valid, -1);
  } else {
    /* Digits of one width keep a running clock still. */
    PangoAttrList *attributes = pango_attr_list_new ();
    pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
    pango_layout_set_attributes (layout, attributes);
    pango_attr_list_unref (attributes);
    pango_layout_set_text (layout, valid, -1);
  }
  if (!(style->anchor & KIT_LEFT))
    pango_layout_set_alignment (layout, style->anchor & KIT_RIGHT ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_CENTER);

  Label *label = g_new (Label, 1);
  label->layout = layout;
  fit (label, style);
  return label;
}

static const Label *
find_label (const char *text, const KitTextStyle *style)
{
  Typesetter *typesetter = get_typesetter ();
  g_autofree char *key =
      g_strdup_printf ("%d %d %d %d %d %d%d%d%d %s", pango_units_from_double (style->size), (int) style->grow,
                       pango_units_from_double (style->width), pango_units_from_double (style->height),
                       style->anchor, style->bold, style->markup, style->wrap, style->keeps_size, text);
  Label *label = g_hash_table_lookup (typesetter->layouts, key);

  if (label == NULL) {
    if (g_hash_table_size (typesetter->layouts) >= MAX_LAYOUTS)
      g_hash_table_remove_all (typesetter->layouts);
    label = lay_out (typesetter->context, text, style);
    g_hash_table_insert (typesetter->layouts, g_steal_pointer (&key), label);
  }
  return label;
}

/* How far across and down a box the anchor lies, from 0 to 1. */
static KitPoint
anchor_position (KitAnchor anchor)
{
  KitPoint position = { 0.5, 0.5 };
  if (anchor & KIT_LEFT)
    position.x = 0;
  else if (anchor & KIT_RIGHT)
    position.x = 1;
  if (anchor & KIT_TOP)
    position.y = 0;
  else if (anchor & KIT_BOTTOM)
    position.y = 1;
  return position;
}

static KitRect
place (KitRect box, KitPoint at, KitAnchor anchor)
{
  KitPoint share = anchor_position (anchor);

  return (KitRect){ at.x - share.x * box.width, at.y - share.y * box.height, box.width, box.height };
}

KitRect
kit_text_measure (KitPoint at, const char *text, const KitTextStyle *style)
{
  return place (extents_of (find_label (text, style)), at, style->anchor);
}

KitRect
kit_text_draw (cairo_t *cr, KitPoint at, const char *text, const KitTextStyle *style)
{
  const Label *label = find_label (text, style);
  KitRect extents = extents_of (label);
  KitRect box = place (extents, at, style->anchor);

  kit_set_colour (cr, style->colour);
  cairo_move_to (cr, box.x - extents.x, box.y - extents.y);
  cairo_save (cr);
  cairo_scale (cr, label->scale, label->scale);
  pango_cairo_show_layout (cr, label->layout);
  cairo_restore (cr);
  cairo_new_path (cr);
  return box;
}

KitRect
kit_text_draw_in (cairo_t *cr, KitRect box, const char *text, const KitTextStyle *style)
{
  KitTextStyle fitted = *style;
  KitPoint share = anchor_position (style->anchor);

  fitted.width = MAX (1, box.width);
  fitted.height = MAX (1, box.height);
  return kit_text_draw (cr, (KitPoint){ box.x + share.x * box.width, box.y + share.y * box.height }, text,
                        &fitted);
}

gboolean
kit_text_draw_if_clear (cairo_t *cr, KitPoint at, const char *text, const KitTextStyle *style, KitRect bounds,
                        GArray *taken)
{
  KitRect box = kit_text_measure (at, text, style);

  if (!kit_rect_contains (bounds, (KitPoint){ box.x, box.y }) ||
      !kit_rect_contains (bounds, (KitPoint){ box.x + box.width, box.y + box.height }))
    return FALSE;
  for (guint i = 0; i < taken->len; i++)
    if (kit_rect_overlaps (box, g_array_index (taken, KitRect, i)))
      return FALSE;
  g_array_append_val (taken, box);
  kit_text_draw (cr, at, text, style);
  return TRUE;
}
