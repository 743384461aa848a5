/* Reads a diagram: a command on each line, followed by sums between commas. */
#include "lessons/figures/diagram.h"

#include <math.h>

#include "demos/frame/demo.h"
#include "lessons/look.h"
#include "lessons/numbers/expression.h"

#define PAGE_WIDTH_CM 17
#define USUAL_HEIGHT_CM 8
#define MAX_MARKS 2000
#define MAX_CLICKS 20
#define MAX_TICKS 50
#define USUAL_TICKS 10
#define MIN_SQUARE_CM 0.2
#define MAX_PLACE 1e6

typedef struct {
  KitScope *scope;
  KitDiagram *diagram;
  KitColour colour;
  KitPoint last; /* The end of the curve so far, */
  gboolean has_last;

  /* What follows the present command. */
  KitDiagramMarkKind kind;
  double numbers[4];
  const char *label;
  GError **error;
} Reader;

static void
mark_clear (KitDiagramMark *mark)
{
  g_free (mark->label);
  g_free (mark->graph);
}

KitDiagram *
kit_diagram_new (double height_cm)
{
  KitDiagram *diagram = g_new0 (KitDiagram, 1);

  diagram->width_cm = PAGE_WIDTH_CM;
  diagram->height_cm = height_cm;
  diagram->marks = g_array_new (FALSE, FALSE, sizeof (KitDiagramMark));
  g_array_set_clear_func (diagram->marks, (GDestroyNotify) mark_clear);
  return diagram;
}

void
kit_diagram_free (KitDiagram *diagram)
{
  g_array_unref (diagram->marks);
  g_free (diagram->across.title);
  g_free (diagram->up.title);
  g_free (diagram);
}

/* This and the other commands return FALSE if their numbers are out of range. */
static gboolean
set_size (Reader *reader)
{
  reader->diagram->width_cm = reader->numbers[0];
  reader->diagram->height_cm = reader->numbers[1];
  return MIN (reader->numbers[0], reader->numbers[1]) >= 1 &&
         MAX (reader->numbers[0], reader->numbers[1]) <= KIT_DIAGRAM_MAX_CM;
}

/* With a step of 0, the axis gets a round step and is lengthened to suit it. */
static gboolean
set_axis (const Reader *reader, KitDiagramAxis *axis)
{
  double span = reader->numbers[1] - reader->numbers[0];

  if (span < 1 / MAX_PLACE)
    return FALSE;
  axis->min = reader->numbers[0];
  axis->step = reader->numbers[2] > 0 ? reader->numbers[2] : kit_nice_step (span, USUAL_TICKS);
  axis->max = reader->numbers[2] > 0 ? reader->numbers[1] : axis->min + ceil (span / axis->step) * axis->step;
  g_free (axis->title);
  axis->title = g_strdup (reader->label);
  return span / axis->step <= MAX_TICKS;
}

static gboolean
set_across (Reader *reader)
{
  return set_axis (reader, &reader->diagram->across);
}

static gboolean
set_up (Reader *reader)
{
  return set_axis (reader, &reader->diagram->up);
}

static gboolean
set_squares (Reader *reader)
{
  reader->diagram->square_cm = reader->numbers[0];
  return reader->numbers[0] >= MIN_SQUARE_CM;
}

static gboolean
set_frame (Reader *reader)
{
  reader->diagram->framed = TRUE;
  return TRUE;
}

static gboolean
set_colour (Reader *reader)
{
  reader->has_last = FALSE;
  return reader->label != NULL && kit_look_find_colour (reader->label, &reader->colour);
}

static gboolean
add_click (Reader *reader)
{
  reader->has_last = FALSE;
  return ++reader->diagram->n_clicks <= MAX_CLICKS;
}

static KitDiagramMark *
append_mark (Reader *reader)
{
  GArray *marks = reader->diagram->marks;
  KitDiagramMark mark = { .kind = reader->kind,
                          .layer = reader->diagram->n_clicks,
                          .colour = reader->colour,
                          .at = { reader->numbers[0], reader->numbers[1] },
                          .label = g_strdup (reader->label) };

  g_array_append_val (marks, mark);
  return &g_array_index (marks, KitDiagramMark, marks->len - 1);
}

static gboolean
add_at_place (Reader *reader)
{
  append_mark (reader)->size = reader->numbers[2];
  return TRUE;
}

static gboolean
add_between_places (Reader *reader)
{
  append_mark (reader)->to = (KitPoint){ reader->numbers[2], reader->numbers[3] };
  return TRUE;
}

static gboolean
add_to_curve (Reader *reader)
{
  if (reader->has_last)
    append_mark (reader)->to = reader->last;
  reader->last = (KitPoint){ reader->numbers[0], reader->numbers[1] };
  reader->has_last = TRUE;
  return TRUE;
}

static gboolean
add_graph (Reader *reader)
{
  const int cost = 500;
  KitDiagramMark *mark = append_mark (reader);

  mark->size = reader->numbers[2];
  if (kit_scope_spend (reader->scope, cost, reader->error))
    mark->graph = kit_lettered_graph_parse (reader->label != NULL ? reader->label : "", reader->error);
  return mark->graph != NULL;
}

static const struct {
  const char *name;
  int n_numbers; /* A label may follow them. */
  gboolean (*run) (Reader *reader);
  KitDiagramMarkKind kind;
} commands[] = {
  { .name = "size", .n_numbers = 2, .run = set_size },
  { .name = "across", .n_numbers = 3, .run = set_across },
  { .name = "up", .n_numbers = 3, .run = set_up },
  { .name = "squares", .n_numbers = 1, .run = set_squares },
  { .name = "frame", .run = set_frame },
  { .name = "colour", .run = set_colour },
  { .name = "click", .run = add_click },
  { .name = "point", .n_numbers = 2, .run = add_at_place, .kind = KIT_DIAGRAM_POINT },
  { .name = "label", .n_numbers = 2, .run = add_at_place, .kind = KIT_DIAGRAM_LABEL },
  { .name = "coins", .n_numbers = 2, .run = add_at_place, .kind = KIT_DIAGRAM_COINS },
  { .name = "bar", .n_numbers = 3, .run = add_at_place, .kind = KIT_DIAGRAM_BAR },
  { .name = "line", .n_numbers = 4, .run = add_between_places, .kind = KIT_DIAGRAM_LINE },
  { .name = "dashes", .n_numbers = 4, .run = add_between_places, .kind = KIT_DIAGRAM_DASHES },
  { .name = "arrow", .n_numbers = 4, .run = add_between_places, .kind = KIT_DIAGRAM_ARROW },
  { .name = "block", .n_numbers = 4, .run = add_between_places, .kind = KIT_DIAGRAM_BLOCK },
  { .name = "curve", .n_numbers = 2, .run = add_to_curve, .kind = KIT_DIAGRAM_LINE },
  { .name = "graph", .n_numbers = 3, .run = add_graph, .kind = KIT_DIAGRAM_GRAPH },
  { .name = "colouring", .n_numbers = 3, .run = add_graph, .kind = KIT_DIAGRAM_COLOURING },
};

static gboolean
refuse_line (const Reader *reader, const char *line)
{
  /* The command may have given a better reason already. */
  if (*reader->error == NULL)
    kit_demo_refuse (reader->error, _ ("“%s” cannot be drawn. Check its first word, and its numbers."), line);
  return FALSE;
}

/* Sets the reader's numbers, and returns FALSE unless VALUES starts with that many. */
static gboolean
take_numbers (Reader *reader, const GArray *values, guint n_numbers)
{
  if (values->len < n_numbers || values->len > n_numbers + 1)
    return FALSE;
  for (guint i = 0; i < n_numbers; i++) {
    KitLessonValue value = g_array_index (values, KitLessonValue, i);

    if (value.text != NULL || fabs (value.number) > MAX_PLACE)
      return FALSE;
    reader->numbers[i] = value.number;
  }
  return TRUE;
}

static gboolean
run_command (Reader *reader, const char *line)
{
  g_autofree char *name = g_strndup (line, strcspn (line, " \t"));
  gsize i = 0;

  while (i < G_N_ELEMENTS (commands) && !g_str_equal (commands[i].name, name))
    i++;
  if (i == G_N_ELEMENTS (commands) || !kit_scope_spend (reader->scope, 1, reader->error))
    return refuse_line (reader, line);
  if (reader->diagram->marks->len == MAX_MARKS)
    return kit_demo_refuse (reader->error, _ ("A diagram may have %d marks at most."), MAX_MARKS);

  g_autoptr (GArray) values =
      kit_expression_evaluate_list (reader->scope, line + strlen (name), reader->error);
  guint n_numbers = commands[i].n_numbers;
  if (values == NULL || !take_numbers (reader, values, n_numbers))
    return refuse_line (reader, line);

  g_autofree char *label =
      values->len > n_numbers
          ? kit_lesson_value_format (g_array_index (values, KitLessonValue, n_numbers), KIT_ANY_DECIMALS)
          : NULL;
  reader->kind = commands[i].kind;
  reader->label = label;
  gboolean is_done = commands[i].run (reader);
  reader->label = NULL;
  return is_done || refuse_line (reader, line);
}

/* "repeat 1, 5: point n, n * n" runs what follows the colon with "n" counting up. */
static gboolean
run_line (Reader *reader, const char *line)
{
  static const char repeat[] = "repeat ";

  if (!g_str_has_prefix (line, repeat))
    return run_command (reader, line);

  g_auto (GStrv) halves = g_strsplit (line + strlen (repeat), ":", 2);
  g_autoptr (GArray) range = kit_expression_evaluate_list (reader->scope, halves[0], reader->error);
  if (range == NULL || halves[1] == NULL || !take_numbers (reader, range, 2))
    return refuse_line (reader, line);

  int last = (int) reader->numbers[1];
  reader->has_last = FALSE;
  for (int n = (int) reader->numbers[0]; n <= last; n++) {
    kit_scope_set_number (reader->scope, "n", n);
    if (!run_command (reader, g_strstrip (halves[1])))
      return FALSE;
  }
  return TRUE;
}

KitDiagram *
kit_diagram_read (KitScope *scope, const char *text, const char *name, int *line, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *heading = g_strdup_printf ("[%s]", name);
  g_autoptr (KitDiagram) diagram = kit_diagram_new (USUAL_HEIGHT_CM);
  GError *own_error = NULL;
  Reader reader = { .scope = scope, .diagram = diagram, .colour = KIT_LOOK_INK, .error = &own_error };
  int i = 0;

  *line = 0;
  while (lines[i] != NULL && !g_str_equal (g_strstrip (lines[i]), heading))
    i++;
  if (lines[i] == NULL) {
    kit_demo_refuse (error, _ ("There is no diagram called “%s”."), name);
    return NULL;
  }
  for (i++; lines[i] != NULL && *g_strstrip (lines[i]) != '['; i++) {
    *line = i + 1;
    if (*lines[i] != '\0' && *lines[i] != '#' && !run_line (&reader, lines[i])) {
      g_propagate_error (error, own_error);
      return NULL;
    }
  }
  return g_steal_pointer (&diagram);
}
