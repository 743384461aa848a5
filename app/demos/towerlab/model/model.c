/* Joins the rules to the player who solves them. */
#include "demos/towerlab/model/model.h"

#include <math.h>

#include "demos/frame/move.h"
#include "demos/towerlab/model/player.h"

static KitOutcome
outcome (gconstpointer state, double *score)
{
  const KitLab *lab = state;

  *score = lab->score;
  return lab->outcome;
}

/* MOVES may be NULL. */
static void
play (KitLab *lab, GString *moves, int kind, double value)
{
  kit_lab_apply (lab, &(KitMove){ .kind = kind, .values = { value } }, NULL);
  if (moves != NULL)
    kit_moves_add (moves, &kit_lab_model, 0, kind, value);
}

static void
play_out (KitLab *lab, GString *moves)
{
  while (lab->outcome == KIT_PLAYING && lab->tries_made < KIT_LAB_KEPT_TRIES) {
    KitTowerDesign design = kit_lab_choose_design (lab);

    for (KitTowerChoice choice = 0; choice < KIT_TOWER_N_CHOICES; choice++)
      if (kit_tower_get (&design, choice) != kit_tower_get (&lab->design, choice))
        play (lab, moves, (int) choice, kit_tower_get (&design, choice));
    play (lab, moves, KIT_LAB_TEST, 0);
  }
}

/* In an endless round the margin is widened, to a whole percentage, until the player can win. */
static void
start (gpointer state, const KitLevel *level, guint32 seed, int round)
{
  KitLab *lab = state;

  kit_lab_start (lab, level, seed, round);
  if (!level->endless)
    return;

  g_autofree KitLab *trial = g_memdup2 (lab, sizeof *lab);
  play_out (trial, NULL);

  double excess = trial->tries[kit_tries_best (trial->tries, trial->n_tries)].score / lab->best.score - 1;
  lab->margin = MAX (lab->margin, ceil (100 * excess) / 100);
}

/* The jet car has only its recorded solution. */
static char *
solve (const KitLevel *level, guint32 seed, int round)
{
  g_autofree KitLab *lab = g_new0 (KitLab, 1);

  start (lab, level, seed, round);
  if (lab->kind == KIT_LAB_RACE)
    return g_strdup_printf ("back %d; race %d", kit_lab_choose_optimiser (&lab->race), KIT_LAB_MANY_RACES);
  if (lab->kind != KIT_LAB_HEIGHT && lab->kind != KIT_LAB_TEN_TRIES)
    return NULL;

  GString *moves = g_string_new (NULL);
  play_out (lab, moves);
  return g_string_free (moves, FALSE);
}

static void
add_design (const KitTowerDesign *design, GString *moves)
{
  for (KitTowerChoice choice = 0; choice < KIT_TOWER_N_CHOICES; choice++)
    kit_moves_add (moves, &kit_lab_model, 0, (int) choice, kit_tower_get (design, choice));
}

static void
summarise (gconstpointer state, GString *moves)
{
  const KitLab *lab = state;
  g_autoptr (GString) runs = g_string_new (NULL);

  kit_moves_add (moves, &kit_lab_model, 0, KIT_LAB_CLEAR, 0);
  for (int i = 0; i < lab->n_tries; i++) {
    add_design (&lab->tries[i].design, moves);
    kit_moves_add (moves, &kit_lab_model, 0, KIT_LAB_TEST, 0);
  }
  add_design (&lab->design, moves);
  for (const KitClassRun *run = lab->runs; run < lab->runs + lab->n_runs; run++)
    g_string_append_printf (runs, "%d.%03d %d.%d\n", (int) (run->time_ms / 1000), (int) (run->time_ms % 1000),
                            (int) (run->height_mm / 10), (int) (run->height_mm % 10));
  if (runs->len > 0)
    kit_move_entry_format (&kit_lab_model,
                           &(KitMoveEntry){ .move = { .kind = KIT_LAB_ADD_RUNS, .text = runs->str } }, moves);
}

static const char *const move_names[] = { "height", "base",   "cup",  "pace", "intake", "test",
                                          "back",   "budget", "race", "runs", "clear",  NULL };

const KitModel kit_lab_model = {
  .state_size = sizeof (KitLab),
  .move_names = move_names,
  .start = start,
  .apply = kit_lab_apply,
  .outcome = outcome,
  .solve = solve,
  .summarise = summarise,
};
