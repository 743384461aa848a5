/* Turns buttons and keys into commands, and enables each action only while it makes sense. */
#include "ui/race/race-actions.h"

#include "race/units.h"
#include "ui/questions/questions.h"
#include "ui/race/heights-dialog.h"
#include "ui/results/run-dialog.h"
#include "ui/shell/next-run.h"
#include "ui/shell/watch.h"

/* The actions that always send the same command. */
static const struct {
  const char *name;
  KitCommand command;
} fixed_commands[] = {
  { "cross", { .kind = KIT_COMMAND_CROSS } },
  { "drop", { .kind = KIT_COMMAND_DROP } },
  { "strike-last", { .kind = KIT_COMMAND_STRIKE_LAST } },
  { "step-back", { .kind = KIT_COMMAND_STEP_BACK } },
  { "reveal-score", { .kind = KIT_COMMAND_REVEAL } },
  { "start-final", { .kind = KIT_COMMAND_START_FINAL } },
  { "keep-heights", { .kind = KIT_COMMAND_KEEP_HEIGHTS } },
  { "undo", { .kind = KIT_COMMAND_UNDO } },
  { "redo", { .kind = KIT_COMMAND_REDO } },
  { "pause-phase", { .kind = KIT_COMMAND_TOGGLE_PAUSE } },
  { "extend-phase", { .kind = KIT_COMMAND_EXTEND_PHASE, .extend_phase.by_ms = KIT_MS_PER_MINUTE } },
};

static void
send_fixed_command (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fixed_commands); i++)
    if (g_str_equal (fixed_commands[i].name, g_action_get_name (G_ACTION (action))))
      kit_host_execute (host, &fixed_commands[i].command);
}

static void
arm (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_next_run_get_ready (kit_next_run_of (host));
}

static void
skip (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_next_run_skip (kit_next_run_of (host));
}

static void
toggle_warm_up (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  KitNextRun *next_run = kit_next_run_of (host);

  kit_next_run_set_warm_up (next_run, !kit_next_run_get_warm_up (next_run));
}

static void
offer_another_round (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_next_run_choose_another (kit_next_run_of (host), 1);
}

static void
measure_all (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  kit_heights_dialog_show (host);
}

static void
step_forward (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  static const char *const actions[] = {
    [KIT_STEP_NOTHING] = NULL,
    [KIT_STEP_CROSS] = "cross",
    [KIT_STEP_REVEAL_SCORE] = "reveal-score",
    [KIT_STEP_NEXT_PHASE] = "next-phase",
    [KIT_STEP_GET_READY] = "arm",
    [KIT_STEP_FINISH] = "show-winners",
  };
  const char *next = actions[kit_next_run_get_step (kit_next_run_of (host))];

  if (next != NULL)
    g_action_group_activate_action (kit_host_get_actions (host), next, NULL);
}

static void
abort_run (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  const KitRun *run = kit_host_get_race (host)->latest;

  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_STRIKE, .strike.entry = run->id });
}

static void
cancel_or_correct (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  const KitRun *run = kit_host_get_race (host)->latest;

  if (kit_run_is_open (run))
    abort_run (action, parameter, host);
  else if (run != NULL)
    kit_run_dialog_show (host, run->id);
}

static void
did_not_finish (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  const KitRun *run = kit_host_get_race (host)->latest;

  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_DID_NOT_FINISH, .did_not_finish.run = run->id });
}

static void
next_phase (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  int next = kit_host_get_race (host)->phase_clock.phase + 1;

  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_GO_TO_PHASE, .go_to_phase.index = next });
}

static void
set_timetable (GSimpleAction *action, GVariant *timetable, gpointer host)
{
  KitSettingEntry change = { .id = KIT_SETTING_TIMETABLE, .text = g_variant_get_string (timetable, NULL) };

  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_SET, .set = change });
}

static void
toggle_setting (KitHost *host, KitSettingId id)
{
  KitSettingEntry change = { .id = id,
                             .number = !kit_settings_get (&kit_host_get_race (host)->settings, id).number };

  kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_SET, .set = change });
}

static void
toggle_hide_scores (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  toggle_setting (host, KIT_SETTING_HIDE_SCORES);
}

static void
toggle_pupils_divide (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  toggle_setting (host, KIT_SETTING_PUPILS_DIVIDE);
}

static void
enable (KitHost *host, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (kit_host_lookup_action (host, name), enabled);
}

static void
update_actions (KitHost *host)
{
  const KitRace *race = kit_host_get_race (host);
  gboolean racing = kit_run_is_open (race->latest);

  enable (host, "undo", race->undo_action != 0);
  enable (host, "redo", race->redo_action != 0);
  enable (host, "arm", !racing && race->teams->len > 0);
  enable (host, "abort", racing);
  enable (host, "measure-all", race->teams->len > 0 && !kit_race_is_drag (race));
  enable (host, "reveal-score", kit_race_awaits_division (race));
  enable (host, "start-final", !racing && race->settings.finalists > 0 && race->final_round == 0);
  g_simple_action_set_state (kit_host_lookup_action (host, "pupils-divide"),
                             g_variant_new_boolean (race->settings.pupils_divide));
  enable (host, "did-not-finish", racing);
  enable (host, "drop", race->latest != NULL && race->latest->state != KIT_RUN_ARMED);
  g_simple_action_set_state (kit_host_lookup_action (host, "hide-scores"),
                             g_variant_new_boolean (race->settings.hide_scores));
}

void
kit_race_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "arm", .activate = arm },
    { .name = "skip", .activate = skip },
    { .name = "warm-up", .activate = toggle_warm_up },
    { .name = "another-round", .activate = offer_another_round },
    { .name = "measure-all", .activate = measure_all },
    { .name = "cancel-or-correct", .activate = cancel_or_correct },
    { .name = "pupils-divide", .activate = toggle_pupils_divide, .state = "false" },
    { .name = "step-forward", .activate = step_forward },
    { .name = "abort", .activate = abort_run },
    { .name = "did-not-finish", .activate = did_not_finish },
    { .name = "next-phase", .activate = next_phase },
    { .name = "set-timetable", .activate = set_timetable, .parameter_type = "s" },
    { .name = "hide-scores", .activate = toggle_hide_scores, .state = "false" },
  };

  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
  for (gsize i = 0; i < G_N_ELEMENTS (fixed_commands); i++)
    kit_host_add_actions (
        host, &(GActionEntry){ .name = fixed_commands[i].name, .activate = send_fixed_command }, 1);
  kit_watch (host, "notify::race", G_CALLBACK (update_actions), host);
  kit_question_actions_add (host);
}
