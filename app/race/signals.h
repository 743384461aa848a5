/* Puts everything that was seen during one arming on one clock, in order of time. */
#pragma once

#include "race/log.h"

/* The part of the log that speaks of one armed run. */
typedef struct {
  const KitLog *log;
  const guint8 *status;
  const KitEntry *arming;
  gint64 end;            /* The id after its last edge: the next arming's, or the end of the log. */
  const GArray *remarks; /* The ids (gint64) of its marks and faults, wherever they stand; or NULL. */
  gint64 driven_team;
} KitWindowOfLog;

typedef struct {
  const KitEntry *entry; /* An edge or a mark. */
  const KitEntry *fit;   /* NULL for a mark. */
  gint64 host_us;
  gboolean struck;
} KitSignal;

/* Returns KitSignals. Edges from other teams' cars, and those whose clock was never fitted, are left out. */
GArray *kit_signals_collect (const KitWindowOfLog *window);

/* The estimated error of the interval between two signals; 0 if either came from a key. */
gint64 kit_signals_error_us (const KitSignal *from, const KitSignal *to);
