/* Plays a cue when the race moves forward, and none when it is corrected or a workshop is opened. */
#include "ui/race/announcer.h"

#include "race/scoring/standings.h"
#include "ui/shell/sound.h"

/* How things stood when it last looked. */
typedef struct {
  KitHost *host;
  gint64 run; /* The latest run's id, or 0. */
  int n_crossings;
  int drops;
  int countdown_s;
  gboolean had_time_left;
  gboolean awaited_division;
} Announcer;

static void
play (Announcer *announcer, KitCue cue)
{
  kit_window_play (kit_host_get_window (announcer->host), cue);
}

/* The 3, 2 or 1 of a countdown, and 0 when there is none. */
static int
countdown_seconds (KitHost *host, const KitRun *run)
{
  gint64 left_us = kit_run_is_open (run) ? run->start_us - kit_host_get_run_time_us (host) : 0;

  return left_us > 0 ? (int) ((left_us + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC) : 0;
}

static void
on_tick (Announcer *announcer)
{
  const KitRace *race = kit_host_get_race (announcer->host);
  int countdown_s = countdown_seconds (announcer->host, race->latest);
  gboolean has_time_left = kit_phase_clock_left_ms (&race->phase_clock, g_get_monotonic_time ()) > 0;

  if (countdown_s != announcer->countdown_s && kit_run_is_open (race->latest))
    play (announcer, countdown_s > 0 ? KIT_CUE_COUNTDOWN : KIT_CUE_GO);
  if (announcer->had_time_left && !has_time_left && race->phase_clock.running)
    play (announcer, KIT_CUE_TIME_UP);
  announcer->countdown_s = countdown_s;
  announcer->had_time_left = has_time_left;
}

static gboolean
takes_the_lead (const KitRace *race, const KitRun *run)
{
  const KitTeam *leader = kit_race_leader (race);
  gboolean has_rivals = race->runs->len > 1;

  return leader != NULL && leader->best == run && has_rivals;
}

static KitCue
cue_for_crossing (const KitRace *race, const KitRun *run)
{
  if (run->state != KIT_RUN_FINISHED)
    return run->laps_ms->len == 0 ? KIT_CUE_GO : KIT_CUE_LAP;
  /* A fanfare would give a hidden score away. */
  if (takes_the_lead (race, run) && !race->settings.hide_scores && !kit_race_awaits_division (race))
    return KIT_CUE_NEW_LEADER;
  return KIT_CUE_FINISH;
}

static void
on_race_changed (Announcer *announcer)
{
  const KitRace *race = kit_host_get_race (announcer->host);
  const KitRun *run = race->latest;

  if (run == NULL) {
    announcer->run = 0;
    return;
  }

  gboolean has_started = kit_run_last_crossing (run) != NULL;
  int n_crossings = has_started ? (int) run->laps_ms->len + 1 : 0;
  if (run->id == announcer->run) {
    if (n_crossings > announcer->n_crossings)
      play (announcer, cue_for_crossing (race, run));
    else if (run->drops > announcer->drops && kit_run_is_open (run))
      play (announcer, KIT_CUE_DROP);
    else if (announcer->awaited_division && run->revealed && takes_the_lead (race, run))
      play (announcer, KIT_CUE_NEW_LEADER);
  }
  announcer->run = run->id;
  announcer->n_crossings = n_crossings;
  announcer->drops = run->drops;
  announcer->awaited_division = kit_race_awaits_division (race);
}

/* The new workshop's latest run may have the same id as the last one's. */
static void
on_workshop_changed (Announcer *announcer)
{
  announcer->run = 0;
}

void
kit_announcer_attach (KitHost *host)
{
  Announcer *announcer = g_new0 (Announcer, 1);

  announcer->host = host;
  g_object_set_data_full (G_OBJECT (host), "kit-announcer", announcer, g_free);
  g_signal_connect_swapped (host, "workshop-changed", G_CALLBACK (on_workshop_changed), announcer);
  g_signal_connect_swapped (host, "notify::race", G_CALLBACK (on_race_changed), announcer);
  g_signal_connect_swapped (host, "tick", G_CALLBACK (on_tick), announcer);
}
