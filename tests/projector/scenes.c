/* Draws every scene at 1024 by 768 for a large class, in each language, and looks at where its text goes. If
 * TOWERKIT_PICTURES names a folder, each picture is saved there too. */
#include "ui/projector/scenes.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "platform/language.h"
#include "platform/program.h"
#include "race/scoring/day-table.h"
#include "ui/projector/debrief-scene.h"
#include "ui/projector/frame.h"
#include "ui/projector/standings-scenes.h"
#include "workshop/fixture.h"

enum {
  WIDTH = 1024,
  HEIGHT = 768,
  N_TEAMS = 15,
  N_CLASSES = 6,
  SMALLEST_TEXT_PX = 15,
};

typedef struct {
  char *text;
  KitRect ink;
  double size_px;
  gboolean is_cut_short;
} Label;

static GArray *labels;

static const char *const team_names[N_TEAMS] = {
  "Team 1",    "Team 2",     "Team 3",        "Dreigiau",    "Café Racers",
  "Tŵr Uchel", "Low Riders", "Paper Jets",    "Wobblers",    "Sky Scrapers",
  "Y Cewri",   "Top Heavy",  "Slow and Tall", "Barcud Coch", "Fold and Go",
};

/* This stands in front of Pango's own function, through which all of Towerkit's text is drawn. */
void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  PangoRectangle ink;
  double x, y, down = 0;
  Label label = {
    .text = g_strdup (pango_layout_get_text (layout)),
    .size_px =
        pango_units_to_double (pango_font_description_get_size (pango_layout_get_font_description (layout))),
    .is_cut_short = pango_layout_is_ellipsized (layout),
  };
  double across = 1;

  pango_layout_get_extents (layout, &ink, NULL);
  cairo_get_current_point (cr, &x, &y);
  cairo_user_to_device (cr, &x, &y);
  cairo_user_to_device_distance (cr, &across, &down);

  double scale = across / PANGO_SCALE;
  label.size_px *= across;
  label.ink = (KitRect){ x + scale * ink.x, y + scale * ink.y, scale * ink.width, scale * ink.height };

  /* The title of a chart's upright axis is turned, and is left out. */
  if (down == 0 && ink.width > 0)
    g_array_append_val (labels, label);
  else
    g_free (label.text);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

static void
label_clear (Label *label)
{
  g_free (label->text);
}

/* Every fault is listed, so that one run shows them all. */
#define FAIL(...)                                                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_printerr (__VA_ARGS__);                                                                                \
    g_printerr ("\n");                                                                                       \
    g_test_fail ();                                                                                          \
  }                                                                                                          \
  G_STMT_END

static void
check_labels (const char *name)
{
  for (guint i = 0; i < labels->len; i++) {
    const Label *label = &g_array_index (labels, Label, i);
    KitRect ink = label->ink;

    if (label->is_cut_short || label->size_px < SMALLEST_TEXT_PX)
      FAIL ("%s: “%s” is cut short or too small, at %g px", name, label->text, label->size_px);
    if (ink.x < 0 || ink.y < 0 || ink.x + ink.width > WIDTH || ink.y + ink.height > HEIGHT)
      FAIL ("%s: “%s” is off the screen", name, label->text);
    for (guint j = 0; j < i; j++)
      if (kit_rect_overlaps (ink, g_array_index (labels, Label, j).ink))
        FAIL ("%s: “%s” is over “%s”", name, label->text, g_array_index (labels, Label, j).text);
  }
}

static void
draw_scene (const char *name, void (*draw) (KitScene *scene), const KitRace *race, int step)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  KitScene scene = { .cr = cairo_create (image),
                     .palette = kit_palette (FALSE, FALSE),
                     .race = race,
                     .step = step,
                     .showing_us = KIT_PODIUM_RISE_US,
                     .rows = rows };
  KitPrompt prompt = { .hint = "Enter: go on" };
  g_autofree char *file = g_strdup_printf ("%s-%s-%d.png", g_getenv ("LANGUAGE"), name, step);

  if (race->latest != NULL)
    scene.run_time_us = race->latest->start_us + 1500000;
  if (draw == kit_scene_draw_board || (draw == kit_scene_draw_run && !kit_run_is_open (race->latest)))
    prompt = (KitPrompt){
      .call = "Up next: Team 1", .team = race->teams->pdata[0], .height = "38.5 cm", .hint = prompt.hint
    };
  g_array_set_size (labels, 0);
  kit_scene_begin (&scene, WIDTH, HEIGHT);
  kit_scene_draw_frame (&scene, &prompt, draw != kit_scene_draw_clock);
  draw (&scene);
  check_labels (file);

  if (g_getenv ("TOWERKIT_PICTURES") != NULL) {
    g_autofree char *path = g_build_filename (g_getenv ("TOWERKIT_PICTURES"), file, NULL);

    cairo_surface_write_to_png (image, path);
  }
  cairo_destroy (scene.cr);
  cairo_surface_destroy (image);
}

/* Every team must be named in the picture that was last drawn, and all at one size. */
static void
assert_all_teams_named_alike (void)
{
  double size_px = 0;
  int n_named = 0;

  for (guint i = 0; i < labels->len; i++) {
    const Label *label = &g_array_index (labels, Label, i);

    for (int team = 0; team < N_TEAMS; team++) {
      if (g_str_equal (label->text, team_names[team])) {
        size_px = n_named++ == 0 ? label->size_px : size_px;
        g_assert_cmpfloat (label->size_px, ==, size_px);
      }
    }
  }
  g_assert_cmpint (n_named, ==, N_TEAMS);
  g_assert_cmpfloat (size_px, >=, 20);
}

static int
count_labels (const char *text)
{
  int count = 0;

  for (guint i = 0; i < labels->len; i++)
    count += g_str_equal (g_array_index (labels, Label, i).text, text);
  return count;
}

static void
draw_debrief (KitScene *scene)
{
  KitDebriefChart chart =
      kit_scene_begin_debrief (scene, 0, &(KitWhatIf){ .time_ms = 60000, .height_mm = 200 });

  kit_debrief_chart_draw (&chart, scene->cr);
}

static void
make_class (Fixture *it, KitActivity activity)
{
  EXECUTE (KIT_COMMAND_UNDO);
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_ACTIVITY, .number = activity });
  for (int i = 0; i < N_TEAMS; i++) {
    EXECUTE (KIT_COMMAND_ADD_TEAM, .add_team.name = team_names[i]);
    EXECUTE (KIT_COMMAND_ADD_MEMBERS,
             .add_members = { .team = kit_race_find_team (RACE, team_names[i])->id,
                              .names = "Pupil with a long name, Pupil two, Pupil three, Pupil four" });
  }
}

static void
test_towers (Fixture *it, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  make_class (it, KIT_ACTIVITY_TOWERS);
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_DROP_PENALTY_MS, .number = 5000 });
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_MAX_ATTEMPTS, .number = 2 });
  EXECUTE (KIT_COMMAND_SET, .set = { .id = KIT_SETTING_FINALISTS, .number = 3 });
  EXECUTE (KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = 2);
  draw_scene ("teams", kit_scene_draw_teams, RACE, 0);
  draw_scene ("rules", kit_scene_draw_rules, RACE, 0);
  draw_scene ("clock", kit_scene_draw_clock, RACE, 0);

  for (int i = 0; i < 2 * N_TEAMS; i++) {
    gint64 height_mm = g_rand_int_range (random, 300, 600);

    EXECUTE (KIT_COMMAND_ADD_RUN,
             .add_run = { .team = team_names[i % N_TEAMS],
                          .height_mm = height_mm,
                          .time_ms = 10 * (height_mm * 7 + g_rand_int_range (random, 0, 2500)),
                          .drops = i % 4 == 0 });
  }
  EXECUTE (KIT_COMMAND_ARM, .arm = { .team = kit_running_order_next (RACE).team->name, .height_mm = 555 });
  cross_after (it, 1000);
  cross_after (it, 14000);
  EXECUTE (KIT_COMMAND_DROP);
  draw_scene ("run", kit_scene_draw_run, RACE, 0);
  cross_after (it, 15000);
  cross_after (it, 14000);
  draw_scene ("result", kit_scene_draw_run, RACE, 0);
  draw_scene ("board", kit_scene_draw_board, RACE, 0);
  assert_all_teams_named_alike ();
  g_assert_cmpint (count_labels (_ ("still to run")), ==, 2);
  for (int i = 0; i < 2; i++)
    EXECUTE (KIT_COMMAND_ADD_RUN, .add_run = { .team = kit_running_order_next (RACE).team->name,
                                               .height_mm = 500,
                                               .time_ms = 38000 + 7000 * i });
  draw_scene ("reveal", kit_scene_draw_reveal, RACE, 9);
  draw_scene ("podium", kit_scene_draw_podium, RACE, 0);
  for (int step = 0; step < KIT_N_DEBRIEF_STEPS; step++) {
    draw_scene ("debrief", draw_debrief, RACE, step);
    assert_all_teams_named_alike ();
  }

  static const char *const class_names[N_CLASSES] = { "7A", "7B", "8 Ysgol y Bryn", "8C", "9A", "9B" };
  KitDayClass classes[N_CLASSES];
  for (int i = 0; i < N_CLASSES; i++)
    classes[i] = (KitDayClass){ .race = RACE, .label = class_names[i] };
  g_autoptr (KitRace) day = kit_day_table_new (classes, N_CLASSES, NULL);
  draw_scene ("day", kit_scene_draw_day, day, 0);
  draw_scene ("day", kit_scene_draw_day, day, 1);
}

static void
test_drag_race (Fixture *it, gconstpointer data)
{
  make_class (it, KIT_ACTIVITY_DRAG);
  draw_scene ("drag-rules", kit_scene_draw_rules, RACE, 0);
  for (int i = 0; i < 2 * N_TEAMS; i++) {
    KitTurn turn = kit_running_order_next (RACE);

    EXECUTE (KIT_COMMAND_ARM,
             .arm = { .team = turn.team->name, .car = turn.owner->name, .clean = turn.clean });
    cross_after (it, 1000);
    if (i == N_TEAMS + 1)
      draw_scene ("drag-run", kit_scene_draw_run, RACE, 0);
    cross_after (it, turn.clean ? 1800 + 100 * (i % 7) : 2500 + 700 * (i % 6));
  }
  draw_scene ("drag-result", kit_scene_draw_run, RACE, 0);
  draw_scene ("drag-podium", kit_scene_draw_podium, RACE, 0);
  draw_scene ("drag-debrief", draw_debrief, RACE, 0);
  assert_all_teams_named_alike ();
}

static void
set_language (const char *language)
{
  kit_language_init (language);
  /* On Windows that removes LANG. GLib's reports would then ask for a console's code page, and there may be
   * no console. */
  g_setenv ("LANG", "en_GB.UTF-8", FALSE);
}

static void
test_in_welsh (Fixture *it, gconstpointer test)
{
  set_language ("cy");
  g_assert_cmpstr (_ ("Find your team"), !=, "Find your team");
  ((void (*) (Fixture *, gconstpointer)) test) (it, NULL);
  set_language ("en");
  g_assert_cmpstr (_ ("Find your team"), ==, "Find your team");
}

int
main (int argc, char **argv)
{
  kit_program_prepare ();
  set_language (NULL);
  g_test_init (&argc, &argv, NULL);
  labels = g_array_new (FALSE, FALSE, sizeof (Label));
  g_array_set_clear_func (labels, (GDestroyNotify) label_clear);
  g_test_add ("/scenes/towers/no-text-overlaps-or-is-too-small", Fixture, NULL, set_up, test_towers,
              tear_down);
  g_test_add ("/scenes/drag/no-text-overlaps-or-is-too-small", Fixture, NULL, set_up, test_drag_race,
              tear_down);
  g_test_add ("/scenes/towers/nor-in-welsh", Fixture, test_towers, set_up, test_in_welsh, tear_down);
  g_test_add ("/scenes/drag/nor-in-welsh", Fixture, test_drag_race, set_up, test_in_welsh, tear_down);
  return g_test_run ();
}
