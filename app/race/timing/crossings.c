/* Goes through a run's signals in order of time, and gives each crossing its verdict. */
#include "race/timing/crossings.h"

#include "race/units.h"

typedef struct {
  const KitRunEntries *entries;
  const GArray *signals;
  gboolean has_gate;
  gint64 earliest_start_us; /* The end of the countdown, if there is one. */
  gint64 transponder;       /* The car that is being timed, or KIT_ANY_TRANSPONDER until one has passed. */
  KitLapCount count;
} Counter;

static gboolean
is_crossing (const Counter *counter, const KitSignal *signal)
{
  if (signal->mark != NULL)
    return signal->mark->kind != KIT_MARK_DROP;

  switch (signal->edge->input) {
  case KIT_INPUT_A:
    return signal->edge->active;
  case KIT_INPUT_B:
    /* In a tower race, beam B only measures the speed. */
    return signal->edge->active && counter->entries->is_drag_race;
  case KIT_INPUT_BALL:
    return FALSE;
  case KIT_INPUT_LAP:
    return TRUE;
  case KIT_INPUT_TRANSPONDER:
    return counter->transponder == KIT_ANY_TRANSPONDER || counter->transponder == signal->edge->transponder;
  }
  g_return_val_if_reached (FALSE);
}

/* Beam B may be on a board of its own, which needs no job. */
static gboolean
is_overruled_by_gate (const Counter *counter, const KitSignal *signal)
{
  if (!counter->has_gate || signal->edge == NULL || signal->edge->role == KIT_ROLE_GATE)
    return FALSE;
  if (kit_signal_is_from_car (signal))
    return TRUE;
  return signal->edge->input != KIT_INPUT_B && !counter->entries->arm->setup.from_format_1;
}

/* A leader who presses Space just ahead of a working sensor should not spoil the sensor's time. */
static gboolean
is_key_just_before_sensor (const Counter *counter, guint index)
{
  const KitSignal *key = kit_signals_get (counter->signals, index);

  if (!kit_signal_is_mark (key, KIT_MARK_CROSSING) || key->mark->added_later)
    return FALSE;

  for (guint i = index + 1; i < counter->signals->len; i++) {
    const KitSignal *next = kit_signals_get (counter->signals, i);

    if (next->host_us - key->host_us > KIT_PASSAGE_GAP_US)
      break;
    if (kit_signal_is_live (next) && kit_signal_breaks_beam (next, KIT_INPUT_A) &&
        !is_overruled_by_gate (counter, next))
      return TRUE;
  }
  return FALSE;
}

/* A car that stops with its front wheels in the beam may stand there for longer than the shortest lap. When
 * it moves off, its rear wheels break the beam again, and that is not a lap. */
static gboolean
is_car_moving_off (const Counter *counter, const KitSignal *signal)
{
  if (!kit_signal_is_edge (signal, KIT_INPUT_A))
    return FALSE;

  const KitSignal *cleared = kit_signals_previous_on_input (counter->signals, signal);
  if (cleared == NULL)
    return FALSE;
  const KitSignal *blocked = kit_signals_previous_on_input (counter->signals, cleared);
  if (blocked == NULL || !kit_signal_is_live (blocked))
    return FALSE;

  gint64 after_last_us = blocked->host_us - counter->count.last->host_us;
  gboolean stopped_in_last_crossing = after_last_us >= 0 && after_last_us < KIT_MAX_PASSAGE_US;
  gboolean stood_still = cleared->host_us - blocked->host_us >= KIT_MAX_PASSAGE_US;
  gboolean has_just_moved = signal->host_us - cleared->host_us < KIT_PASSAGE_GAP_US;
  return stopped_in_last_crossing && stood_still && has_just_moved;
}

static KitCrossingVerdict
judge_start (const Counter *counter, const KitSignal *signal)
{
  if (kit_signal_is_edge (signal, KIT_INPUT_B) || signal->host_us < counter->earliest_start_us)
    return KIT_CROSSING_BEFORE_START;
  return KIT_CROSSING_COUNTED;
}

/* Whether it is a key that was pressed at the time. Runs from format 1 keep the results that they had, which
 * took a key to be like a sensor. */
static gboolean
is_thumb (const Counter *counter, const KitSignal *signal)
{
  return kit_signal_is_mark (signal, KIT_MARK_CROSSING) && !signal->mark->added_later &&
         !counter->entries->arm->setup.from_format_1;
}

/* The shortest lap is there for a car's rear wheels, so it does not apply from beam A to beam B. A drag race
 * may be over in two seconds, so there a key is ignored only if it may have been meant for the start. */
static gint64
shortest_lap_ms (const Counter *counter, const KitSignal *signal)
{
  gint64 min_lap_ms = counter->entries->arm->min_lap_ms;

  if (kit_signal_is_edge (signal, KIT_INPUT_B))
    return 0;
  if (!counter->entries->is_drag_race || !is_thumb (counter, signal))
    return min_lap_ms;
  if (is_thumb (counter, counter->count.last))
    return 0;
  return MIN (min_lap_ms, KIT_MAX_PASSAGE_US / KIT_US_PER_MS);
}

static KitCrossingVerdict
judge_lap (const Counter *counter, const KitSignal *signal)
{
  const KitArmEntry *arm = counter->entries->arm;

  if (signal->host_us - counter->count.start_us > KIT_MAX_TIME_US)
    return KIT_CROSSING_AFTER_FINISH;
  if (arm->finish_at_beam_b && kit_signal_is_edge (signal, KIT_INPUT_A))
    return KIT_CROSSING_OVERRULED;

  /* The lap is rounded first, so that one of exactly the shortest time counts. */
  gint64 lap_ms = kit_round_to_ms (signal->host_us - counter->count.last->host_us);

  if (lap_ms < MAX (shortest_lap_ms (counter, signal), KIT_MIN_TIME_MS) ||
      is_car_moving_off (counter, signal))
    return KIT_CROSSING_TOO_SOON;
  return KIT_CROSSING_COUNTED;
}

static KitCrossingVerdict
judge_crossing (const Counter *counter, guint index)
{
  const KitSignal *signal = kit_signals_get (counter->signals, index);
  /* A mark may be before the arming, since the leader can add a start that was missed. */
  gboolean sensed_before_arming = signal->edge != NULL && signal->host_us < counter->entries->arm->host_us;

  if (!kit_signal_is_live (signal))
    return KIT_CROSSING_STRUCK;
  if (counter->count.finished)
    return KIT_CROSSING_AFTER_FINISH;
  if (sensed_before_arming)
    return KIT_CROSSING_BEFORE_START;
  if (is_overruled_by_gate (counter, signal) || is_key_just_before_sensor (counter, index))
    return KIT_CROSSING_OVERRULED;
  if (counter->count.first == NULL)
    return judge_start (counter, signal);
  return judge_lap (counter, signal);
}

/* A time that a key began or ended is rounded to a tenth of a second, as in athletics. The room then sees the
 * very number that is scored, and no team wins by a digit that means nothing. */
static gint64
round_from_start (const Counter *counter, const KitSignal *signal)
{
  const KitLapCount *count = &counter->count;
  gint64 total_ms = kit_round_to_ms (signal->host_us - count->start_us);

  if (!is_thumb (counter, count->first) && !is_thumb (counter, signal))
    return total_ms;
  return (total_ms + KIT_HAND_STEP_MS / 2) / KIT_HAND_STEP_MS * KIT_HAND_STEP_MS;
}

static void
count_crossing (Counter *counter, const KitSignal *signal)
{
  KitLapCount *count = &counter->count;

  count->last = signal;
  if (kit_signal_is_mark (signal, KIT_MARK_CROSSING))
    count->hand_timed = TRUE;
  if (count->first == NULL) {
    count->first = signal;
    count->start_us = signal->host_us;
    return;
  }

  /* Each crossing is rounded from the start, not from the last one, so that the laps add up to the time. */
  gint64 total_ms = round_from_start (counter, signal);
  gint64 lap_ms = total_ms - count->time_ms;
  g_array_append_val (count->laps_ms, lap_ms);
  count->time_ms = total_ms;

  gboolean was_last_lap = (int) count->laps_ms->len == counter->entries->arm->laps;
  if (was_last_lap || kit_signal_is_edge (signal, KIT_INPUT_B)) {
    count->finished = TRUE;
    count->end_us = signal->host_us;
  }
}

static void
handle_crossing (Counter *counter, guint index)
{
  const KitSignal *signal = kit_signals_get (counter->signals, index);
  KitCrossingVerdict verdict = judge_crossing (counter, index);
  gboolean added_later = signal->mark != NULL && signal->mark->added_later;

  /* The first car to pass is the one to time. After a countdown, it leaves the line too soon for a lap. */
  gboolean shows_the_car = verdict == KIT_CROSSING_COUNTED || verdict == KIT_CROSSING_TOO_SOON;
  if (shows_the_car && kit_signal_is_edge (signal, KIT_INPUT_TRANSPONDER))
    counter->transponder = signal->edge->transponder;

  if (verdict == KIT_CROSSING_COUNTED)
    count_crossing (counter, signal);
  if (signal->status == KIT_STATUS_STRUCK || added_later)
    counter->count.corrected = TRUE;

  KitCrossing crossing = {
    .entry_id = signal->entry_id,
    .host_us = signal->host_us,
    .verdict = verdict,
    .by_hand = signal->mark != NULL && signal->mark->kind != KIT_MARK_SENSED_CROSSING,
    .lap = (int) counter->count.laps_ms->len,
  };
  g_array_append_val (counter->count.crossings, crossing);
}

/* A countdown bears on the crossings before it as well as on those after. */
static void
find_countdown (Counter *counter)
{
  for (guint i = 0; i < counter->signals->len; i++) {
    const KitSignal *signal = kit_signals_get (counter->signals, i);

    if (kit_signal_is_live (signal) && kit_signal_is_mark (signal, KIT_MARK_COUNTDOWN_END))
      counter->earliest_start_us = signal->host_us;
  }
}

KitLapCount
kit_count_laps (const KitRunEntries *entries, const GArray *signals)
{
  Counter counter = {
    .entries = entries,
    .signals = signals,
    .has_gate = kit_signals_have_gate (entries, signals),
    .earliest_start_us = G_MININT64,
    .transponder = KIT_ANY_TRANSPONDER,
    .count.crossings = g_array_new (FALSE, FALSE, sizeof (KitCrossing)),
    .count.laps_ms = g_array_new (FALSE, FALSE, sizeof (gint64)),
    .count.start_us = entries->arm->host_us,
    .count.end_us = G_MAXINT64,
  };

  find_countdown (&counter);
  for (guint i = 0; i < signals->len; i++) {
    const KitSignal *signal = kit_signals_get (signals, i);

    if (signal->status != KIT_STATUS_UNDONE && is_crossing (&counter, signal))
      handle_crossing (&counter, i);
  }
  return counter.count;
}

void
kit_lap_count_clear (KitLapCount *count)
{
  g_clear_pointer (&count->crossings, g_array_unref);
  g_clear_pointer (&count->laps_ms, g_array_unref);
}

GArray *
kit_crossings_find_passage (const GArray *crossings, guint index)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  const KitCrossing *first = &g_array_index (crossings, KitCrossing, index);

  g_array_append_val (ids, first->entry_id);
  for (guint i = index + 1; i < crossings->len; i++) {
    const KitCrossing *previous = &g_array_index (crossings, KitCrossing, i - 1);
    const KitCrossing *crossing = &g_array_index (crossings, KitCrossing, i);
    gboolean close_behind = crossing->host_us - previous->host_us <= KIT_PASSAGE_GAP_US;
    gboolean within_passage = crossing->host_us - first->host_us <= KIT_MAX_PASSAGE_US;

    if (!close_behind || !within_passage || crossing->verdict == KIT_CROSSING_COUNTED)
      break;
    g_array_append_val (ids, crossing->entry_id);
  }
  return ids;
}
