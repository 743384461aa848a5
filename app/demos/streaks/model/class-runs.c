/* Keeps each pupil's longest run among the game's players. */
#include "demos/streaks/model/class-runs.h"

static gboolean
add_run (KitStreaksGame *game, int length, GError **error)
{
  if (game->n_players == KIT_MAX_CLASS)
    return kit_demo_refuse (error, _ ("There is room for only %d pupils."), KIT_MAX_CLASS);
  game->players[game->n_players++] = (guint16) length;
  return TRUE;
}

static gboolean
add_typed_runs (KitStreaksGame *game, const char *text, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("[\\s,;]+", text, 0, 0);
  int n_before = game->n_players;
  gint64 length;

  for (char **word = words; *word != NULL; word++) {
    if (**word == '\0')
      continue;
    if (!g_ascii_string_to_signed (*word, 10, 1, KIT_MAX_CLASS_RUN, &length, NULL))
      return kit_demo_refuse (
          error, _ ("Number %d: “%s” is not a run from 1 to %d. Put a space between the pupils’ numbers."),
          game->n_players - n_before + 1, *word, KIT_MAX_CLASS_RUN);
    if (!add_run (game, (int) length, error))
      return FALSE;
  }
  return game->n_players > n_before;
}

static gboolean
make_move (KitStreaksGame *game, const KitMove *move, GError **error)
{
  int length = kit_move_index (move, 0, KIT_MAX_CLASS_RUN + 1);

  switch (move->kind) {
  case KIT_STREAKS_ADD:
    return length >= 1 && add_run (game, length, error);
  case KIT_STREAKS_TYPE:
    return move->text != NULL && add_typed_runs (game, move->text, error);
  case KIT_STREAKS_SET:
    game->trials = kit_move_index (move, 1, KIT_MAX_CLASS_TOSSES + 1);
    return move->values[0] == KIT_SET_TRIALS && game->trials >= 1;
  case KIT_STREAKS_CLEAR:
    game->n_players = 0;
    return TRUE;
  default:
    return FALSE;
  }
}

KitMoveResult
kit_class_runs_apply (KitStreaksGame *game, const KitMove *move, GError **error)
{
  return make_move (game, move, error) ? KIT_MOVE_DONE : KIT_MOVE_REFUSED;
}
