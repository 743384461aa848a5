/* The words for each kind of level: one that is finished, one that is endless, and one for two players. */
#include "ui/demos/verdicts.h"

static char *
format_marks (int count, int total, const char *full, const char *empty)
{
  GString *marks = g_string_new (NULL);

  for (int i = 0; i < total; i++)
    g_string_append (marks, i < count ? full : empty);
  return g_string_free (marks, FALSE);
}

char *
kit_format_stars (int count)
{
  return format_marks (count, KIT_MAX_STARS, "★", "☆");
}

char *
kit_describe_outcome (const KitLevel *level, KitOutcome outcome, gboolean has_more_rounds)
{
  if (kit_level_is_for_two (level))
    /* Translators: one of two players, such as "Pilot". */
    return g_strdup_printf (_ ("%s wins!"), _ (level->sides[outcome != KIT_WON]));
  if (outcome != KIT_WON)
    return g_strdup (level->endless && !has_more_rounds ? _ ("Game over") : _ ("Not this time"));
  return g_strdup (has_more_rounds ? _ ("Yes!") : _ ("Well done!"));
}

char *
kit_format_round_marks (const KitLevel *level, KitRounds rounds)
{
  int stars = kit_rounds_stars (rounds, level), lives = kit_rounds_lives_left (rounds);

  if (kit_level_is_for_two (level))
    return g_strdup_printf ("%d – %d", rounds.won, rounds.played - rounds.won);
  if (level->endless)
    return lives > 0 ? format_marks (lives, KIT_LIVES, "♥", "♡") : kit_format_stars (stars);
  if (stars > 0)
    return kit_format_stars (stars);
  return format_marks (rounds.in_a_row, kit_level_rounds_needed (level), "●", "○");
}

char *
kit_describe_rounds (const KitLevel *level, KitRounds rounds)
{
  if (kit_level_is_for_two (level))
    return g_strdup_printf ("%s – %s", _ (level->sides[0]), _ (level->sides[1]));
  if (level->endless)
    return g_strdup_printf (ngettext ("%d round won", "%d rounds won", (gulong) rounds.won), rounds.won);
  if (!kit_rounds_finish_level (rounds, level))
    return g_strdup_printf (_ ("%d of %d in a row"), rounds.in_a_row, kit_level_rounds_needed (level));
  if (level->score_label == NULL)
    return g_strdup_printf (ngettext ("%d miss", "%d misses", (gulong) rounds.misses), rounds.misses);
  return g_strdup_printf (_ ("You: %.*f  Par: %.*f"), level->score_decimals, kit_rounds_score (rounds, level),
                          level->score_decimals, kit_rounds_par (rounds));
}
