/* Each change to the timetable's clock is logged as its whole new state. */
#include "workshop/commands/phases.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "workshop/commands/rounds.h"

/* PHASE needs only its index, running and left_ms. */
static void
log_phase (KitCommandContext *context, KitPhaseEntry phase)
{
  phase.host_us = context->now.monotonic_us;
  phase.computer_boot = context->now.boot;
  kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_PHASE, .phase = phase });
}

gboolean
kit_handle_go_to_phase (KitCommandContext *context, int index, GError **error)
{
  const KitTimetable *timetable = &context->race->timetable;

  if (index < 0 || index >= timetable->n_phases) {
    log_phase (context, (KitPhaseEntry){ .index = KIT_NO_PHASE });
    return TRUE;
  }

  const KitPhase *phase = &timetable->phases[index];
  log_phase (context, (KitPhaseEntry){ .index = index, .running = TRUE, .left_ms = phase->length_ms });
  if (phase->kind == KIT_PHASE_FINAL && context->race->settings.finalists > 0)
    return kit_handle_start_final (context, error);
  if (phase->round > context->race->round && context->race->final_round == 0)
    kit_log_add (context->log, &(KitEntry){ .kind = KIT_ENTRY_ROUND, .round.number = phase->round });
  return TRUE;
}

/* Gets the clock's state at this moment. */
static gboolean
read_phase_clock (const KitCommandContext *context, KitPhaseEntry *phase, GError **error)
{
  const KitPhaseClock *clock = &context->race->phase_clock;

  *phase = (KitPhaseEntry){
    .index = clock->phase,
    .running = clock->running,
    .left_ms = kit_phase_clock_left_ms (clock, context->now.monotonic_us),
  };
  if (clock->phase == KIT_NO_PHASE)
    return kit_refuse (error, _ ("The timetable has not been started."));
  return TRUE;
}

gboolean
kit_handle_toggle_pause (KitCommandContext *context, GError **error)
{
  KitPhaseEntry phase;

  if (!read_phase_clock (context, &phase, error))
    return FALSE;
  phase.running = !phase.running;
  log_phase (context, phase);
  return TRUE;
}

gboolean
kit_handle_extend_phase (KitCommandContext *context, gint64 by_ms, GError **error)
{
  KitPhaseEntry phase;

  if (!read_phase_clock (context, &phase, error))
    return FALSE;
  phase.left_ms = MAX (phase.left_ms, 0) + by_ms;
  log_phase (context, phase);
  return TRUE;
}
