/* Each scene cuts strips off its box, and draws in them. Sizes are in the scene's units unless they say. */
#include "ui/projector/scenes.h"

#include <glib/gi18n.h>

#include "export/car-picture.h"
#include "export/emblem.h"
#include "race/scoring/commentary.h"
#include "race/scoring/rules.h"
#include "race/units.h"
#include "ui/projector/frame.h"

/* How much of a line's height its text takes. */
#define TEXT_FRACTION 0.7

/* The teams. */
#define TEAMS_HEADING_LINE 8
#define TEAM_NAME_HEIGHT 6
#define TEAM_NAME_TEXT 4
#define PUPIL_LINE 4.8
#define PUPIL_TEXT_FRACTION 0.78

/* The rules. */
#define MIN_RULE_ROWS 3
#define ROUNDS_LINE 5.5
#define PICTURE_FRACTION 0.27
#define PICTURE_GAP 3
#define CAR_WIDTH_FRACTION 0.85
#define CAR_LENGTHS_IN_HEIGHT 1.85
#define BADGE_WIDTH 9
#define BADGE_RADIUS 4
#define BADGE_TEXT 1.25 /* A multiple of its radius. */
#define RULE_TEXT 5.4
#define SUM_PANEL_HEIGHT 18
#define SUM_LINE 8.5
#define WINNER_LINE 7

/* The phase clock. */
#define PHASE_TITLE_LINE 14
#define TIME_LEFT_LINE 37
#define BAR_HEIGHT 4
#define BAR_GAP 3
#define INSTRUCTION_LINE 9
#define HURRY_MS KIT_MS_PER_MINUTE

/* The run. */
#define TEAM_LINE 13
#define DRIVERS_LINE 6.5
#define RUN_CLOCK_LINE 32
#define ABOVE_RESULT 1
#define RESULT_LINE 13
#define VERDICT_LINE 11
#define BELOW_RESULT 2
#define SPLITS_HEIGHT 14.5
#define MAX_SPLITS 5
#define MAX_SPLIT_WIDTH 36
#define SPLIT_CORNER_RADIUS 1.5
#define SPLIT_LABEL_LINE 5.5
#define SPLIT_TIME_LINE 8
#define BALL_OFF_LINE 11
#define TARGET_LINE 8.5
#define DETAILS_LINE 5.5

/* A drag race's lanes. */
#define LANE_LABEL_WIDTH 27
#define LANE_TIME_WIDTH 20
#define LANE_TEXT 4
#define MAX_LANE_HEIGHT 18
#define LANE_BAR_FRACTION 0.4

/* Between panels, and inside them. */
#define GAP 2

typedef enum {
  REGULAR,
  BOLD
} Weight;

/* Takes a line HEIGHT units tall off the top of BOX, and writes TEXT in it unless that is NULL. */
static void
add_line (KitScene *scene, KitRect *box, double height, const char *text, Weight weight, KitColour colour)
{
  KitRect strip = kit_rect_cut_top (box, height * scene->unit, 0);

  if (text != NULL)
    kit_text_in (scene->cr, strip, text, .size = strip.height * TEXT_FRACTION, .bold = weight == BOLD,
                 .colour = colour);
}

static void
add_space (KitScene *scene, KitRect *box, double height)
{
  kit_rect_cut_top (box, height * scene->unit, 0);
}

/* Each name keeps to one line, since a name that wrapped would read as two pupils. */
static void
draw_pupils (KitScene *scene, KitRect box, const KitTeam *team)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < team->members->len; i++) {
    const KitMember *member = team->members->pdata[i];

    if (!member->absent)
      g_ptr_array_add (names, member->name);
  }

  double line_height = MIN (PUPIL_LINE * scene->unit, box.height / MAX (names->len, 1));
  for (guint i = 0; i < names->len; i++)
    kit_text_in (scene->cr, kit_rect_cut_top (&box, line_height, 0), names->pdata[i],
                 .size = line_height * PUPIL_TEXT_FRACTION, .colour = scene->palette->ink,
                 .anchor = KIT_LEFT);
}

static void
draw_team (KitScene *scene, KitRect card, const KitTeam *team)
{
  kit_draw_panel (scene->cr, scene->palette, card, scene->unit);
  card = kit_rect_inset (card, scene->unit);
  kit_draw_team_name (scene->cr, scene->palette, team, team->name,
                      kit_rect_cut_top (&card, TEAM_NAME_HEIGHT * scene->unit, 0),
                      (KitTextStyle){ .size = TEAM_NAME_TEXT * scene->unit,
                                      .bold = TRUE,
                                      .colour = scene->palette->ink,
                                      .anchor = KIT_LEFT });
  draw_pupils (scene, card, team);
}

int
kit_teams_count_pages (const KitRace *race)
{
  return ((int) race->teams->len + KIT_TEAMS_ON_A_PAGE - 1) / KIT_TEAMS_ON_A_PAGE;
}

void
kit_scene_draw_teams (KitScene *scene)
{
  const GPtrArray *teams = scene->race->teams;
  int first = scene->step * KIT_TEAMS_ON_A_PAGE;
  int n_places = MIN ((int) teams->len, KIT_TEAMS_ON_A_PAGE);
  int columns = n_places == 5 || n_places == 6 || n_places == 9 ? 3 : CLAMP (n_places, 1, 4);
  int rows = (n_places + columns - 1) / columns;
  KitRect box = scene->box;

  add_line (scene, &box, TEAMS_HEADING_LINE, _ ("Find your team"), BOLD, scene->palette->hues[KIT_BLUE]);
  kit_scene_draw_page_number (scene, &box, scene->step, kit_teams_count_pages (scene->race));
  for (int i = 0; i < n_places && first + i < (int) teams->len; i++)
    draw_team (scene, kit_rect_cell (box, columns, rows, i, scene->unit), teams->pdata[first + i]);
}

static void
draw_car_picture (KitScene *scene, KitRect box)
{
  KitPoint ground = { box.x + box.width / 2, box.y + box.height };
  double length = MIN (box.width * CAR_WIDTH_FRACTION, box.height / CAR_LENGTHS_IN_HEIGHT);

  kit_draw_car (scene->cr, scene->palette, ground, length,
                kit_race_is_drag (scene->race) ? KIT_LOAD_SAIL : KIT_LOAD_TOWER_AND_BALL);
}

static void
draw_rule (KitScene *scene, KitRect row, int number, const char *text)
{
  KitColour blue = scene->palette->hues[KIT_BLUE];
  KitPoint badge = kit_rect_centre (kit_rect_cut_left (&row, BADGE_WIDTH * scene->unit, GAP * scene->unit));
  g_autofree char *digit = g_strdup_printf ("%d", number);

  double radius = MIN (BADGE_RADIUS * scene->unit, row.height / 2);

  kit_draw_disc (scene->cr, badge, radius, blue);
  kit_text (scene->cr, badge.x, badge.y, digit, .size = BADGE_TEXT * radius, .bold = TRUE,
            .colour = kit_colour_ink_on (blue));
  kit_text_in (scene->cr, row, text, .size = MIN (RULE_TEXT * scene->unit, row.height / 2),
               .colour = scene->palette->ink, .anchor = KIT_LEFT, .wrap = TRUE);
}

static void
draw_scoring_panel (KitScene *scene, KitRect panel)
{
  gboolean drag = kit_race_is_drag (scene->race);
  KitRect inside = kit_rect_inset (panel, scene->unit);
  g_autofree char *score = kit_rules_format_score (&scene->race->settings);

  kit_draw_panel (scene->cr, scene->palette, panel, GAP * scene->unit);
  add_line (scene, &inside, SUM_LINE, drag ? _ ("How many times as slow can you make it?") : score, BOLD,
            scene->palette->ink);
  add_line (scene, &inside, WINNER_LINE, drag ? _ ("The biggest slow-down wins") : _ ("The lowest wins"),
            BOLD, scene->palette->hues[KIT_VERMILION]);
}

void
kit_scene_draw_rules (KitScene *scene)
{
  g_auto (GStrv) rules = kit_rules_list (&scene->race->settings);
  g_autofree char *rounds = kit_rules_format_rounds (&scene->race->settings);
  int n_rules = (int) g_strv_length (rules);
  KitRect box = scene->box;

  if (rounds != NULL) {
    KitRect strip = kit_rect_cut_bottom (&box, ROUNDS_LINE * scene->unit, scene->unit);

    add_line (scene, &strip, ROUNDS_LINE, rounds, REGULAR, scene->palette->ink);
  }

  KitRect panel = kit_rect_cut_bottom (&box, SUM_PANEL_HEIGHT * scene->unit, GAP * scene->unit);

  draw_car_picture (scene, kit_rect_cut_left (&box, box.width * PICTURE_FRACTION, PICTURE_GAP * scene->unit));
  for (int i = 0; i < n_rules; i++)
    draw_rule (scene, kit_rect_cell (box, 1, MAX (n_rules, MIN_RULE_ROWS), i, scene->unit / 2), i + 1,
               rules[i]);
  draw_scoring_panel (scene, panel);
}

static void
draw_time_bar (KitScene *scene, KitRect bar, double fraction_left, KitColour colour)
{
  double corner_radius = BAR_HEIGHT * scene->unit / 2;

  kit_draw_rounded (scene->cr, bar, corner_radius, scene->palette->grid);
  bar.width *= CLAMP (fraction_left, 0, 1);
  kit_draw_rounded (scene->cr, bar, corner_radius, colour);
}

/* Before the timetable is started, it shows the first phase with all its time. */
void
kit_scene_draw_clock (KitScene *scene)
{
  const KitPalette *palette = scene->palette;
  const KitPhaseClock *clock = &scene->race->phase_clock;
  gboolean started = clock->phase != KIT_NO_PHASE;
  const KitPhase *phase = &scene->race->timetable.phases[started ? clock->phase : 0];
  gint64 left_ms = started ? kit_phase_clock_left_ms (clock, scene->now_us) : phase->length_ms;
  KitColour colour = palette->hues[left_ms < HURRY_MS ? KIT_VERMILION : KIT_BLUE];
  g_autofree char *title = kit_phase_title (phase);
  KitRect box = scene->box;

  add_line (scene, &box, PHASE_TITLE_LINE, title, BOLD, palette->ink);
  if (left_ms > 0)
    add_line (scene, &box, TIME_LEFT_LINE, kit_format_minutes (left_ms).text, BOLD, palette->ink);
  else
    add_line (scene, &box, TIME_LEFT_LINE, _ ("Time’s up!"), BOLD, colour);
  draw_time_bar (scene, kit_rect_cut_top (&box, BAR_HEIGHT * scene->unit, BAR_GAP * scene->unit),
                 (double) left_ms / (double) phase->length_ms, colour);
  add_line (scene, &box, INSTRUCTION_LINE,
            clock->running ? kit_phase_instruction (phase, kit_race_is_drag (scene->race)) : _ ("Paused"),
            REGULAR, palette->ink);
}

/* LAP counts from 0. */
static void
draw_split (KitScene *scene, KitRect cell, const KitRun *run, int lap)
{
  const KitPalette *palette = scene->palette;
  int n_done = (int) run->laps_ms->len;
  double corner_radius = SPLIT_CORNER_RADIUS * scene->unit;
  g_autofree char *label = g_strdup_printf (_ ("Lap %d"), lap + 1);
  KitFigure time = { .text = "–" };

  if (lap < n_done)
    time = kit_run_format_lap (run, lap);
  kit_draw_panel (scene->cr, palette, cell, corner_radius);
  if (lap == n_done && run->state == KIT_RUN_RUNNING)
    kit_draw_outline (scene->cr, cell, corner_radius, scene->unit / 2, palette->hues[KIT_BLUE]);
  add_line (scene, &cell, SPLIT_LABEL_LINE, label, REGULAR, palette->dim);
  add_line (scene, &cell, SPLIT_TIME_LINE, time.text, BOLD, palette->ink);
}

/* If there are too many laps to show, it shows those that end with the present one. */
static void
draw_splits (KitScene *scene, KitRect strip, const KitRun *run)
{
  int n_shown = MIN (run->laps_wanted, MAX_SPLITS);
  int first = CLAMP ((int) run->laps_ms->len + 1 - n_shown, 0, run->laps_wanted - n_shown);
  double width = MIN (strip.width, n_shown * MAX_SPLIT_WIDTH * scene->unit);

  strip.x += (strip.width - width) / 2;
  strip.width = width;
  for (int i = 0; i < n_shown; i++)
    draw_split (scene, kit_rect_cell (strip, n_shown, 1, i, GAP * scene->unit), run, first + i);
}

/* A car, and a bar whose length is its time. */
static void
draw_lane (KitScene *scene, KitRect lane, const KitRun *run, gboolean has_paper, double ms_across)
{
  const KitPalette *palette = scene->palette;
  gint64 time_ms = has_paper || run->clean ? run->time_ms : run->clean_ms;
  KitFigure seconds = has_paper || run->clean ? kit_run_format_time (run)
                                              : kit_format_seconds_to (time_ms, run->clean_decimals);
  g_autofree char *time = g_strdup_printf ("%s s", seconds.text);
  double car_length = lane.height / CAR_LENGTHS_IN_HEIGHT;

  kit_text_in (scene->cr, kit_rect_cut_left (&lane, LANE_LABEL_WIDTH * scene->unit, 0),
               has_paper ? _ ("with paper") : _ ("with no paper"), .size = LANE_TEXT * scene->unit,
               .colour = palette->ink, .anchor = KIT_LEFT);

  KitRect car = kit_rect_cut_left (&lane, car_length * 1.2, GAP * scene->unit);
  kit_draw_car (scene->cr, palette,
                (KitPoint){ car.x + car.width / 2, car.y + car.height * (has_paper ? 0.9 : 0.6) }, car_length,
                has_paper ? KIT_LOAD_SAIL : KIT_LOAD_NOTHING);

  double full_width = lane.width - LANE_TIME_WIDTH * scene->unit;
  KitRect bar = kit_rect_cut_left (&lane, full_width * (double) time_ms / ms_across, GAP * scene->unit);
  bar.y += bar.height * (1 - LANE_BAR_FRACTION) / 2;
  bar.height *= LANE_BAR_FRACTION;
  kit_draw_rounded (scene->cr, bar, scene->unit / 2, palette->hues[has_paper ? KIT_ORANGE : KIT_SKY]);
  kit_text_in (scene->cr, lane, time, .size = LANE_TEXT * scene->unit, .bold = TRUE, .colour = palette->ink,
               .anchor = KIT_LEFT);
}

static void
draw_lanes (KitScene *scene, KitRect box, const KitRun *run)
{
  double ms_across = (double) MAX (run->time_ms, run->clean ? 0 : run->clean_ms);

  box.height = MIN (box.height, 2 * MAX_LANE_HEIGHT * scene->unit);
  if (run->clean || run->clean_ms > 0)
    draw_lane (scene, kit_rect_cell (box, 1, 2, 0, 0), run, FALSE, ms_across);
  if (!run->clean)
    draw_lane (scene, kit_rect_cell (box, 1, 2, 1, 0), run, TRUE, ms_across);
}

static void
draw_drag_car (KitScene *scene, KitRect box, const KitRun *run)
{
  double length = box.height / (run->clean ? 1 : CAR_LENGTHS_IN_HEIGHT - 0.3);

  kit_draw_car (scene->cr, scene->palette, (KitPoint){ box.x + box.width / 2, box.y + box.height }, length,
                run->clean ? KIT_LOAD_NOTHING : KIT_LOAD_SAIL);
}

static void
draw_open_run (KitScene *scene, KitRect box, const KitRun *run, const KitCommentary *commentary)
{
  const KitPalette *palette = scene->palette;

  add_line (scene, &box, RUN_CLOCK_LINE, commentary->clock, BOLD, palette->ink);

  KitRect splits = kit_rect_cut_top (&box, SPLITS_HEIGHT * scene->unit, GAP * scene->unit);
  if (run->laps_wanted > 1)
    draw_splits (scene, splits, run);
  else if (run->car != NULL)
    draw_drag_car (scene, splits, run);

  const char *note = commentary->target != NULL ? commentary->target : commentary->details;
  if (run->ball_off && run->car == NULL)
    add_line (scene, &box, BALL_OFF_LINE, _ ("Ball off!"), BOLD, palette->hues[KIT_VERMILION]);
  else
    add_line (scene, &box, TARGET_LINE, note, BOLD, palette->hues[KIT_BLUE]);
}

static void
draw_result (KitScene *scene, KitRect box, const KitRun *run, const KitCommentary *commentary)
{
  const KitPalette *palette = scene->palette;

  add_space (scene, &box, ABOVE_RESULT);
  add_line (scene, &box, RESULT_LINE, commentary->result, BOLD, palette->ink);
  add_line (scene, &box, VERDICT_LINE, commentary->verdict, BOLD, palette->hues[KIT_VERMILION]);
  add_space (scene, &box, BELOW_RESULT);

  if (run->car != NULL) {
    if (run->state == KIT_RUN_FINISHED && !scene->race->settings.hide_scores)
      draw_lanes (scene, box, run);
    return;
  }

  /* The laps would give a hidden time away. */
  KitRect splits = kit_rect_cut_top (&box, SPLITS_HEIGHT * scene->unit, GAP * scene->unit);
  if (run->laps_wanted > 1 && !scene->race->settings.hide_scores)
    draw_splits (scene, splits, run);
  add_line (scene, &box, DETAILS_LINE, commentary->details, REGULAR, palette->dim);
}

void
kit_scene_draw_run (KitScene *scene)
{
  const KitRun *run = scene->race->latest;
  g_auto (KitCommentary) commentary = kit_commentary (scene->race, run, scene->run_time_us, KIT_FOR_ROOM);
  const KitTeam *owner = kit_race_get_team (scene->race, run->driven_team);
  gboolean owners_drive = run->car != NULL && !run->clean && kit_run_is_open (run) && owner != NULL;
  KitRect box = scene->box;

  kit_draw_team_name (scene->cr, scene->palette, owners_drive ? owner : run->team, commentary.headline,
                      kit_rect_cut_top (&box, TEAM_LINE * scene->unit, 0),
                      (KitTextStyle){ .size = TEAM_LINE * TEXT_FRACTION * scene->unit,
                                      .bold = TRUE,
                                      .colour = scene->palette->ink });
  add_line (scene, &box, DRIVERS_LINE, commentary.drivers, REGULAR, scene->palette->dim);
  if (kit_run_is_open (run))
    draw_open_run (scene, box, run, &commentary);
  else
    draw_result (scene, box, run, &commentary);
}
