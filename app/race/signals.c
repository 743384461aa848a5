/* Chooses each clock's fit, and maps edges through it. */
#include "race/signals.h"

#include <math.h>

/* The firmware's own stamps are good to this. */
#define STAMP_ERROR_US 20

static const KitEntry **
fit_of_clock (GPtrArray *fits, gint64 clock)
{
  for (guint i = 0; i < fits->len; i++)
    if (((const KitEntry *) fits->pdata[i])->clock == clock)
      return (const KitEntry **) &fits->pdata[i];
  return NULL;
}

/* The newest fit of each clock, save that feet in the beam after the finish must not nudge a result. */
static GPtrArray *
choose_fits (const KitWindowOfLog *window)
{
  GPtrArray *fits = g_ptr_array_new ();
  gboolean settled = FALSE;

  for (gint64 id = window->arming->id; id < window->end; id++) {
    KitEntry *entry = kit_log_get (window->log, id);

    settled |= entry->kind == KIT_ENTRY_SETTLE;
    if (entry->error_us == 0 || (entry->kind == KIT_ENTRY_FIT && window->status[id] != KIT_LIVE))
      continue;
    const KitEntry **known = fit_of_clock (fits, entry->clock);
    if (known == NULL)
      g_ptr_array_add (fits, entry);
    else if (!settled || entry->kind == KIT_ENTRY_FIT)
      *known = entry;
  }
  return fits;
}

static const KitEntry *
fit_for_edge (GPtrArray *fits, const KitEntry *edge)
{
  const KitEntry **own = fit_of_clock (fits, edge->clock);

  if (own != NULL)
    return *own;
  /* The app was killed before its first ping came back; the same boot was fitted after the resume. */
  for (guint i = 0; i < fits->len; i++) {
    const KitEntry *fit = fits->pdata[i];

    if (fit->node == edge->node && fit->boot == edge->boot)
      return fit;
  }
  return NULL;
}

static gboolean
is_from_another_car (const KitWindowOfLog *window, const KitEntry *edge)
{
  if (edge->input == KIT_INPUT_TRANSPONDER)
    return (window->arming->value & KIT_RUN_FOLLOWS) && edge->node != window->arming->node;
  return edge->value == KIT_ROLE_TEAM_CAR && (edge->team == 0 || edge->team != window->driven_team);
}

static int
compare_signals (gconstpointer a, gconstpointer b)
{
  const KitSignal *left = a, *right = b;
  gint64 lead =
      left->host_us != right->host_us ? left->host_us - right->host_us : left->entry->id - right->entry->id;

  return (lead > 0) - (lead < 0);
}

GArray *
kit_signals_collect (const KitWindowOfLog *window)
{
  g_autoptr (GPtrArray) fits = choose_fits (window);
  GArray *signals = g_array_new (FALSE, FALSE, sizeof (KitSignal));

  for (gint64 id = window->arming->id; id < window->end; id++) {
    const KitEntry *edge = kit_log_get (window->log, id);
    const KitEntry *fit = edge->kind == KIT_ENTRY_EDGE && !is_from_another_car (window, edge)
                              ? fit_for_edge (fits, edge)
                              : NULL;

    if (fit != NULL) {
      gint64 since_us = edge->node_us - fit->fit_node_us;
      KitSignal signal = { edge, fit,
                           fit->host_us + since_us +
                               llround ((double) since_us * (double) fit->rate_ppb / 1e9),
                           window->status[id] != KIT_LIVE };
      g_array_append_val (signals, signal);
    }
  }
  for (guint i = 0; window->remarks != NULL && i < window->remarks->len; i++) {
    const KitEntry *mark = kit_log_get (window->log, g_array_index (window->remarks, gint64, i));
    KitSignal signal = { mark, NULL, mark->host_us, window->status[mark->id] != KIT_LIVE };

    if (mark->kind == KIT_ENTRY_MARK)
      g_array_append_val (signals, signal);
  }
  g_array_sort (signals, compare_signals);
  return signals;
}

static double
moment_error_us (const KitSignal *signal)
{
  const KitEntry *fit = signal->fit;

  return fit == NULL ? 0
                     : hypot ((double) fit->error_us, (double) (signal->entry->node_us - fit->fit_node_us) *
                                                          (double) fit->rate_error_ppb / 1e9);
}

gint64
kit_signals_error_us (const KitSignal *from, const KitSignal *to)
{
  if (to->fit == NULL || (from->fit == NULL && from->entry->input != KIT_INPUT_START))
    return 0;
  /* On a clock that stamps its own edges, an error in the offset cancels and only the rate's is left. */
  if (from->fit == to->fit && to->entry->input != KIT_INPUT_LAP)
    return STAMP_ERROR_US +
           llround ((double) (to->host_us - from->host_us) * (double) to->fit->rate_error_ppb / 1e9);
  return STAMP_ERROR_US + llround (hypot (moment_error_us (from), moment_error_us (to)));
}
