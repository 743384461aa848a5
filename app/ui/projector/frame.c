/* Sizes are in the scene's units. */
#include "ui/projector/frame.h"

#include <glib/gi18n.h>

#include "export/emblem.h"

/* A scene is laid out for a screen of 4 by 3, which a wider one only makes wider. */
#define HEIGHT_OVER_WIDTH 0.75
#define UNITS_IN_HEIGHT 100

#define MARGIN 3
#define GAP 1
#define TITLE_HEIGHT 6.5
#define TITLE_TEXT 4.5
#define CLOCK_FRACTION 0.4
#define CALL_HEIGHT 7.5
#define CALL_TEXT 4.8
#define FIELD_WIDTH 30
#define FIELD_LINE 0.4
#define HINT_HEIGHT 4
#define HINT_TEXT 2.6
#define NOTICE_TEXT 3.1
#define PAGE_NUMBER_HEIGHT 3.5
#define PAGE_NUMBER_TEXT 2.8

void
kit_prompt_clear (KitPrompt *prompt)
{
  g_free (prompt->call);
  g_free (prompt->height);
  g_free (prompt->hint);
}

void
kit_scene_begin (KitScene *scene, double width, double height)
{
  scene->unit = MIN (height, width * HEIGHT_OVER_WIDTH) / UNITS_IN_HEIGHT;
  scene->box = kit_rect_inset ((KitRect){ .width = width, .height = height }, MARGIN * scene->unit);
  kit_set_colour (scene->cr, scene->palette->background);
  cairo_paint (scene->cr);
}

static void
draw_small_clock (KitScene *scene, KitRect box)
{
  g_autofree char *phase = kit_phase_title (kit_race_get_phase (scene->race));
  g_autofree char *left = kit_phase_clock_format (&scene->race->phase_clock, scene->now_us);
  g_autofree char *text = g_strconcat (phase, "  ", left, NULL);

  kit_text_in (scene->cr, box, text, .size = TITLE_TEXT * scene->unit, .bold = TRUE,
               .colour = scene->palette->ink, .anchor = KIT_RIGHT);
}

static void
draw_hint (KitScene *scene, const KitPrompt *prompt)
{
  const KitPalette *palette = scene->palette;
  KitTextStyle style = { .size = (prompt->is_notice ? NOTICE_TEXT : HINT_TEXT) * scene->unit,
                         .bold = prompt->is_notice,
                         .colour = prompt->is_notice ? palette->ink : palette->dim,
                         .width = scene->box.width - 2 * GAP * scene->unit,
                         .wrap = prompt->is_notice };
  double height =
      MAX (HINT_HEIGHT * scene->unit, kit_text_measure ((KitPoint){ 0 }, prompt->hint, &style).height);
  KitRect strip = kit_rect_cut_bottom (&scene->box, height, GAP * scene->unit);

  if (prompt->is_notice)
    kit_draw_rounded (scene->cr, strip, scene->unit,
                      kit_colour_mix (palette->background, palette->hues[KIT_ORANGE], 0.3));
  kit_text_draw (scene->cr, kit_rect_centre (strip), prompt->hint, &style);
}

static void
draw_call (KitScene *scene, const KitPrompt *prompt)
{
  const KitPalette *palette = scene->palette;
  KitRect strip = kit_rect_cut_bottom (&scene->box, CALL_HEIGHT * scene->unit, GAP * scene->unit);
  KitTextStyle style = { .size = CALL_TEXT * scene->unit, .bold = TRUE, .colour = palette->hues[KIT_BLUE] };

  if (prompt->height != NULL) {
    KitRect field = kit_rect_cut_right (&strip, FIELD_WIDTH * scene->unit, 2 * GAP * scene->unit);

    kit_draw_panel (scene->cr, palette, field, scene->unit);
    kit_draw_outline (scene->cr, field, scene->unit, FIELD_LINE * scene->unit, palette->hues[KIT_BLUE]);
    kit_text_in (scene->cr, field, prompt->height, .size = style.size, .bold = TRUE, .colour = palette->ink);
    style.anchor = KIT_LEFT;
  }
  if (prompt->team != NULL)
    kit_draw_team_name (scene->cr, palette, prompt->team, prompt->call, strip, style);
  else
    kit_text_draw_in (scene->cr, strip, prompt->call, &style);
}

void
kit_scene_draw_frame (KitScene *scene, const KitPrompt *prompt, gboolean with_clock)
{
  KitRect top = kit_rect_cut_top (&scene->box, TITLE_HEIGHT * scene->unit, GAP * scene->unit);
  g_autofree char *title = kit_race_format_title (scene->race);

  if (with_clock && kit_race_get_phase (scene->race) != NULL)
    draw_small_clock (scene, kit_rect_cut_right (&top, top.width * CLOCK_FRACTION, 0));
  kit_text_in (scene->cr, top, title, .size = TITLE_TEXT * scene->unit, .bold = TRUE,
               .colour = scene->palette->dim, .anchor = KIT_LEFT);
  if (prompt->hint != NULL)
    draw_hint (scene, prompt);
  if (prompt->call != NULL)
    draw_call (scene, prompt);
}

void
kit_scene_draw_page_number (KitScene *scene, KitRect *box, int page, int n_pages)
{
  g_autofree char *text = g_strdup_printf (_ ("Page %1$u of %2$u"), page + 1, n_pages);

  if (n_pages > 1)
    kit_text_in (scene->cr, kit_rect_cut_bottom (box, PAGE_NUMBER_HEIGHT * scene->unit, 0), text,
                 .size = PAGE_NUMBER_TEXT * scene->unit, .colour = scene->palette->dim, .anchor = KIT_RIGHT);
}
