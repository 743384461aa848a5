/* Opens and draws each kind of figure. */
#include "lessons/figures/illustration.h"

#include "demos/catalogue/list.h"
#include "demos/frame/picture.h"
#include "demos/frame/stage-playback.h"
#include "export/debrief-chart.h"
#include "lessons/figures/diagram-draw.h"
#include "lessons/look.h"
#include "platform/text.h"

#define MAX_TEXT_MB 1
#define MOVES_LABEL "moves:"
#define MAX_MOVES 5
#define GRID_SQUARE_CM 0.5

/* The debrief is laid out at the size that it has on a slide, in points. */
#define DEBRIEF_WIDTH 864.0
#define DEBRIEF_HEIGHT 394.0
#define DEBRIEF_TEXT 17.0
#define DEBRIEF_CAPTION_HEIGHT 54.0

char *
kit_read_lesson_text (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = kit_read_plain_file (path, MAX_TEXT_MB, error);

  if (bytes == NULL)
    return NULL;

  char *text = kit_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, error);
  if (text == NULL)
    g_prefix_error (error, "%s: ", name);
  return text;
}

const KitLevel *
kit_find_linked_level (const char *address, const KitDemo **demo, GError **error)
{
  g_auto (GStrv) names = g_strsplit (address + strlen ("demo:"), "/", 2);

  *demo = kit_demo_find (names[0] != NULL ? names[0] : "", error);
  if (*demo == NULL)
    return NULL;
  return kit_demo_find_level (*demo, names[1] != NULL ? names[1] : "1", error);
}

static KitDiagram *
read_diagram (const KitFigureSources *sources, const char *name, const char *const *labels, GError **error)
{
  g_autofree char *text = kit_read_lesson_text (sources->folder, KIT_DIAGRAMS_FILE, error);
  int line;

  if (text == NULL)
    return NULL;
  sources->scope->labels = labels;
  KitDiagram *diagram = kit_diagram_read (sources->scope, text, name, &line, error);
  sources->scope->labels = NULL;
  if (diagram == NULL && line > 0)
    g_prefix_error (error, _ ("%1$s, line %2$d: "), KIT_DIAGRAMS_FILE, line);
  return diagram;
}

/* ADDRESS is "box:" or "grid:" and a height in centimetres. */
static KitDiagram *
make_work_space (const char *address, GError **error)
{
  char *end;
  double height_cm = g_ascii_strtod (strchr (address, ':') + 1, &end);

  if (*end != '\0' || !(height_cm >= 1 && height_cm <= KIT_DIAGRAM_MAX_CM)) {
    kit_demo_refuse (error, _ ("“%1$s” needs a height from 1 to %2$d centimetres, as “box:5”."), address,
                     KIT_DIAGRAM_MAX_CM);
    return NULL;
  }

  KitDiagram *diagram = kit_diagram_new (height_cm);
  diagram->framed = TRUE;
  diagram->square_cm = g_str_has_prefix (address, "grid:") ? GRID_SQUARE_CM : 0;
  return diagram;
}

static KitIllustration *
copy (KitIllustration illustration)
{
  return g_memdup2 (&illustration, sizeof illustration);
}

static KitIllustration *
of_diagram (KitDiagram *diagram)
{
  if (diagram == NULL)
    return NULL;
  return copy ((KitIllustration){ .kind = KIT_FIGURE_DIAGRAM,
                                  .diagram = diagram,
                                  .aspect = diagram->width_cm / diagram->height_cm,
                                  .n_clicks = diagram->n_clicks });
}

KitIllustration *
kit_illustration_of_picture (KitPictureFile *picture)
{
  if (picture == NULL)
    return NULL;
  return copy ((KitIllustration){ .kind = KIT_FIGURE_PICTURE,
                                  .picture = picture,
                                  .aspect = picture->aspect,
                                  .n_clicks = picture->n_clicks });
}

/* LABEL may be NULL. */
static KitIllustration *
of_level (const char *address, const char *label, GError **error)
{
  KitIllustration self = { .kind = KIT_FIGURE_LEVEL, .aspect = (double) KIT_STAGE_WIDTH / KIT_STAGE_HEIGHT };

  self.level = kit_find_linked_level (address, &self.demo, error);
  if (self.level == NULL)
    return NULL;
  if (label == NULL || !g_str_has_prefix (label, MOVES_LABEL))
    return copy (self);

  const char *moves = label + strlen (MOVES_LABEL);
  g_autoptr (GArray) entries = kit_move_entries_parse (self.demo->model, moves, 1, NULL);
  if (entries == NULL || entries->len > MAX_MOVES) {
    kit_demo_refuse (error, _ ("After “moves:”, write up to %d of the demo’s moves, as in a move log."),
                     MAX_MOVES);
    return NULL;
  }
  self.moves = g_strdup (moves);
  return copy (self);
}

/* The debrief's last steps are left to the projector, where teams can be picked and a point dragged. */
static KitIllustration *
of_debrief (const KitFigureSources *sources)
{
  return copy ((KitIllustration){ .kind = KIT_FIGURE_DEBRIEF,
                                  .aspect = DEBRIEF_WIDTH / DEBRIEF_HEIGHT,
                                  .n_clicks = kit_race_is_drag (sources->race) ? 0 : KIT_DEBRIEF_UNBEATEN,
                                  .sources = sources });
}

KitIllustration *
kit_illustration_open (const KitFigureSources *sources, const char *address, const char *const *labels,
                       GError **error)
{
  if (g_str_has_prefix (address, "demo:"))
    return of_level (address, labels[0], error);
  if (g_str_has_prefix (address, "box:") || g_str_has_prefix (address, "grid:"))
    return of_diagram (make_work_space (address, error));
  if (g_str_equal (address, "scene:debrief") && sources->race != NULL)
    return of_debrief (sources);
  if (g_str_has_prefix (address, "diagram:") && sources->scope != NULL)
    return of_diagram (read_diagram (sources, address + strlen ("diagram:"), labels, error));
  return kit_illustration_of_picture (kit_picture_file_open (sources->folder, address, labels, error));
}

void
kit_illustration_free (KitIllustration *illustration)
{
  g_clear_pointer (&illustration->picture, kit_picture_file_free);
  g_clear_pointer (&illustration->diagram, kit_diagram_free);
  g_free (illustration->moves);
  g_free (illustration);
}

KitRect
kit_illustration_fit (const KitIllustration *illustration, KitRect box)
{
  double width = MIN (box.width, box.height * illustration->aspect);
  double height = width / illustration->aspect;

  return (KitRect){ box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height };
}

static void
draw_level (const KitIllustration *self, cairo_t *cr, KitRect box)
{
  g_autoptr (KitStage) stage = kit_stage_new (self->demo, self->level, self->level->seed, NULL, NULL);

  kit_path_rounded (cr, box, box.height / 30);
  cairo_clip (cr);
  kit_stage_set_style (stage, kit_palette (self->is_for_screen && self->demo->prefers_dark, FALSE), TRUE);
  if (self->moves != NULL)
    kit_stage_make_moves (stage, self->moves);
  kit_stage_pose (stage, 0);
  kit_picture_draw (stage, cr, box);
  kit_draw_outline (cr, box, box.height / 30, box.height / 100, KIT_LOOK_RULE);
}

static void
draw_debrief (const KitIllustration *self, cairo_t *cr, KitRect box, KitDebriefStep step)
{
  const KitRace *race = self->sources->race;
  KitRect whole = { 0, 0, DEBRIEF_WIDTH, DEBRIEF_HEIGHT };
  KitDebriefChart chart = { .race = race,
                            .palette = kit_palette (FALSE, FALSE),
                            .bounds = kit_rect_inset (whole, DEBRIEF_TEXT / 2),
                            .text_size = DEBRIEF_TEXT,
                            .step = step,
                            .team = kit_race_is_drag (race) ? NULL : kit_debrief_choose_team (race, step) };

  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / DEBRIEF_WIDTH, box.width / DEBRIEF_WIDTH);
  kit_draw_rounded (cr, whole, DEBRIEF_TEXT, KIT_LOOK_WHITE);
  if (self->sources->race_is_example)
    kit_text_in (cr, kit_rect_cut_top (&chart.bounds, DEBRIEF_TEXT * 1.4, 0),
                 _ ("These results are made up, as an example."), .size = DEBRIEF_TEXT * 0.9,
                 .colour = KIT_LOOK_DIM, .anchor = KIT_RIGHT);
  if (!kit_race_is_drag (race)) {
    g_autofree char *caption = kit_debrief_format_caption (race, step, chart.team);

    kit_text_in (cr, kit_rect_cut_bottom (&chart.bounds, DEBRIEF_CAPTION_HEIGHT, 0), caption,
                 .size = DEBRIEF_TEXT * 1.15, .bold = TRUE, .colour = KIT_LOOK_INK, .wrap = TRUE);
  }
  kit_debrief_chart_draw (&chart, cr);
}

void
kit_illustration_draw (const KitIllustration *illustration, cairo_t *cr, KitRect box, int first, int last)
{
  box = kit_illustration_fit (illustration, box);
  if (box.width < 1 || box.height < 1)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, box.x - 1, box.y - 1, box.width + 2, box.height + 2);
  cairo_clip (cr);
  switch (illustration->kind) {
  case KIT_FIGURE_PICTURE:
    kit_picture_file_draw (illustration->picture, cr, box, first, last);
    break;
  case KIT_FIGURE_DIAGRAM:
    kit_diagram_draw (illustration->diagram, cr, box, first, last);
    break;
  case KIT_FIGURE_LEVEL:
    draw_level (illustration, cr, box);
    break;
  default:
    draw_debrief (illustration, cr, box, MIN (last, illustration->n_clicks));
    break;
  }
  cairo_restore (cr);
}
