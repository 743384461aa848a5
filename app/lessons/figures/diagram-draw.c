/* Sizes are in points, as on paper. */
#include "lessons/figures/diagram-draw.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lessons/look.h"

#define TEXT_SIZE 10.0
#define NUMBER_SIZE 9.0
#define EDGE 9.0          /* Beyond the ends of the axes. */
#define NUMBERS_ROOM 15.0 /* Under the horizontal axis. */
#define TITLE_ROOM 15.0
#define THICK_LINE 1.8
#define POINT_RADIUS 3.2
#define DOT_RADIUS 9.5
#define COIN_PITCH 19.0
/* Finer lines go between an axis's numbers where they would be at least this far apart. */
#define MIN_FINE_GAP 6.5
/* A label keeps clear of lines, but only so much work is spent on that. */
#define MAX_MARKS_AVOIDED 100
#define MAX_LINE_STEPS 100
#define CENTRE_DOT 'O'

typedef struct {
  const KitDiagram *diagram;
  cairo_t *cr;
  KitRect whole, plot;
  KitDiagramAxis across, up;
  GArray *taken; /* Of KitRect: the points and the labels so far. */
} Canvas;

static KitPoint
place (const Canvas *canvas, KitPoint value)
{
  /* Cairo's coordinates overflow far outside the page. */
  double x = CLAMP ((value.x - canvas->across.min) / (canvas->across.max - canvas->across.min), -50, 50);
  double y = CLAMP ((value.y - canvas->up.min) / (canvas->up.max - canvas->up.min), -50, 50);

  return (KitPoint){ canvas->plot.x + x * canvas->plot.width,
                     canvas->plot.y + (1 - y) * canvas->plot.height };
}

static char *
format_number (double number)
{
  return kit_lesson_value_format ((KitLessonValue){ .number = number }, KIT_ANY_DECIMALS);
}

static int
count_steps (const KitDiagramAxis *axis, double step)
{
  return (int) floor ((axis->max - axis->min) / step + 1e-6);
}

static void
lay_out (Canvas *canvas)
{
  const KitDiagram *diagram = canvas->diagram;

  canvas->plot = canvas->whole;
  canvas->across = diagram->across.step > 0 ? diagram->across : (KitDiagramAxis){ .max = diagram->width_cm };
  canvas->up = diagram->up.step > 0 ? diagram->up : (KitDiagramAxis){ .max = diagram->height_cm };
  if (diagram->across.step > 0) {
    kit_rect_cut_bottom (&canvas->plot, NUMBERS_ROOM + (diagram->across.title != NULL ? TITLE_ROOM : 0), 0);
    kit_rect_cut_right (&canvas->plot, EDGE, 0);
    kit_rect_cut_left (&canvas->plot, diagram->up.step > 0 ? 0 : EDGE, 0);
  }
  if (diagram->up.step > 0) {
    double widest = 0;

    for (int i = 0; i <= count_steps (&diagram->up, diagram->up.step); i++) {
      g_autofree char *number = format_number (diagram->up.min + i * diagram->up.step);

      widest = MAX (widest,
                    kit_text_measure ((KitPoint){ 0 }, number, &(KitTextStyle){ .size = NUMBER_SIZE }).width);
    }
    kit_rect_cut_left (&canvas->plot, widest + 7 + (diagram->up.title != NULL ? TITLE_ROOM : 0), 0);
    kit_rect_cut_top (&canvas->plot, EDGE, 0);
    kit_rect_cut_bottom (&canvas->plot, diagram->across.step > 0 ? 0 : NUMBERS_ROOM, 0);
  }
}

static void
draw_grid (const Canvas *canvas, double x_step, double y_step, double line_width, KitColour colour)
{
  const KitDiagramAxis *across = &canvas->across, *up = &canvas->up;

  for (int i = 0; x_step > 0 && i <= count_steps (across, x_step); i++)
    kit_draw_line (canvas->cr, place (canvas, (KitPoint){ across->min + i * x_step, up->min }),
                   place (canvas, (KitPoint){ across->min + i * x_step, up->max }), line_width, colour);
  for (int i = 0; y_step > 0 && i <= count_steps (up, y_step); i++)
    kit_draw_line (canvas->cr, place (canvas, (KitPoint){ across->min, up->min + i * y_step }),
                   place (canvas, (KitPoint){ across->max, up->min + i * y_step }), line_width, colour);
}

/* A step of 10 is cut into fives, and one of 2 into halves. A step of 1 is left, so that a grid of whole
 * squares stays one. */
static double
fine_step (const KitDiagramAxis *axis, double length)
{
  double first_digit = axis->step / pow (10, floor (log10 (MAX (axis->step, 1e-9)) + 1e-9));
  double fine = axis->step / (fabs (first_digit - 2) < 0.01 ? 2 : 5);

  return axis->step != 1 && fine / (axis->max - axis->min) * length >= MIN_FINE_GAP ? fine : 0;
}

static void
draw_axes (const Canvas *canvas)
{
  const KitDiagramAxis *across = &canvas->across, *up = &canvas->up;
  const KitRect *plot = &canvas->plot;
  KitPoint corner = { plot->x, plot->y + plot->height };
  cairo_t *cr = canvas->cr;

  kit_draw_rounded (cr, *plot, 0, KIT_LOOK_WHITE);
  draw_grid (canvas, fine_step (across, plot->width), fine_step (up, plot->height), 0.3, KIT_LOOK_RULE);
  draw_grid (canvas, across->step, up->step, 0.5, kit_colour_mix (KIT_LOOK_RULE, KIT_LOOK_DIM, 0.25));
  kit_draw_line (cr, corner, (KitPoint){ plot->x + plot->width, corner.y }, 1.1, KIT_LOOK_INK);
  if (up->step > 0)
    kit_draw_line (cr, corner, (KitPoint){ plot->x, plot->y }, 1.1, KIT_LOOK_INK);

  for (int i = 0; across->step > 0 && i <= count_steps (across, across->step); i++) {
    double value = across->min + i * across->step;
    g_autofree char *number = format_number (value);

    kit_text (cr, place (canvas, (KitPoint){ value, 0 }).x, corner.y + 2, number, .size = NUMBER_SIZE,
              .colour = KIT_LOOK_INK, .anchor = KIT_TOP);
  }
  for (int i = 0; up->step > 0 && i <= count_steps (up, up->step); i++) {
    double value = up->min + i * up->step;
    g_autofree char *number = format_number (value);

    kit_text (cr, corner.x - 4, place (canvas, (KitPoint){ 0, value }).y, number, .size = NUMBER_SIZE,
              .colour = KIT_LOOK_INK, .anchor = KIT_RIGHT);
  }

  KitTextStyle title = { .size = TEXT_SIZE, .bold = TRUE, .colour = KIT_LOOK_INK, .width = plot->width };
  if (across->title != NULL)
    kit_text_draw (cr, (KitPoint){ plot->x + plot->width / 2, canvas->whole.height - TITLE_ROOM / 2 },
                   across->title, &title);
  if (up->title != NULL) {
    title.width = canvas->whole.height;
    cairo_save (cr);
    cairo_translate (cr, TITLE_ROOM / 2, plot->y + plot->height / 2);
    cairo_rotate (cr, -G_PI / 2);
    kit_text_draw (cr, (KitPoint){ 0, 0 }, up->title, &title);
    cairo_restore (cr);
  }
}

static void
draw_ground (const Canvas *canvas)
{
  const KitDiagram *diagram = canvas->diagram;

  if (diagram->across.step > 0 || diagram->up.step > 0) {
    draw_axes (canvas);
    return;
  }
  if (diagram->framed || diagram->square_cm > 0)
    kit_draw_rounded (canvas->cr, canvas->whole, 0, KIT_LOOK_WHITE);
  draw_grid (canvas, diagram->square_cm, diagram->square_cm, 0.5,
             kit_colour_mix (KIT_LOOK_RULE, KIT_LOOK_DIM, 0.2));
  if (diagram->framed)
    kit_draw_outline (canvas->cr, kit_rect_inset (canvas->whole, 0.5), diagram->square_cm > 0 ? 0 : 6, 1,
                      KIT_LOOK_DIM);
}

/* It tries points along the line that are closer together than a label is high. */
static gboolean
line_crosses (KitPoint from, KitPoint to, KitRect box)
{
  int steps = 1 + (int) MIN (kit_point_distance (from, to) / POINT_RADIUS, MAX_LINE_STEPS);

  for (int i = 0; i <= steps; i++)
    if (kit_rect_contains (box, kit_point_mix (from, to, (double) i / steps)))
      return TRUE;
  return FALSE;
}

static gboolean
is_clear (const Canvas *canvas, KitRect box)
{
  for (guint i = 0; i < canvas->taken->len; i++)
    if (kit_rect_overlaps (box, g_array_index (canvas->taken, KitRect, i)))
      return FALSE;
  for (guint i = 0; i < MIN (canvas->diagram->marks->len, MAX_MARKS_AVOIDED); i++) {
    const KitDiagramMark *mark = &g_array_index (canvas->diagram->marks, KitDiagramMark, i);
    gboolean is_line =
        mark->kind == KIT_DIAGRAM_LINE || mark->kind == KIT_DIAGRAM_DASHES || mark->kind == KIT_DIAGRAM_ARROW;

    if (is_line &&
        line_crosses (place (canvas, mark->at), place (canvas, mark->to), kit_rect_inset (box, -1)))
      return FALSE;
  }
  return kit_rect_contains (canvas->whole, (KitPoint){ box.x, box.y }) &&
         kit_rect_contains (canvas->whole, (KitPoint){ box.x + box.width, box.y + box.height });
}

/* Puts a mark's label on the first side of AT that is free. It takes that room even if IS_SHOWN is FALSE, so
 * that labels stay where they are from one click to the next. */
static void
draw_label_beside (const Canvas *canvas, const KitDiagramMark *mark, KitPoint at, gboolean is_shown)
{
  static const struct {
    KitAnchor anchor;
    KitPoint offset;
  } sides[] = {
    { KIT_BOTTOM, { 0, -3.5 } },
    { KIT_LEFT, { 5.5, 0 } },
    { KIT_TOP, { 0, 3.5 } },
    { KIT_RIGHT, { -5.5, 0 } },
    { KIT_LEFT | KIT_BOTTOM, { 3.5, -3.5 } },
    { KIT_RIGHT | KIT_TOP, { -3.5, 3.5 } },
    { KIT_RIGHT | KIT_BOTTOM, { -3.5, -3.5 } },
    { KIT_LEFT | KIT_TOP, { 3.5, 3.5 } },
    { KIT_BOTTOM, { 0, -3.5 } },
  };
  KitTextStyle style = { .size = TEXT_SIZE, .bold = TRUE, .colour = mark->colour };
  KitPoint spot = at;
  KitRect box = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++) {
    style.anchor = sides[i].anchor;
    spot = (KitPoint){ at.x + sides[i].offset.x, at.y + sides[i].offset.y };
    box = kit_text_measure (spot, mark->label, &style);
    if (is_clear (canvas, box))
      break;
  }
  g_array_append_val (canvas->taken, box);
  if (is_shown)
    kit_text_draw (canvas->cr, spot, mark->label, &style);
}

static void
draw_line (const Canvas *canvas, const KitDiagramMark *mark)
{
  static const double dashes[] = { 3, 4 };
  KitRect bounds = kit_rect_inset (canvas->plot, -THICK_LINE);
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_clip (cr);
  if (mark->kind == KIT_DIAGRAM_DASHES)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  (mark->kind == KIT_DIAGRAM_ARROW ? kit_draw_arrow : kit_draw_line) (
      cr, place (canvas, mark->at), place (canvas, mark->to),
      mark->kind == KIT_DIAGRAM_DASHES ? THICK_LINE * 0.7 : THICK_LINE, mark->colour);
  cairo_restore (cr);
}

static KitRect
rect_between (KitPoint a, KitPoint b)
{
  return (KitRect){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x), fabs (a.y - b.y) };
}

static void
draw_block (const Canvas *canvas, const KitDiagramMark *mark)
{
  KitRect box = rect_between (place (canvas, mark->at), place (canvas, mark->to));

  kit_draw_rounded (canvas->cr, box, 0, kit_colour_fade (mark->colour, 0.2));
  kit_draw_outline (canvas->cr, box, 0, 1.3, mark->colour);
  if (mark->label != NULL)
    kit_text_in (canvas->cr, box, mark->label, .size = TEXT_SIZE * 1.2, .bold = TRUE, .colour = KIT_LOOK_INK);
}

static void
draw_bar (const Canvas *canvas, const KitDiagramMark *mark)
{
  KitPoint foot = place (canvas, (KitPoint){ mark->at.x - mark->size / 2, canvas->up.min });
  KitPoint top = place (canvas, (KitPoint){ mark->at.x + mark->size / 2, mark->at.y });

  kit_draw_rounded (canvas->cr, rect_between (foot, top), 0, mark->colour);
}

/* A head is "●", and anything else is a tail. */
static void
draw_coins (const Canvas *canvas, const KitDiagramMark *mark)
{
  KitPoint at = place (canvas, mark->at);

  for (const char *toss = mark->label; toss != NULL && *toss != '\0'; toss = g_utf8_next_char (toss)) {
    gboolean is_head = g_str_has_prefix (toss, "●");

    kit_draw_disc (canvas->cr, at, COIN_PITCH * 0.42, is_head ? mark->colour : KIT_LOOK_WHITE);
    kit_draw_ring (canvas->cr, at, COIN_PITCH * 0.42, 1, mark->colour);
    kit_text (canvas->cr, at.x, at.y, is_head ? C_ ("coin", "H") : C_ ("coin", "T"), .size = NUMBER_SIZE,
              .bold = TRUE, .colour = is_head ? KIT_LOOK_WHITE : mark->colour);
    at.x += COIN_PITCH;
  }
}

/* The dots go clockwise round a circle from the top, except for one called O, which is at the centre. */
static KitPoint
place_dot (const Canvas *canvas, const KitDiagramMark *mark, int dot, double beyond)
{
  const char *letters = mark->graph->letters;
  gboolean has_centre = strchr (letters, CENTRE_DOT) != NULL;
  int turn = dot - (has_centre && letters[dot] > CENTRE_DOT);
  KitPoint centre = place (canvas, mark->at);

  if (letters[dot] == CENTRE_DOT)
    return centre;

  double angle = 2 * G_PI * turn / (mark->graph->graph.n - has_centre);
  double radius = CLAMP (mark->size, 0, KIT_DIAGRAM_MAX_CM) * KIT_POINTS_PER_CM + beyond;
  return (KitPoint){ centre.x + radius * sin (angle), centre.y - radius * cos (angle) };
}

static void
draw_graph (const Canvas *canvas, const KitDiagramMark *mark)
{
  const KitGraph *graph = &mark->graph->graph;

  for (int a = 0; a < graph->n; a++)
    for (int b = 0; b < a; b++)
      if (kit_graph_joins (graph, a, b))
        kit_draw_line (canvas->cr, place_dot (canvas, mark, a, 0), place_dot (canvas, mark, b, 0), 1.3,
                       KIT_LOOK_INK);
  for (int dot = 0; dot < graph->n; dot++) {
    char letter[] = { mark->graph->letters[dot], '\0' };

    kit_draw_disc (canvas->cr, place_dot (canvas, mark, dot, 0), DOT_RADIUS, KIT_LOOK_WHITE);
    kit_draw_ring (canvas->cr, place_dot (canvas, mark, dot, 0), DOT_RADIUS, 1.3, KIT_LOOK_INK);
    if (*letter != CENTRE_DOT)
      kit_text_draw (canvas->cr, place_dot (canvas, mark, dot, DOT_RADIUS + 7), letter,
                     &(KitTextStyle){ .size = NUMBER_SIZE, .colour = KIT_LOOK_DIM });
  }
}

static void
draw_colouring (const Canvas *canvas, const KitDiagramMark *mark)
{
  for (int dot = 0; dot < mark->graph->graph.n; dot++) {
    int colour = mark->graph->facts.colours[dot];
    KitColour fill = kit_palette_hue (kit_palette (TRUE, FALSE), colour);
    KitPoint at = place_dot (canvas, mark, dot, 0);
    g_autofree char *number = format_number (colour + 1);

    kit_draw_disc (canvas->cr, at, DOT_RADIUS - 0.6, fill);
    kit_text (canvas->cr, at.x, at.y, number, .size = TEXT_SIZE, .bold = TRUE,
              .colour = kit_colour_ink_on (fill));
  }
}

static void
draw_point (const Canvas *canvas, const KitDiagramMark *mark)
{
  kit_draw_disc (canvas->cr, place (canvas, mark->at), POINT_RADIUS + 0.8, KIT_LOOK_WHITE);
  kit_draw_disc (canvas->cr, place (canvas, mark->at), POINT_RADIUS, mark->colour);
}

static void
draw_label (const Canvas *canvas, const KitDiagramMark *mark)
{
  if (mark->label != NULL)
    kit_text_draw (canvas->cr, place (canvas, mark->at), mark->label,
                   &(KitTextStyle){ .size = TEXT_SIZE, .bold = TRUE, .colour = mark->colour });
}

static void
draw_marks (const Canvas *canvas, int first, int last)
{
  static void (*const drawers[]) (const Canvas *, const KitDiagramMark *) = {
    [KIT_DIAGRAM_POINT] = draw_point, [KIT_DIAGRAM_LINE] = draw_line,
    [KIT_DIAGRAM_DASHES] = draw_line, [KIT_DIAGRAM_ARROW] = draw_line,
    [KIT_DIAGRAM_BAR] = draw_bar,     [KIT_DIAGRAM_BLOCK] = draw_block,
    [KIT_DIAGRAM_LABEL] = draw_label, [KIT_DIAGRAM_COINS] = draw_coins,
    [KIT_DIAGRAM_GRAPH] = draw_graph, [KIT_DIAGRAM_COLOURING] = draw_colouring,
  };
  const GArray *marks = canvas->diagram->marks;

  for (guint i = 0; i < marks->len; i++) {
    const KitDiagramMark *mark = &g_array_index (marks, KitDiagramMark, i);
    KitRect point = kit_rect_around (place (canvas, mark->at), POINT_RADIUS);

    if (mark->kind == KIT_DIAGRAM_POINT)
      g_array_append_val (canvas->taken, point);
    if (mark->layer >= first && mark->layer <= last)
      drawers[mark->kind](canvas, mark);
  }
  for (guint i = 0; i < marks->len; i++) {
    const KitDiagramMark *mark = &g_array_index (marks, KitDiagramMark, i);

    if (mark->label != NULL && (mark->kind == KIT_DIAGRAM_POINT || mark->kind == KIT_DIAGRAM_BAR))
      draw_label_beside (canvas, mark, place (canvas, mark->at), mark->layer >= first && mark->layer <= last);
  }
}

void
kit_diagram_draw (const KitDiagram *diagram, cairo_t *cr, KitRect box, int first, int last)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (KitRect));
  Canvas canvas = {
    .diagram = diagram,
    .cr = cr,
    .whole = { 0, 0, diagram->width_cm * KIT_POINTS_PER_CM, diagram->height_cm * KIT_POINTS_PER_CM },
    .taken = taken,
  };

  lay_out (&canvas);
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / canvas.whole.width, box.width / canvas.whole.width);
  if (first == 0)
    draw_ground (&canvas);
  draw_marks (&canvas, first, last);
  cairo_restore (cr);
}
