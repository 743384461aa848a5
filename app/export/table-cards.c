/* The top half of a page faces the room once it is folded, so it is printed upside down. Sizes are in points.
 */
#include "export/table-cards.h"

#include <glib/gi18n.h>

#include "export/emblem.h"

enum {
  N_JOBS = 4,
  MARGIN = 42,
  GAP = 8,
  EMBLEM_RADIUS = 70,
  FRONT_NAME_HEIGHT = 150,
  FRONT_NAME_SIZE = 72,
  BACK_NAME_HEIGHT = 44,
  BACK_NAME_SIZE = 28,
  JOB_HEIGHT = 26,
  JOB_SIZE = 19,
  TASK_SIZE = 12,
  PUPIL_SIZE = 19,
  FOLD_SIZE = 8,
};

typedef struct {
  const char *title, *task;
} Job;

static const Job tower_jobs[N_JOBS] = {
  { N_ ("Builder"), N_ ("Lead the building, and mend the tower between runs.") },
  { N_ ("Measurer"), N_ ("Measure from the floor to the top of the ball.") },
  { N_ ("Driver"), N_ ("Drive the laps. Smooth is quick!") },
  { N_ ("Ball-catcher"), N_ ("If the ball falls, put it back. Keep out of the gate.") },
};

static const Job drag_jobs[N_JOBS] = {
  { N_ ("Builder"), N_ ("Fold the paper and stick it on.") },
  { N_ ("Checker"), N_ ("Check that no paper touches the wheels or the floor.") },
  { N_ ("Driver"), N_ ("Drive as fast as you can.") },
  { N_ ("Car-catcher"), N_ ("Bring the car back to the start.") },
};

/* Everyone gets a job, and every job gets someone. */
static char *
format_holders (const GPtrArray *pupils, guint job)
{
  GString *names = g_string_new (NULL);

  for (guint i = job; pupils->len > 0 && i < MAX (pupils->len, N_JOBS); i += N_JOBS) {
    const KitMember *member = pupils->pdata[i % pupils->len];

    g_string_append_printf (names, "%s%s", i > job ? "\n" : "", member->name);
  }
  return g_string_free (names, FALSE);
}

static void
draw_job (KitPaper *paper, KitRect row, const Job *job, const char *holders)
{
  const KitPalette *palette = paper->palette;

  kit_draw_panel (paper->cr, palette, row, GAP);
  row = kit_rect_inset (row, GAP);
  kit_text_in (paper->cr, kit_rect_cut_right (&row, row.width / 2 - GAP, 2 * GAP), holders,
               .size = PUPIL_SIZE, .colour = palette->ink, .anchor = KIT_LEFT, .wrap = TRUE);
  kit_text_in (paper->cr, kit_rect_cut_top (&row, JOB_HEIGHT, 0), _ (job->title), .size = JOB_SIZE,
               .bold = TRUE, .colour = palette->ink, .anchor = KIT_LEFT);
  kit_text_in (paper->cr, row, _ (job->task), .size = TASK_SIZE, .colour = palette->dim,
               .anchor = KIT_LEFT | KIT_TOP, .wrap = TRUE);
}

static void
draw_jobs (KitPaper *paper, KitRect box, const KitDocument *document, const KitTeam *team)
{
  const Job *jobs = kit_race_is_drag (document->race) ? drag_jobs : tower_jobs;
  g_autoptr (GPtrArray) pupils = g_ptr_array_new ();

  for (guint i = 0; !document->team_names_only && i < team->members->len; i++)
    if (!((const KitMember *) team->members->pdata[i])->absent)
      g_ptr_array_add (pupils, team->members->pdata[i]);

  kit_draw_team_name (paper->cr, paper->palette, team, team->name,
                      kit_rect_cut_top (&box, BACK_NAME_HEIGHT, GAP),
                      (KitTextStyle){ .size = BACK_NAME_SIZE, .bold = TRUE, .colour = paper->palette->ink });
  for (int i = 0; i < N_JOBS; i++) {
    g_autofree char *holders = format_holders (pupils, i);

    draw_job (paper, kit_rect_cell (box, 1, N_JOBS, i, GAP), &jobs[i], holders);
  }
}

static void
draw_front (KitPaper *paper, KitRect box, const KitTeam *team)
{
  cairo_save (paper->cr);
  cairo_translate (paper->cr, KIT_A4_WIDTH, KIT_A4_HEIGHT);
  cairo_rotate (paper->cr, G_PI);
  kit_text_in (paper->cr, kit_rect_cut_bottom (&box, FRONT_NAME_HEIGHT, 0), team->name,
               .size = FRONT_NAME_SIZE, .bold = TRUE, .colour = paper->palette->ink, .wrap = TRUE);
  kit_draw_emblem (paper->cr, paper->palette, team, kit_rect_centre (box), EMBLEM_RADIUS);
  cairo_restore (paper->cr);
}

static void
draw_fold (KitPaper *paper)
{
  const double dashes[] = { 4, 4 };
  double y = KIT_A4_HEIGHT / 2;

  cairo_set_dash (paper->cr, dashes, G_N_ELEMENTS (dashes), 0);
  kit_draw_line (paper->cr, (KitPoint){ MARGIN, y }, (KitPoint){ KIT_A4_WIDTH - MARGIN, y }, 0.5,
                 paper->palette->dim);
  cairo_set_dash (paper->cr, NULL, 0, 0);
  kit_text (paper->cr, MARGIN, y + GAP / 2.0, _ ("Fold here"), .size = FOLD_SIZE,
            .colour = paper->palette->dim, .anchor = KIT_LEFT | KIT_TOP);
}

void
kit_print_table_cards (KitPaper *paper, gconstpointer data)
{
  const KitDocument *document = data;
  KitRect half = { .x = MARGIN,
                   .y = KIT_A4_HEIGHT / 2 + 2 * GAP,
                   .width = KIT_A4_WIDTH - 2 * MARGIN,
                   .height = KIT_A4_HEIGHT / 2 - MARGIN - 2 * GAP };

  for (guint i = 0; i < document->race->teams->len; i++) {
    kit_paper_new_page (paper);
    draw_front (paper, half, document->race->teams->pdata[i]);
    draw_fold (paper);
    draw_jobs (paper, half, document, document->race->teams->pdata[i]);
  }
}
