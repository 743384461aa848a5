/* There are eight shapes. The next eight teams get them hollow, each in another colour. */
#include "export/emblem.h"

#define HUE_SHIFT 3

/* These are fractions of the marker's radius. */
#define HOLLOW_RADIUS 0.88
#define HOLLOW_LINE 0.36

/* These are multiples of the size of a name's text. */
#define MARKER_RADIUS 0.42
#define MARKER_ROOM 1.35

KitColour
kit_team_colour (const KitPalette *palette, const KitTeam *team)
{
  return kit_palette_hue (palette, team->emblem + team->emblem / KIT_N_HUES * HUE_SHIFT);
}

void
kit_draw_emblem (cairo_t *cr, const KitPalette *palette, const KitTeam *team, KitPoint centre, double radius)
{
  gboolean is_hollow = team->emblem / KIT_N_HUES % 2 == 1;

  cairo_save (cr);
  cairo_new_path (cr);
  kit_path_marker (cr, team->emblem % KIT_N_HUES, centre, is_hollow ? radius * HOLLOW_RADIUS : radius);
  kit_set_colour (cr, is_hollow ? palette->panel : kit_team_colour (palette, team));
  cairo_fill_preserve (cr);
  kit_set_colour (cr, kit_team_colour (palette, team));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, is_hollow ? radius * HOLLOW_LINE : 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
kit_draw_team_name (cairo_t *cr, const KitPalette *palette, const KitTeam *team, const char *name,
                    KitRect box, KitTextStyle style)
{
  double room = style.size * MARKER_ROOM;
  gboolean is_centred = !(style.anchor & KIT_LEFT);

  style.anchor = KIT_LEFT;
  style.width = MAX (1, box.width - room);
  style.height = style.wrap ? box.height : 0;

  KitPoint at = { box.x + room, box.y + box.height / 2 };
  if (is_centred)
    at.x += (style.width - kit_text_measure (at, name, &style).width) / 2;
  kit_draw_emblem (cr, palette, team, (KitPoint){ at.x - room + style.size / 2, at.y },
                   style.size * MARKER_RADIUS);
  kit_text_draw (cr, at, name, &style);
}
