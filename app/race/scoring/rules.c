/* Whatever the leader writes, the lines on the score and the rounds come from the settings, so they are true.
 */
#include "race/scoring/rules.h"

#include <glib/gi18n.h>

#include "race/units.h"

GStrv
kit_rules_list (const KitSettings *settings)
{
  int laps = settings->laps;
  g_autofree char *drive = g_strdup_printf (ngettext ("Drive %d lap.", "Drive %d laps.", laps), laps);
  const char *tower_rules[] = {
    _ ("Build a paper tower on your car, with the ball on top."),
    drive,
    _ ("If the ball falls, stop and put it back. The clock runs on!"),
    NULL,
  };
  const char *drag_rules[] = {
    _ ("Drive another team’s car as fast as you can."),
    _ ("Slow it down with paper. Nothing may touch the wheels or the floor."),
    _ ("Now its own team drives it."),
    NULL,
  };

  if (*settings->rules != '\0')
    return g_strsplit (settings->rules, "\n", -1);
  return g_strdupv ((char **) (settings->activity == KIT_ACTIVITY_DRAG ? drag_rules : tower_rules));
}

char *
kit_rules_format_rounds (const KitSettings *settings)
{
  int attempts = settings->max_attempts, finalists = settings->finalists;
  g_autofree char *limit = g_strdup_printf (
      ngettext ("Each team has %d attempt.", "Each team has %d attempts.", attempts), attempts);
  g_autofree char *final =
      g_strdup_printf (ngettext ("The best %d team goes through to the final.",
                                 "The best %d teams go through to the final.", finalists),
                       finalists);

  if (attempts > 0 && finalists > 0)
    return g_strjoin (" ", limit, final, NULL);
  if (attempts > 0)
    return g_steal_pointer (&limit);
  return finalists > 0 ? g_steal_pointer (&final) : NULL;
}

char *
kit_rules_format_score (const KitSettings *settings)
{
  if (settings->activity == KIT_ACTIVITY_DRAG)
    return g_strdup (_ ("time with paper ÷ time with no paper"));
  if (settings->drop_penalty_ms == 0)
    return g_strdup (_ ("time ÷ height of the ball"));
  return g_strdup_printf (_ ("(time + %s s for each drop) ÷ height of the ball"),
                          kit_format_seconds_to (settings->drop_penalty_ms, 0).text);
}
