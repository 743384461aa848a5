/* Reads a log in three passes, since an entry can bear on those before it. The first pass takes settings,
 * new names and corrections; the second, teams; and the third, whatever belongs to a team. */
#include "race/scoring/from-log.h"

#include "race/log/erase.h"
#include "race/scoring/hold.h"
#include "race/scoring/members.h"
#include "race/scoring/odd-laps.h"
#include "race/scoring/sharing.h"
#include "race/scoring/standings.h"
#include "race/scoring/unarmed.h"
#include "race/timing/timing.h"
#include "race/units.h"

typedef struct {
  KitRace *race;
  const KitLog *log;
  const KitLogStatus *status;
  GHashTable *new_names;  /* From a team's or pupil's id to the last name that it was changed to. */
  GHashTable *references; /* From a run's id to a GPtrArray of the entries that name it. */
} Reader;

static KitEntryStatus
status_of (const Reader *reader, const KitEntry *entry)
{
  return reader->status->by_id[entry->id];
}

/* The first pass. */

static void
add_reference (Reader *reader, gint64 run, const KitEntry *entry)
{
  GPtrArray *entries = g_hash_table_lookup (reader->references, GSIZE_TO_POINTER (run));

  if (entries == NULL) {
    entries = g_ptr_array_new ();
    g_hash_table_insert (reader->references, GSIZE_TO_POINTER (run), entries);
  }
  g_ptr_array_add (entries, (gpointer) entry);
}

static void
index_by_run (Reader *reader, const KitEntry *entry)
{
  switch (entry->kind) {
  case KIT_ENTRY_SETTLE:
    add_reference (reader, entry->settle.run, entry);
    break;
  case KIT_ENTRY_MARK:
    add_reference (reader, entry->mark.run, entry);
    break;
  case KIT_ENTRY_FAULT:
    add_reference (reader, entry->fault.run, entry);
    break;
  case KIT_ENTRY_DID_NOT_FINISH:
    add_reference (reader, entry->did_not_finish.run, entry);
    break;
  case KIT_ENTRY_TYPED_RUN:
    if (entry->typed_run.replaces != 0)
      add_reference (reader, entry->typed_run.replaces, entry);
    break;
  case KIT_ENTRY_AMEND:
    add_reference (reader, entry->amend.run, entry);
    break;
  case KIT_ENTRY_ACCEPT:
    add_reference (reader, entry->accept.run, entry);
    break;
  case KIT_ENTRY_REVEAL:
    add_reference (reader, entry->reveal.run, entry);
    break;
  default:
    break;
  }
}

static void
read_workshop_state (Reader *reader, const KitEntry *entry)
{
  KitRace *race = reader->race;

  switch (entry->kind) {
  case KIT_ENTRY_SETTING:
    kit_settings_apply (&race->settings, &entry->setting);
    break;
  case KIT_ENTRY_RENAME:
    g_hash_table_insert (reader->new_names, GSIZE_TO_POINTER (entry->rename.target),
                         (gpointer) entry->rename.name);
    break;
  case KIT_ENTRY_ASSIGNMENT:
    kit_race_assign (race, &entry->assignment);
    break;
  case KIT_ENTRY_PHASE:
    race->phase_clock = (KitPhaseClock){
      .phase = entry->phase.index,
      .running = entry->phase.running,
      .left_ms = entry->phase.left_ms,
      .since_us = entry->phase.host_us,
    };
    break;
  case KIT_ENTRY_ARM:
    race->round = MAX (race->round, entry->arm.setup.round);
    break;
  case KIT_ENTRY_ROUND:
    race->round = MAX (race->round, entry->round.number);
    if (entry->round.is_final && race->final_round == 0)
      race->final_round = entry->round.number;
    break;
  case KIT_ENTRY_SKIP:
    race->round = MAX (race->round, entry->skip.round);
    break;
  default:
    break;
  }
}

static void
first_pass (Reader *reader)
{
  KitRace *race = reader->race;

  for (gint64 id = 1; id <= kit_log_length (reader->log); id++) {
    const KitEntry *entry = kit_log_get (reader->log, id);

    index_by_run (reader, entry);
    if (status_of (reader, entry) == KIT_STATUS_LIVE)
      read_workshop_state (reader, entry);
  }

  /* If the leader calls the final off, its runs are those of an ordinary round. */
  if (race->settings.finalists == 0)
    race->final_round = 0;

  /* The timetable may have been shortened since the class reached its present phase. */
  kit_timetable_parse (race->settings.timetable, &race->timetable, NULL);
  race->phase_clock.phase = CLAMP (race->phase_clock.phase, KIT_NO_PHASE, race->timetable.n_phases - 1);
}

/* The second pass. */

static const char *
present_name (const Reader *reader, gint64 id, const char *first_name)
{
  const char *new_name = g_hash_table_lookup (reader->new_names, GSIZE_TO_POINTER (id));

  return new_name != NULL ? new_name : first_name;
}

static void
note_former_name (KitTeam *team, const char *name)
{
  if (team != NULL && name != NULL && !g_str_equal (name, team->name))
    g_ptr_array_add (team->former_names, g_strdup (name));
}

static void
read_team (Reader *reader, const KitEntry *entry, int emblem)
{
  KitTeam *team =
      kit_race_add_team (reader->race, entry->id, present_name (reader, entry->id, entry->team.name));

  if (team->id == entry->id)
    team->emblem = emblem;
  note_former_name (team, entry->team.name);
}

/* If a removed team is restored after its name has been used again, the two become one team. A removed team
 * keeps its emblem, so that the others keep theirs. */
static void
second_pass (Reader *reader)
{
  int n_emblems = 0;

  for (gint64 id = 1; id <= kit_log_length (reader->log); id++) {
    const KitEntry *entry = kit_log_get (reader->log, id);
    KitEntryStatus status = status_of (reader, entry);

    if (entry->kind == KIT_ENTRY_TEAM && status == KIT_STATUS_LIVE)
      read_team (reader, entry, n_emblems++);
    else if (entry->kind == KIT_ENTRY_TEAM && status == KIT_STATUS_STRUCK)
      n_emblems++;
    else if (entry->kind == KIT_ENTRY_RENAME && status == KIT_STATUS_LIVE)
      note_former_name (kit_race_get_team (reader->race, entry->rename.target), entry->rename.name);
  }
}

/* The third pass. */

static void
read_height (Reader *reader, const KitEntry *entry)
{
  KitTeam *team = kit_race_get_team (reader->race, entry->height.team);

  if (team != NULL) {
    team->measured_mm = entry->height.height_mm;
    team->measured_id = entry->id;
  }
}

static void
read_skip (Reader *reader, const KitEntry *entry)
{
  KitTeam *team = kit_race_get_team (reader->race, entry->skip.team);

  if (team != NULL && entry->skip.round == reader->race->round) {
    team->skips++;
    team->last_skip = entry->id;
  }
}

/* A car goes by its owners' present name, so that renaming a team renames its car. */
static const char *
car_name (const KitRace *race, const KitRunSetup *setup)
{
  const KitTeam *owner = kit_race_get_team (race, setup->car_owner);

  if (owner != NULL)
    return owner->name;
  return setup->car != NULL ? setup->car : "";
}

static KitRun *
new_run (const Reader *reader, const KitEntry *entry, const KitRunSetup *setup)
{
  KitRun *run = kit_run_new ();

  run->id = entry->id;
  run->wall_ms = entry->wall_ms;
  run->team = kit_race_get_team (reader->race, setup->team);
  run->round = setup->round;
  run->in_final = reader->race->final_round > 0 && setup->round >= reader->race->final_round;
  run->warm_up = setup->warm_up;
  run->from_format_1 = setup->from_format_1;
  run->voided = status_of (reader, entry) == KIT_STATUS_STRUCK;
  if (kit_race_is_drag (reader->race)) {
    run->car = g_strdup (car_name (reader->race, setup));
    run->clean = setup->clean;
    run->driven_team = setup->car_owner;
  } else {
    run->height_mm = setup->height_mm;
    run->driven_team = setup->team;
  }
  return run;
}

static const GPtrArray *
references_to (const Reader *reader, const KitRun *run)
{
  static const GPtrArray none = { .len = 0 };
  const GPtrArray *entries = g_hash_table_lookup (reader->references, GSIZE_TO_POINTER (run->id));

  return entries != NULL ? entries : &none;
}

static void
amend_time (KitRun *run, gint64 time_ms)
{
  /* A timed run's time comes only from its crossings. A typed one may have no height if it did not finish,
   * and then a time would give it no score. */
  gboolean can_be_scored = run->car != NULL || run->height_mm > 0;

  if (!run->typed || !can_be_scored)
    return;
  run->time_ms = CLAMP (time_ms, KIT_MIN_TIME_MS, KIT_MAX_TIME_MS);
  run->time_typed_here = TRUE;
  run->state = KIT_RUN_FINISHED;
  g_array_set_size (run->laps_ms, 0);
}

static void
amend_run (const KitRace *race, KitRun *run, const KitAmendEntry *amend)
{
  run->corrected = TRUE;
  switch (amend->field) {
  case KIT_AMEND_TEAM:
    run->team = kit_race_get_team (race, amend->team);
    break;
  case KIT_AMEND_HEIGHT:
    if (run->car == NULL)
      run->height_mm = CLAMP (amend->height_mm, KIT_MIN_HEIGHT_MM, KIT_MAX_HEIGHT_MM);
    run->height_typed_here = TRUE;
    run->accepted_flags &= ~KIT_FLAG_ODD_HEIGHT;
    break;
  case KIT_AMEND_TIME:
    amend_time (run, amend->time_ms);
    run->accepted_flags &= ~KIT_FLAG_ODD_TIME;
    break;
  case KIT_AMEND_DROPS:
    run->drops = CLAMP (amend->drops, 0, KIT_MAX_DROPS);
    break;
  case KIT_AMEND_WARM_UP:
    run->warm_up = amend->warm_up;
    break;
  }
}

/* A run that is reopened and then finishes again has not settled until it is settled again. */
static gboolean
is_settled_by (const KitRun *run, const KitEntry *settle)
{
  const KitCrossing *finish = kit_run_last_crossing (run);

  return run->state == KIT_RUN_FINISHED && finish != NULL && settle->id > finish->entry_id;
}

/* The leader accepts or reveals a run as it stands, which says nothing of a finish that comes later. */
static gboolean
is_after_finish (const KitRun *run, const KitEntry *entry)
{
  const KitCrossing *finish = kit_run_last_crossing (run);

  return finish == NULL || entry->id > finish->entry_id;
}

static void
apply_later_entries (const Reader *reader, KitRun *run)
{
  const GPtrArray *references = references_to (reader, run);

  for (guint i = 0; i < references->len; i++) {
    const KitEntry *entry = references->pdata[i];

    if (status_of (reader, entry) != KIT_STATUS_LIVE)
      continue;
    if (entry->kind == KIT_ENTRY_DID_NOT_FINISH)
      run->dnf_entry = entry->id;
    else if (entry->kind == KIT_ENTRY_AMEND)
      amend_run (reader->race, run, &entry->amend);
    else if (entry->kind == KIT_ENTRY_ACCEPT && is_after_finish (run, entry))
      run->accepted_flags |= entry->accept.flags;
    else if (entry->kind == KIT_ENTRY_REVEAL)
      run->revealed = is_after_finish (run, entry);
    else if (entry->kind == KIT_ENTRY_SETTLE)
      run->settled = is_settled_by (run, entry);
  }
  if (run->dnf_entry != 0)
    run->state = KIT_RUN_DID_NOT_FINISH;
  if (run->car == NULL)
    run->penalty_ms = MIN (run->drops, KIT_MAX_DROPS) * reader->race->settings.drop_penalty_ms;
}

static gboolean
is_replaced (const Reader *reader, const KitRun *run)
{
  const GPtrArray *references = references_to (reader, run);

  for (guint i = 0; i < references->len; i++) {
    const KitEntry *entry = references->pdata[i];

    if (entry->kind == KIT_ENTRY_TYPED_RUN && status_of (reader, entry) != KIT_STATUS_UNDONE)
      return TRUE;
  }
  return FALSE;
}

/* A run that a sheet calls void is struck by the import that adds it. */
static gboolean
was_struck_at_once (const KitLog *log, const KitEntry *entry)
{
  const KitEntry *next = kit_log_get (log, entry->id + 1);

  return next != NULL && next->kind == KIT_ENTRY_STRIKE && next->correction.target == entry->id &&
         next->action == entry->action;
}

static void
read_typed_run (Reader *reader, const KitEntry *entry)
{
  const KitTypedRunEntry *typed = &entry->typed_run;
  g_autoptr (KitRun) run = new_run (reader, entry, &typed->setup);

  run->typed = TRUE;
  run->rescued = typed->rescued_up_to != 0;
  run->height_typed_here = typed->typed_here;
  run->time_typed_here = typed->typed_here && !run->rescued;
  run->settled = TRUE;
  run->state = typed->time_ms > 0 ? KIT_RUN_FINISHED : KIT_RUN_DID_NOT_FINISH;
  run->time_ms = typed->time_ms;
  run->drops = typed->drops;
  g_array_append_vals (run->laps_ms, typed->laps_ms, typed->n_laps);
  run->as_typed.team = typed->setup.team;
  run->as_typed.time_ms = typed->time_ms;
  run->as_typed.height_mm = typed->setup.height_mm;
  run->as_typed.warm_up = typed->setup.warm_up;
  run->as_typed.voided = was_struck_at_once (reader->log, entry);
  run->source = typed->source;
  apply_later_entries (reader, run);

  /* A team that is removed takes its runs with it. */
  if (run->team != NULL && !is_replaced (reader, run))
    kit_race_take_run (reader->race, g_steal_pointer (&run));
}

/* Returns the id of the next arming, or one past the end of the log. An arming that was undone never
 * happened, so the edges after it belong to the run before. */
static gint64
find_next_arming (const Reader *reader, gint64 arm_id)
{
  gint64 length = kit_log_length (reader->log);

  for (gint64 id = arm_id + 1; id <= length; id++) {
    const KitEntry *entry = kit_log_get (reader->log, id);

    if (entry->kind == KIT_ENTRY_ARM && status_of (reader, entry) != KIT_STATUS_UNDONE)
      return id;
  }
  return length + 1;
}

static void
copy_timing (KitRun *run, const KitTiming *timing)
{
  if (timing->finished)
    run->state = KIT_RUN_FINISHED;
  else if (timing->started)
    run->state = KIT_RUN_RUNNING;
  else
    run->state = KIT_RUN_ARMED;

  run->start_us = timing->start_us;
  run->time_ms = timing->time_ms;
  run->error_us = timing->error_us;
  g_array_append_vals (run->laps_ms, timing->laps_ms->data, timing->laps_ms->len);
  g_array_append_vals (run->crossings, timing->crossings->data, timing->crossings->len);
  g_array_append_vals (run->passages, timing->passages->data, timing->passages->len);
  g_array_append_vals (run->drop_spans, timing->drop_spans->data, timing->drop_spans->len);
  run->drops = timing->started ? (int) timing->drop_spans->len : 0;
  run->ball_off = timing->ball_off;
  run->hand_timed = timing->hand_timed;
  run->corrected = timing->corrected;
  run->speed_m_s = timing->speed_m_s;
  run->flags = timing->flags;
}

static KitRunEntries
entries_of (const Reader *reader, const KitRun *run)
{
  return (KitRunEntries){
    .log = reader->log,
    .status = reader->status,
    .arm = &kit_log_get (reader->log, run->id)->arm,
    .arm_id = run->id,
    .end_id = find_next_arming (reader, run->id),
    .references = references_to (reader, run),
    .is_drag_race = kit_race_is_drag (reader->race),
    .driven_team = run->driven_team,
  };
}

static void
read_armed_run (Reader *reader, const KitEntry *entry)
{
  KitRace *race = reader->race;
  g_autoptr (KitRun) run = new_run (reader, entry, &entry->arm.setup);
  KitRunEntries entries = entries_of (reader, run);
  g_auto (KitTiming) timing = kit_time_run (&entries, race->settings.beam_gap_mm);

  run->armed_us = entry->arm.host_us;
  run->laps_wanted = entry->arm.laps;
  run->min_lap_ms = entry->arm.min_lap_ms;
  run->height_typed_here = TRUE;
  copy_timing (run, &timing);
  apply_later_entries (reader, run);
  if (run->team == NULL)
    return;

  gboolean is_last_arming = entries.end_id > kit_log_length (reader->log);
  if (is_last_arming)
    race->latest = run;
  else if (run->state == KIT_RUN_ARMED || run->state == KIT_RUN_RUNNING)
    run->state = KIT_RUN_ABANDONED;
  kit_race_take_run (race, g_steal_pointer (&run));
}

/* A struck run is still listed, as void. A struck height or skip is simply gone. */
static void
third_pass (Reader *reader)
{
  for (gint64 id = 1; id <= kit_log_length (reader->log); id++) {
    const KitEntry *entry = kit_log_get (reader->log, id);
    KitEntryStatus status = status_of (reader, entry);

    if (entry->kind == KIT_ENTRY_TYPED_RUN && status != KIT_STATUS_UNDONE)
      read_typed_run (reader, entry);
    else if (entry->kind == KIT_ENTRY_ARM && status != KIT_STATUS_UNDONE)
      read_armed_run (reader, entry);
    else if (entry->kind == KIT_ENTRY_HEIGHT && status == KIT_STATUS_LIVE)
      read_height (reader, entry);
    else if (entry->kind == KIT_ENTRY_SKIP && status == KIT_STATUS_LIVE)
      read_skip (reader, entry);
  }
}

static void
find_offers (const Reader *reader)
{
  KitRace *race = reader->race;

  race->unarmed_run = (KitUnarmedRun){ 0 };
  race->true_start = (KitTrueStart){ 0 };
  kit_race_find_unarmed_run (race, reader->log, reader->status);
  if (race->latest != NULL) {
    KitRunEntries entries = entries_of (reader, race->latest);

    kit_race_find_true_start (race, &entries);
  }
}

static KitRace *
read_log (const KitLog *log)
{
  g_auto (KitLogStatus) status = kit_log_compute_status (log);
  g_autoptr (GHashTable) new_names = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) references =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  KitRace *race = kit_race_new ();
  Reader reader = {
    .race = race, .log = log, .status = &status, .new_names = new_names, .references = references
  };

  race->log_length = kit_log_length (log);
  race->created_ms = race->log_length > 0 ? kit_log_get (log, 1)->wall_ms : 0;
  race->undo_action = status.undo_action;
  race->redo_action = status.redo_action;

  first_pass (&reader);
  second_pass (&reader);
  kit_race_read_members (race, log, &status, new_names);
  third_pass (&reader);
  kit_race_find_odd_laps (race);
  kit_race_hold_doubtful_runs (race, 0);
  find_offers (&reader);
  kit_race_rank (race);
  return race;
}

KitRace *
kit_race_from_log (const KitLog *log)
{
  KitRace *race = read_log (log);

  race->private_names = kit_log_list_private_names (log);
  if (kit_log_has_competitors_named_after_pupils (log)) {
    g_autoptr (KitLog) erased = kit_log_copy (log);

    kit_log_erase_pupil_names (erased);
    race->without_names = read_log (erased);
  }
  return race;
}

static KitRace *
read_latest_run_again (const KitRace *base, const KitLog *log, const KitLogStatus *status)
{
  const KitRun *before = base->latest;

  /* A run is judged beside those before it, so one that was typed in later may depend on this one. */
  if (before != NULL && before->index + 1 < base->runs->len)
    return NULL;

  g_autoptr (KitRace) race = kit_race_new_sharing (base);
  g_autoptr (GHashTable) references =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Reader reader = { .race = race, .log = log, .status = status, .references = references };

  race->log_length = kit_log_length (log);
  race->undo_action = status->undo_action;
  race->redo_action = status->redo_action;
  if (before != NULL) {
    for (gint64 id = before->id; id <= kit_log_length (log); id++)
      index_by_run (&reader, kit_log_get (log, id));
    read_armed_run (&reader, kit_log_get (log, before->id));
  }
  if (!kit_race_find_odd_lap_of_latest (race))
    return NULL;
  if (before != NULL)
    kit_race_hold_doubtful_runs (race, before->index);
  find_offers (&reader);
  return kit_race_rank_latest (race, before) ? g_steal_pointer (&race) : NULL;
}

KitRace *
kit_race_with_latest_run_read_again (const KitRace *base, const KitLog *log, const KitLogStatus *status)
{
  const KitRace *unnamed = base->without_names;
  g_autoptr (KitRace) race = read_latest_run_again (base, log, status);

  if (race == NULL || unnamed == NULL)
    return g_steal_pointer (&race);

  /* The log has the names. The only one that the latest run takes from it is that of a car with no owners. */
  race->without_names = read_latest_run_again (unnamed, log, status);
  if (race->without_names == NULL ||
      (unnamed->latest != NULL && g_strcmp0 (unnamed->latest->car, race->without_names->latest->car) != 0))
    return NULL;
  return g_steal_pointer (&race);
}
