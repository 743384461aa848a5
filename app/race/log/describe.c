/* Says what each kind of entry means. */
#include "race/log/describe.h"

#include <glib/gi18n.h>

#include "race/log/settings.h"
#include "race/units.h"

#define ERASED_NAME "…"

const char *
kit_role_title (KitRole role)
{
  static const char *const titles[] = {
    [KIT_ROLE_UNASSIGNED] = N_ ("Laps and ball, for any team"),
    [KIT_ROLE_GATE] = N_ ("The gate"),
    [KIT_ROLE_CLIP_ON] = N_ ("Clipped to the car that is racing"),
    [KIT_ROLE_TEAM_CAR] = N_ ("On one team’s car"),
  };

  return _ (titles[role]);
}

static const char *
or_erased (const char *name)
{
  return name != NULL ? name : ERASED_NAME;
}

/* The name with which a team or a pupil was added. */
static const char *
original_name (const KitLog *log, gint64 id)
{
  const KitEntry *entry = kit_log_get (log, id);

  if (entry != NULL && entry->kind == KIT_ENTRY_TEAM)
    return entry->team.name;
  if (entry != NULL && entry->kind == KIT_ENTRY_MEMBER)
    return or_erased (entry->member.name);
  return ERASED_NAME;
}

static char *
describe_setting (const KitSettingEntry *setting)
{
  g_autofree char *value = kit_setting_format_value (setting);

  return g_strdup_printf ("%s: %s", kit_setting_title (setting->id), value);
}

static char *
describe_car_or_height (const KitRunSetup *setup)
{
  if (setup->car != NULL)
    return g_strdup (setup->car);
  return g_strdup_printf ("%s cm", kit_format_centimetres (setup->height_mm).text);
}

static char *
describe_height (const KitLog *log, const KitHeightEntry *height)
{
  const char *team = original_name (log, height->team);

  if (height->height_mm == 0)
    return g_strdup_printf (_ ("Clear the height for %s"), team);
  return g_strdup_printf (_ ("Height for %1$s: %2$s cm"), team,
                          kit_format_centimetres (height->height_mm).text);
}

static char *
describe_typed_run (const KitLog *log, const KitTypedRunEntry *run)
{
  const char *team = original_name (log, run->setup.team);
  g_autofree char *car_or_height = describe_car_or_height (&run->setup);

  if (run->time_ms == 0)
    return g_strdup_printf (_ ("Run by %1$s (%2$s): did not finish"), team, car_or_height);
  return g_strdup_printf (_ ("Run by %1$s (%2$s): %3$s s"), team, car_or_height,
                          kit_format_seconds (run->time_ms).text);
}

static char *
describe_arming (const KitLog *log, const KitArmEntry *arm)
{
  g_autofree char *car_or_height = describe_car_or_height (&arm->setup);

  return g_strdup_printf (_ ("Get ready for %1$s (%2$s)"), original_name (log, arm->setup.team),
                          car_or_height);
}

static const char *
describe_change (const KitEdgeEntry *edge)
{
  switch (edge->input) {
  case KIT_INPUT_A:
    return edge->active ? _ ("beam A broken") : _ ("beam A clear");
  case KIT_INPUT_B:
    return edge->active ? _ ("beam B broken") : _ ("beam B clear");
  case KIT_INPUT_BALL:
    return edge->active ? _ ("ball on") : _ ("ball off");
  case KIT_INPUT_LAP:
  case KIT_INPUT_TRANSPONDER:
    return _ ("crossing");
  }
  g_return_val_if_reached ("");
}

static char *
describe_edge (const KitEdgeEntry *edge)
{
  gint64 source = edge->input == KIT_INPUT_TRANSPONDER ? edge->transponder : edge->clock.node;

  return g_strdup_printf (_ ("Sensor %1$u: %2$s at %3$s s"), (guint) source, describe_change (edge),
                          kit_format_seconds (edge->node_us / KIT_US_PER_MS).text);
}

static char *
describe_fit (const KitNodeClock *clock)
{
  double fast_percent = (double) -clock->fit.rate_ppb / KIT_PPB_PER_PERCENT;

  return g_strdup_printf (_ ("Sensor %1$u: clock error %2$+.3f %%"), (guint) clock->node, fast_percent);
}

static const char *
describe_mark (const KitMarkEntry *mark)
{
  switch (mark->kind) {
  case KIT_MARK_CROSSING:
    return _ ("Crossing, by hand");
  case KIT_MARK_SENSED_CROSSING:
    return _ ("Crossing, added in answer to a question");
  case KIT_MARK_DROP:
    return _ ("Drop, by hand");
  case KIT_MARK_COUNTDOWN_END:
    return _ ("End of the countdown");
  }
  g_return_val_if_reached ("");
}

/* Describes the entry that CORRECTION is about, in place of the %s in FORMAT. */
static char *
describe_correction (const KitLog *log, const KitCorrectionEntry *correction, const char *format)
{
  const KitEntry *target = kit_log_get (log, correction->target);
  /* Only a damaged log can have a correction of an undo or a redo. */
  gboolean can_describe = target != NULL && target->kind != KIT_ENTRY_UNDO && target->kind != KIT_ENTRY_REDO;
  g_autofree char *description = can_describe ? kit_entry_describe (log, target) : g_strdup ("");

  return g_strdup_printf (format, description);
}

char *
kit_entry_describe (const KitLog *log, const KitEntry *entry)
{
  switch (entry->kind) {
  case KIT_ENTRY_SETTING:
    return describe_setting (&entry->setting);
  case KIT_ENTRY_TEAM:
    return g_strdup_printf (_ ("Add the team %s"), entry->team.name);
  case KIT_ENTRY_MEMBER:
    return g_strdup_printf (_ ("Add %1$s to %2$s"), or_erased (entry->member.name),
                            original_name (log, entry->member.team));
  case KIT_ENTRY_RENAME:
    return g_strdup_printf (_ ("Rename %1$s as %2$s"), original_name (log, entry->rename.target),
                            or_erased (entry->rename.name));
  case KIT_ENTRY_MOVE:
    return g_strdup_printf (_ ("Move %1$s to %2$s"), original_name (log, entry->move.member),
                            original_name (log, entry->move.team));
  case KIT_ENTRY_ABSENCE:
    return g_strdup_printf (entry->absence.absent ? _ ("%s is absent") : _ ("%s is here"),
                            original_name (log, entry->absence.member));
  case KIT_ENTRY_APART:
    return g_strdup_printf (_ ("Keep %1$s and %2$s apart"), original_name (log, entry->apart.member),
                            original_name (log, entry->apart.other));
  case KIT_ENTRY_HEIGHT:
    return describe_height (log, &entry->height);
  case KIT_ENTRY_ASSIGNMENT:
    return g_strdup_printf (_ ("Sensor %1$u: %2$s"), (guint) entry->assignment.node,
                            kit_role_title (entry->assignment.role));
  case KIT_ENTRY_TYPED_RUN:
    return describe_typed_run (log, &entry->typed_run);
  case KIT_ENTRY_ARM:
    return describe_arming (log, &entry->arm);
  case KIT_ENTRY_EDGE:
    return describe_edge (&entry->edge);
  case KIT_ENTRY_FIT:
    return describe_fit (&entry->fit.clock);
  case KIT_ENTRY_SETTLE:
    return g_strdup (_ ("Every sensor has reported"));
  case KIT_ENTRY_MARK:
    return g_strdup (describe_mark (&entry->mark));
  case KIT_ENTRY_FAULT:
    return g_strdup_printf (_ ("Fault: %s"), kit_run_flag_name (entry->fault.flag));
  case KIT_ENTRY_DID_NOT_FINISH:
    return g_strdup (_ ("Did not finish"));
  case KIT_ENTRY_AMEND:
    return g_strdup (_ ("Correct a run"));
  case KIT_ENTRY_ACCEPT:
    return g_strdup (_ ("Run accepted as it stands"));
  case KIT_ENTRY_REVEAL:
    return g_strdup (_ ("Reveal a score"));
  case KIT_ENTRY_ROUND:
    if (entry->round.is_final)
      return g_strdup (_ ("Start the final"));
    return g_strdup_printf (_ ("Round %d"), entry->round.number);
  case KIT_ENTRY_SKIP:
    return g_strdup_printf (_ ("Skip %s"), original_name (log, entry->skip.team));
  case KIT_ENTRY_PHASE:
    return g_strdup (_ ("Set the phase clock"));
  case KIT_ENTRY_STRIKE:
    return describe_correction (log, &entry->correction, _ ("Remove “%s”"));
  case KIT_ENTRY_RESTORE:
    return describe_correction (log, &entry->correction, _ ("Restore “%s”"));
  case KIT_ENTRY_UNDO:
    return describe_correction (log, &entry->correction, _ ("Undone: %s"));
  case KIT_ENTRY_REDO:
    return describe_correction (log, &entry->correction, _ ("Redone: %s"));
  }
  g_return_val_if_reached (g_strdup (""));
}
