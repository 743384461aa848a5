/* Joins the rules to the player who solves them. */
#include "demos/streaks/model/model.h"

#include "demos/frame/move.h"
#include "demos/streaks/model/class-runs.h"
#include "demos/streaks/model/player.h"

static KitOutcome
outcome (gconstpointer state, double *score)
{
  const KitStreaksGame *game = state;

  *score = game->score;
  return game->outcome;
}

static char *
solve (const KitLevel *level, guint32 seed, int round)
{
  g_autofree KitStreaksGame *game = g_new0 (KitStreaksGame, 1);
  GString *moves = g_string_new (NULL);
  KitRandom coin = kit_random_for_round (~seed, round);

  kit_streaks_start (game, level, seed, round);
  while (game->outcome == KIT_PLAYING) {
    KitMoveEntry entry = { .move = kit_streaks_choose_move (game, &coin), .tick = KIT_TICK_NOW };

    if (kit_streaks_apply (game, &entry.move, NULL) == KIT_MOVE_REFUSED)
      break;
    kit_move_entry_format (&kit_streaks_model, &entry, moves);
  }
  return g_string_free (moves, FALSE);
}

static void
add_tosses (const KitTrack *track, GString *moves)
{
  g_autofree char *text = kit_track_format (track);

  if (track->count > 0)
    kit_move_entry_format (&kit_streaks_model,
                           &(KitMoveEntry){ .move = { .kind = KIT_STREAKS_TYPE, .text = text } }, moves);
}

/* The sandbox's settings and the pupil's own tosses are their work. The games that the computer played are
 * not. */
static void
summarise (gconstpointer state, GString *moves)
{
  const KitStreaksGame *game = state;
  const KitLuck *luck = &game->tracks[KIT_SANDBOX_MODEL].luck;
  const double settings[] = { luck->kind, luck->p, luck->step, luck->size, luck->wins, game->trials };

  kit_moves_add (moves, &kit_streaks_model, 0, KIT_STREAKS_CLEAR, 0);
  if (game->setup.kind == KIT_GAME_CLASS) {
    kit_moves_add (moves, &kit_streaks_model, 0, KIT_STREAKS_SET, KIT_SET_TRIALS, game->trials);
    for (int i = 0; i < game->n_players; i++)
      kit_moves_add (moves, &kit_streaks_model, 0, KIT_STREAKS_ADD, game->players[i]);
    return;
  }
  for (KitStreaksSetting setting = 0; setting <= KIT_SET_TRIALS; setting++)
    kit_moves_add (moves, &kit_streaks_model, 0, KIT_STREAKS_SET, setting, settings[setting]);
  /* Whichever of these two comes last decides what is on show. */
  if (!game->shows_own_tosses)
    add_tosses (&game->tracks[KIT_SANDBOX_OWN_TOSSES], moves);
  kit_moves_add (moves, &kit_streaks_model, 0, KIT_STREAKS_MARK, game->mark);
  if (game->shows_own_tosses)
    add_tosses (&game->tracks[KIT_SANDBOX_OWN_TOSSES], moves);
}

static KitMoveResult
apply (gpointer state, const KitMove *move, GError **error)
{
  KitStreaksGame *game = state;

  return game->setup.kind == KIT_GAME_CLASS ? kit_class_runs_apply (game, move, error)
                                            : kit_streaks_apply (game, move, error);
}

static const char *const move_names[] = {
  "play", "call", "pick", "mark", "set", "type", "add", "clear", NULL
};

const KitModel kit_streaks_model = {
  .state_size = sizeof (KitStreaksGame),
  .move_names = move_names,
  .start = kit_streaks_start,
  .apply = apply,
  .outcome = outcome,
  .solve = solve,
  .summarise = summarise,
};
