/* Chooses what to say of a run. */
#include "race/scoring/commentary.h"

#include <glib/gi18n.h>

#include "race/name.h"
#include "race/scoring/drag-words.h"
#include "race/scoring/standings.h"
#include "race/units.h"

#define MS_PER_TENTH 100

static gint64
divide_rounding_up (gint64 dividend, gint64 divisor)
{
  return (dividend + divisor - 1) / divisor;
}

static char *
format_tenths (gint64 tenths)
{
  return g_strdup_printf ("%d.%d", (int) (tenths / 10), (int) (tenths % 10));
}

gboolean
kit_race_awaits_division (const KitRace *race)
{
  const KitRun *run = race->latest;

  return race->settings.pupils_divide && !race->settings.hide_scores && run != NULL &&
         kit_run_is_scored (run) && !run->revealed;
}

static char *
format_headline (const KitRun *run)
{
  if (run->car != NULL && kit_run_is_open (run))
    return kit_drag_format_call (run->team->name, run->car, run->clean);
  return g_strdup (run->team->name);
}

static char *
format_drivers (const KitRun *run)
{
  if (run->car != NULL && kit_run_is_open (run))
    return kit_drag_format_task (run->team->name, run->car, run->clean);
  if (run->car != NULL) {
    g_autofree char *whose = kit_name_possessive (run->car);

    /* Translators: %s is an owner, such as "Team 1’s". */
    return g_strdup_printf (run->clean ? _ ("drove %s car") : _ ("put paper on %s car"), whose);
  }
  return g_strdup_printf (_ ("Ball at %s cm"), kit_format_centimetres (run->height_mm).text);
}

static char *
format_clock (const KitRun *run, gint64 elapsed_ms)
{
  gboolean counting_down = elapsed_ms < 0;

  if (run->state == KIT_RUN_ARMED)
    return g_strdup (_ ("Ready"));
  if (counting_down)
    return g_strdup_printf ("%d", (int) divide_rounding_up (-elapsed_ms, KIT_MS_PER_SECOND));
  return format_tenths (elapsed_ms / MS_PER_TENTH);
}

static char *
format_progress (const KitRun *run)
{
  if (run->state == KIT_RUN_ARMED)
    return g_strdup (_ ("The clock starts at the line"));
  if (run->car != NULL && run->laps_wanted == 1)
    return g_strdup (_ ("Go, go, go!"));
  return g_strdup_printf (_ ("Lap %1$u of %2$d"), run->laps_ms->len + 1, run->laps_wanted);
}

/* The time is rounded to the safe side, so that what is promised is true. In a drag race it is for the
 * saboteurs, and the drivers want to stay under it. */
static char *
format_target (const KitRace *race, const KitRun *run, gint64 elapsed_ms)
{
  gint64 lead_ms = kit_race_time_to_lead_ms (race, run);

  if (lead_ms <= 0)
    return NULL;
  if (run->car != NULL) {
    g_autofree char *at_least = format_tenths (divide_rounding_up (lead_ms, MS_PER_TENTH));

    return g_strdup_printf (_ ("%1$s go into the lead if it takes %2$s s or more"), run->team->name,
                            at_least);
  }
  if (elapsed_ms > lead_ms)
    return NULL;

  g_autofree char *at_most = format_tenths (lead_ms / MS_PER_TENTH);
  if (kit_race_leader (race) == run->team)
    return g_strdup_printf (_ ("Finish within %s s to extend the lead"), at_most);
  return g_strdup_printf (_ ("Finish within %s s to take the lead"), at_most);
}

/* How much the audience may know of a run's score. */
typedef enum {
  SECRET_NOTHING,
  SECRET_ANSWER, /* They see the division, and work it out. */
  SECRET_EVERYTHING,
} Secret;

static Secret
find_secret (const KitRace *race, const KitRun *run, KitAudience audience)
{
  gboolean may_count_later =
      race->settings.pupils_divide && run->held && !run->clean && (run->car == NULL || run->clean_ms > 0);

  if (audience == KIT_FOR_LEADER)
    return SECRET_NOTHING;
  if (race->settings.hide_scores)
    return SECRET_EVERYTHING;
  if (run == race->latest && (kit_race_awaits_division (race) || may_count_later))
    return SECRET_ANSWER;
  return SECRET_NOTHING;
}

static char *
format_result (const KitRace *race, const KitRun *run, Secret secret)
{
  if (secret == SECRET_EVERYTHING && run->state == KIT_RUN_FINISHED)
    return g_strdup (_ ("Finished! The score is hidden"));
  if (secret == SECRET_ANSWER) {
    g_autofree char *division = kit_run_format_division (run);

    return g_strconcat (division, " = ?", NULL);
  }
  return kit_run_format_sum (run, kit_race_score_decimals (race));
}

static char *
format_verdict (const KitRun *run, Secret secret)
{
  const KitTeam *team = run->team;

  if (run->warm_up)
    return g_strdup (_ ("A warm-up: it does not count"));
  if (run->held)
    return g_strdup (_ ("To be checked"));
  if (run->left_out)
    return g_strdup (_ ("This run does not count"));
  if (secret == SECRET_ANSWER)
    return g_strdup (_ ("Work it out!"));
  if (secret == SECRET_EVERYTHING || !kit_run_is_scored (run))
    return NULL;
  if (run->car != NULL) {
    g_autofree char *slow_down = kit_drag_format_slow_down (kit_run_score (run));

    return g_strdup_printf (_ ("The car was %s!"), slow_down);
  }
  if (team->best != run)
    return g_strdup_printf (_ ("Their earlier run still counts: rank %d"), team->rank);
  if (team->rank == 1)
    return g_strdup (_ ("Rank 1: in the lead!"));
  return g_strdup_printf (_ ("Rank %d"), team->rank);
}

/* Frees PARTS, and returns its strings with SEPARATOR between them, or NULL if it has none. */
static char *
join_parts (GPtrArray *parts, const char *separator)
{
  g_ptr_array_add (parts, NULL);

  g_auto (GStrv) strings = (GStrv) g_ptr_array_free (parts, FALSE);
  return strings[0] != NULL ? g_strjoinv (separator, strings) : NULL;
}

static char *
format_details (const KitRun *run)
{
  GPtrArray *parts = g_ptr_array_new ();
  int error_ms = (int) divide_rounding_up (run->error_us, KIT_US_PER_MS);

  if (run->drops > 0 && run->car == NULL)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d drop", "%d drops", run->drops), run->drops));
  if (run->penalty_ms > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (_ ("%s s penalty"), kit_format_seconds_to (run->penalty_ms, 0).text));
  if (run->speed_m_s > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("%.1f m/s at the line"), run->speed_m_s));
  if (error_ms > 0 && run->state == KIT_RUN_FINISHED && !run->held)
    g_ptr_array_add (parts, g_strdup_printf (_ ("timed to ± %d ms"), error_ms));
  if (run->hand_timed)
    g_ptr_array_add (parts, g_strdup (_ ("hand-timed")));
  return join_parts (parts, " · ");
}

KitCommentary
kit_commentary (const KitRace *race, const KitRun *run, gint64 now_us, KitAudience audience)
{
  Secret secret = find_secret (race, run, audience);
  KitCommentary commentary = { .headline = format_headline (run),
                               .drivers = format_drivers (run),
                               .details = format_details (run) };

  if (run->voided) {
    commentary.result = g_strdup (_ ("This run does not count"));
  } else if (kit_run_is_open (run)) {
    gint64 elapsed_ms = kit_run_elapsed_ms (run, now_us);

    commentary.clock = format_clock (run, elapsed_ms);
    commentary.progress = format_progress (run);
    commentary.target = secret == SECRET_NOTHING ? format_target (race, run, elapsed_ms) : NULL;
  } else {
    commentary.result = format_result (race, run, secret);
    commentary.verdict = format_verdict (run, secret);
  }
  return commentary;
}

void
kit_commentary_clear (KitCommentary *commentary)
{
  g_free (commentary->headline);
  g_free (commentary->drivers);
  g_free (commentary->details);
  g_free (commentary->clock);
  g_free (commentary->progress);
  g_free (commentary->target);
  g_free (commentary->result);
  g_free (commentary->verdict);
}

char *
kit_run_format_doubts (const KitRun *run)
{
  GPtrArray *parts = g_ptr_array_new ();

  for (int i = 0; i < KIT_N_RUN_FLAGS; i++)
    if (run->flags & kit_run_flags[i].flag)
      g_ptr_array_add (parts, g_strdup (_ (kit_run_flags[i].explanation)));
  if (run->odd_lap > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (_ ("Lap %d was far slower than this team’s others. Was a crossing missed?"),
                                run->odd_lap));
  return join_parts (parts, " ");
}
