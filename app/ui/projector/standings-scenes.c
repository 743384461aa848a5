/* Draws rows of teams, and the podium. Sizes are in the scene's units unless they say. */
#include "ui/projector/standings-scenes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/emblem.h"
#include "race/scoring/drag-words.h"
#include "race/scoring/next-step.h"
#include "race/scoring/running-order.h"
#include "race/scoring/standings.h"
#include "ui/projector/frame.h"

#define GAP 2

/* The leaderboard. */
#define MIN_ROWS 6 /* With fewer teams, the rows grow no taller. */
#define MAX_ROWS 10
#define PAGE_US 8000000
#define HEADING_HEIGHT 6
#define HEADING_TEXT 4
#define HIGHLIGHT_WIDTH 0.4
#define MIN_TAG_TEXT 2.1

/* These are fractions of the distance from one row to the next. */
#define ROW_MARGIN 0.06
#define ROW_HEIGHT 0.88

/* These are fractions of a row's height. */
#define ROW_TEXT 0.58
#define TAG_HEIGHT 0.42
#define RANK_WIDTH 1.4
#define RANK_TEXT 0.55
#define MEDAL_RADIUS 0.42

/* These are multiples of the size of a row's text. */
#define WIDE_ROW_WIDTH 24
#define NARROW_ROW_WIDTH 17
#define DIGIT_WIDTH 0.7
#define DETAIL_WIDTH 8.6
#define DETAIL_TEXT 0.72
#define NOTE_WIDTH 4.6

/* The podium. */
#define N_MEDALS 3
#define MAX_NAMES_ON_A_STEP 3
#define STEP_EMBLEM_RADIUS 3
#define STEP_NUMBER_HEIGHT 15
#define STEP_NUMBER_TEXT 12
#define STEP_SCORE_HEIGHT 8
#define STEP_SCORE_TEXT 6
#define NAMES_TEXT 7

static const KitColour medals[N_MEDALS] = { KIT_RGB (0xf2c230), KIT_RGB (0xc4c9d1), KIT_RGB (0xd9935a) };

static const struct {
  int column;    /* From the left. */
  double height; /* As a fraction of the box. */
} steps[N_MEDALS] = {
  { .column = 1, .height = 0.6 },
  { .column = 0, .height = 0.45 },
  { .column = 2, .height = 0.33 },
};

/* A RANK of 0 is drawn as a dash. */
static void
draw_rank (KitScene *scene, KitRect box, int rank)
{
  g_autofree char *text = rank > 0 ? g_strdup_printf ("%d", rank) : g_strdup ("–");
  KitColour ink = scene->palette->dim;

  if (rank >= 1 && rank <= N_MEDALS) {
    kit_draw_disc (scene->cr, kit_rect_centre (box), box.height * MEDAL_RADIUS, medals[rank - 1]);
    ink = kit_colour_ink_on (medals[rank - 1]);
  }
  kit_text_in (scene->cr, box, text, .size = box.height * RANK_TEXT, .bold = TRUE, .colour = ink);
}

/* How the rows of a page are laid out. */
typedef struct {
  KitRect box;
  int n_rows, n_columns;
  int decimals;
  gboolean hides_scores;
} Board;

static Board
lay_out_board (KitScene *scene, KitRect box, int n_teams)
{
  Board board = { .box = box,
                  .n_columns = n_teams > MAX_ROWS ? 2 : 1,
                  .decimals = kit_race_score_decimals (scene->race) };

  board.n_rows = CLAMP ((n_teams + board.n_columns - 1) / board.n_columns, MIN_ROWS, MAX_ROWS);
  return board;
}

static KitRect
row_at (const KitScene *scene, const Board *board, int place)
{
  KitRect column = kit_rect_cell (board->box, board->n_columns, 1,
                                  CLAMP (place / board->n_rows, 0, board->n_columns - 1), GAP * scene->unit);
  double pitch = column.height / board->n_rows;
  int row = place >= board->n_rows * board->n_columns ? board->n_rows : place % board->n_rows;

  return (KitRect){ .x = column.x,
                    .y = column.y + (row + ROW_MARGIN) * pitch,
                    .width = column.width,
                    .height = pitch * ROW_HEIGHT };
}

/* PLACE is between two rows while a team slides from one to the other. */
static KitRect
sliding_row_at (const KitScene *scene, const Board *board, double place)
{
  KitRect row = row_at (scene, board, (int) floor (place)), next = row_at (scene, board, (int) ceil (place));
  KitPoint corner =
      kit_point_mix ((KitPoint){ row.x, row.y }, (KitPoint){ next.x, next.y }, place - floor (place));

  return (KitRect){ corner.x, corner.y, row.width, row.height };
}

/* What stands between a team's name and its score. */
static char *
format_detail (const KitTeam *team)
{
  if (team->class_name != NULL)
    return g_strdup (team->class_name);
  if (team->best->car != NULL)
    return kit_drag_format_slow_down (kit_run_score (team->best));
  return kit_run_format_division (team->best);
}

/* Such a team shows no place and no score, since its score before the final no longer counts. */
static gboolean
is_awaited (const KitScene *scene, const Board *board, const KitTeam *team)
{
  return !board->hides_scores && kit_team_is_awaited_in_final (scene->race, team);
}

/* Draws TEAM's score at the right of ROW, and takes its room out of ROW. */
static void
draw_score (KitScene *scene, const Board *board, KitRect *row, const KitTeam *team, double text_size)
{
  const KitRun *run = kit_team_get_shown_run (team);
  KitTextStyle small = { .size = text_size * DETAIL_TEXT,
                         .colour = scene->palette->dim,
                         .anchor = KIT_RIGHT };

  if (run == NULL)
    return;
  if (run->held || is_awaited (scene, board, team)) {
    kit_text_draw_in (scene->cr, kit_rect_cut_right (row, text_size * NOTE_WIDTH, scene->unit),
                      run->held ? _ ("to be checked") : _ ("still to run"), &small);
    return;
  }

  KitRect score_box = kit_rect_cut_right (
      row, text_size * DIGIT_WIDTH * ((board->hides_scores ? 2 : board->decimals) + 2.5), scene->unit);

  /* A score from the final may be worse than the ones below it, so it says where it is from. */
  if (run->in_final && !board->hides_scores)
    kit_text_in (scene->cr, kit_rect_cut_bottom (&score_box, score_box.height * TAG_HEIGHT, 0), _ ("final"),
                 .size = MAX (small.size * DETAIL_TEXT, MIN_TAG_TEXT * scene->unit), .bold = TRUE,
                 .colour = scene->palette->hues[KIT_VERMILION], .anchor = KIT_RIGHT);
  kit_text_in (scene->cr, score_box,
               board->hides_scores ? "?" : kit_format_score_to (kit_run_score (run), board->decimals).text,
               .size = text_size, .bold = TRUE, .colour = scene->palette->ink, .anchor = KIT_RIGHT);
  if (board->hides_scores)
    return;

  if (board->n_columns == 1) {
    g_autofree char *detail = format_detail (team);

    /* In the day's table, pupils look for their class first. */
    if (team->class_name != NULL)
      small = (KitTextStyle){ .size = text_size, .colour = scene->palette->ink, .anchor = KIT_RIGHT };

    kit_text_draw_in (scene->cr, kit_rect_cut_right (row, text_size * DETAIL_WIDTH, scene->unit), detail,
                      &small);
  }
}

static void
draw_row (KitScene *scene, const Board *board, KitRect row, const KitTeam *team, gboolean is_highlighted)
{
  const KitPalette *palette = scene->palette;
  double text_size =
      MIN (row.height * ROW_TEXT, row.width / (board->n_columns == 1 ? WIDE_ROW_WIDTH : NARROW_ROW_WIDTH));

  kit_draw_panel (scene->cr, palette, row, scene->unit);
  if (is_highlighted)
    kit_draw_outline (scene->cr, row, scene->unit, HIGHLIGHT_WIDTH * scene->unit, palette->hues[KIT_BLUE]);
  draw_rank (scene, kit_rect_cut_left (&row, row.height * RANK_WIDTH, 0),
             board->hides_scores || is_awaited (scene, board, team) ? 0 : team->rank);
  kit_rect_cut_right (&row, GAP * scene->unit, 0);
  draw_score (scene, board, &row, team, text_size);
  kit_draw_team_name (
      scene->cr, palette, team, team->name_in_class != NULL ? team->name_in_class : team->name, row,
      (KitTextStyle){
          .size = text_size, .bold = TRUE, .colour = palette->ink, .anchor = KIT_LEFT, .keeps_size = TRUE });
}

static int
count_pages (guint n_teams, int teams_on_a_page)
{
  return MAX (1, ((int) n_teams + teams_on_a_page - 1) / teams_on_a_page);
}

void
kit_scene_draw_board (KitScene *scene)
{
  const KitRace *race = scene->race;
  int n_pages = count_pages (race->standings->len, KIT_BOARD_TEAMS);
  int page = (int) (scene->showing_us / PAGE_US % n_pages);
  KitRect box = scene->box;

  kit_scene_draw_page_number (scene, &box, page, n_pages);
  Board board = lay_out_board (scene, box, (int) race->standings->len);
  board.hides_scores = race->settings.hide_scores;

  /* The clip cuts off a row that is sliding to or from another page. */
  cairo_save (scene->cr);
  cairo_rectangle (scene->cr, box.x - scene->unit, box.y, box.width + 2 * scene->unit, box.height);
  cairo_clip (scene->cr);

  /* They are drawn from the bottom up, so that a team that is climbing passes in front. */
  for (int i = (int) race->standings->len; i-- > 0;) {
    const KitTeam *team = race->standings->pdata[i];
    const double *slid_to = g_hash_table_lookup (scene->rows, GSIZE_TO_POINTER (team->id));
    double place = (slid_to != NULL ? *slid_to : i) - page * KIT_BOARD_TEAMS;
    gboolean ran_last = race->latest != NULL && race->latest->team == team;

    if (place > -1 && place < KIT_BOARD_TEAMS)
      draw_row (scene, &board, sliding_row_at (scene, &board, place), team, ran_last && !board.hides_scores);
  }
  cairo_restore (scene->cr);
}

void
kit_scene_draw_reveal (KitScene *scene)
{
  const KitRace *race = scene->race;
  int n_teams = (int) race->standings->len;
  int n_covered = 0;
  KitRect box = scene->box;

  while (n_covered < n_teams && !kit_team_is_revealed (race, race->standings->pdata[n_covered], scene->step))
    n_covered++;

  /* The page is that of the team that has just been revealed. */
  int page = MIN (n_covered, n_teams - 1) / KIT_BOARD_TEAMS;
  kit_scene_draw_page_number (scene, &box, page, count_pages (n_teams, KIT_BOARD_TEAMS));
  Board board = lay_out_board (scene, box, n_teams);
  for (int i = page * KIT_BOARD_TEAMS; i < MIN (n_teams, (page + 1) * KIT_BOARD_TEAMS); i++) {
    const KitTeam *team = race->standings->pdata[i];
    KitRect row = row_at (scene, &board, i % KIT_BOARD_TEAMS);

    if (i >= n_covered) {
      draw_row (scene, &board, row, team, !kit_team_is_revealed (race, team, scene->step - 1));
    } else {
      kit_draw_rounded (scene->cr, row, scene->unit, scene->palette->grid);
      kit_text_in (scene->cr, row, "?", .size = row.height * ROW_TEXT, .bold = TRUE,
                   .colour = scene->palette->ink);
    }
  }
}

/* The first team of each class in the standings, and any that tie with it. */
static GPtrArray *
list_class_winners (const KitRace *day)
{
  g_autoptr (GHashTable) best_ranks = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *winners = g_ptr_array_new ();

  for (guint i = 0; i < day->standings->len; i++) {
    KitTeam *team = day->standings->pdata[i];
    int best_rank = GPOINTER_TO_INT (g_hash_table_lookup (best_ranks, team->class_name));

    if (team->rank > 0 && (best_rank == 0 || best_rank == team->rank)) {
      g_hash_table_insert (best_ranks, team->class_name, GINT_TO_POINTER (team->rank));
      g_ptr_array_add (winners, team);
    }
  }
  return winners;
}

int
kit_day_count_pages (const KitRace *day)
{
  g_autoptr (GPtrArray) winners = list_class_winners (day);

  return count_pages (winners->len, MAX_ROWS) + count_pages (day->standings->len, MAX_ROWS);
}

void
kit_scene_draw_day (KitScene *scene)
{
  g_autoptr (GPtrArray) winners = list_class_winners (scene->race);
  int n_winners_pages = count_pages (winners->len, MAX_ROWS);
  gboolean shows_winners = scene->step < n_winners_pages;
  const GPtrArray *teams = shows_winners ? winners : scene->race->standings;
  int first = (shows_winners ? scene->step : scene->step - n_winners_pages) * MAX_ROWS;
  KitRect box = scene->box;

  kit_text_in (scene->cr, kit_rect_cut_top (&box, HEADING_HEIGHT * scene->unit, 0),
               shows_winners ? _ ("The best score in each class") : _ ("Every team"),
               .size = HEADING_TEXT * scene->unit, .bold = TRUE, .colour = scene->palette->hues[KIT_BLUE]);
  kit_scene_draw_page_number (scene, &box, scene->step, kit_day_count_pages (scene->race));

  Board board = lay_out_board (scene, box, MIN ((int) teams->len, MAX_ROWS));
  for (int i = first; i < MIN ((int) teams->len, first + MAX_ROWS); i++)
    draw_row (scene, &board, row_at (scene, &board, i - first), teams->pdata[i], FALSE);
}

/* The teams with that RANK. After a tie for first place, there are none in second. */
static GPtrArray *
find_teams_with_rank (const KitRace *race, int rank)
{
  GPtrArray *teams = g_ptr_array_new ();

  for (guint i = 0; i < race->standings->len; i++) {
    KitTeam *team = race->standings->pdata[i];

    if (team->rank == rank)
      g_ptr_array_add (teams, team);
  }
  return teams;
}

/* A name to a line. */
static char *
format_names (const GPtrArray *teams)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (teams->len, MAX_NAMES_ON_A_STEP); i++) {
    const KitTeam *team = teams->pdata[i];

    g_string_append_printf (names, "%s%s", i > 0 ? "\n" : "", team->name);
  }
  if (teams->len > MAX_NAMES_ON_A_STEP)
    g_string_append (names, "\n…");
  return g_string_free (names, FALSE);
}

/* From 0 to 1. The steps rise one after another: third place first, and the winners last. */
static double
how_far_risen (const KitScene *scene, int rank)
{
  double steps_risen = N_MEDALS * (double) scene->showing_us / KIT_PODIUM_RISE_US;

  return kit_ease_out (steps_risen - (N_MEDALS - rank));
}

static char *
format_step_score (const KitRace *race, const KitRun *run)
{
  KitFigure score = kit_format_score_to (kit_run_score (run), kit_race_score_decimals (race));

  if (run->car != NULL)
    return g_strdup_printf (_ ("%s times as slow"), score.text);
  if (run->in_final)
    return g_strdup_printf (_ ("%s in the final"), score.text);
  /* It may be better than the winners' score, so it says why it did not win. */
  if (kit_race_leader (race)->best->in_final)
    return g_strdup_printf (_ ("%s before the final"), score.text);
  return g_strdup (score.text);
}

static void
draw_emblems (KitScene *scene, KitRect strip, const GPtrArray *teams, double risen)
{
  int n_teams = (int) MIN (teams->len, MAX_NAMES_ON_A_STEP);

  for (int i = 0; i < n_teams; i++)
    kit_draw_emblem (scene->cr, scene->palette, teams->pdata[i],
                     kit_rect_centre (kit_rect_cell (strip, n_teams, 1, i, 0)),
                     STEP_EMBLEM_RADIUS * scene->unit * risen);
}

static void
draw_step (KitScene *scene, int rank)
{
  g_autoptr (GPtrArray) teams = find_teams_with_rank (scene->race, rank);
  double risen = how_far_risen (scene, rank);

  if (teams->len == 0 || risen == 0)
    return;

  const KitTeam *first = teams->pdata[0];
  g_autofree char *number = g_strdup_printf ("%d", rank);
  g_autofree char *names = format_names (teams);
  g_autofree char *score = format_step_score (scene->race, first->best);
  KitColour ink = kit_colour_fade (kit_colour_ink_on (medals[rank - 1]), risen);
  KitRect column = kit_rect_cell (scene->box, N_MEDALS, 1, steps[rank - 1].column, GAP * scene->unit);
  KitRect step = kit_rect_cut_bottom (&column, column.height * steps[rank - 1].height * risen, scene->unit);

  kit_draw_rounded (scene->cr, step, GAP * scene->unit, medals[rank - 1]);
  kit_rect_cut_left (&step, GAP * scene->unit, 0);
  kit_rect_cut_right (&step, GAP * scene->unit, 0);
  kit_text_in (scene->cr, kit_rect_cut_top (&step, STEP_NUMBER_HEIGHT * scene->unit * risen, 0), number,
               .size = STEP_NUMBER_TEXT * scene->unit, .bold = TRUE, .colour = ink);
  kit_text_in (scene->cr, kit_rect_cut_top (&step, STEP_SCORE_HEIGHT * scene->unit * risen, 0), score,
               .size = STEP_SCORE_TEXT * scene->unit, .bold = TRUE, .colour = ink);
  draw_emblems (scene, kit_rect_cut_bottom (&column, 2 * STEP_EMBLEM_RADIUS * scene->unit, scene->unit),
                teams, risen);
  kit_text_in (scene->cr, column, names, .size = NAMES_TEXT * scene->unit, .bold = TRUE,
               .colour = kit_colour_fade (scene->palette->ink, risen), .anchor = KIT_BOTTOM, .wrap = TRUE);
}

void
kit_scene_draw_podium (KitScene *scene)
{
  for (int rank = 1; rank <= N_MEDALS; rank++)
    draw_step (scene, rank);
}
