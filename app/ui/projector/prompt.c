/* The hints and the notices are for a leader who has only this screen, so with two screens they stay on the
 * laptop's. */
#include "ui/projector/prompt.h"

#include <glib/gi18n.h>

#include "race/name.h"
#include "race/scoring/drag-words.h"
#include "ui/projector/scene-choice.h"
#include "ui/shell/next-run.h"

static char *
format_drag_turn (const KitTeam *team, const KitTeam *owner, gboolean clean)
{
  g_autofree char *whose = kit_name_possessive (clean ? owner->name : team->name);

  if (clean)
    /* Translators: the last name is an owner, such as "Team 1’s". */
    return g_strdup_printf (_ ("%1$s drive %2$s car"), team->name, whose);
  /* Translators: the last name is an owner, such as "Team 1’s". */
  return g_strdup_printf (_ ("%1$s drive, with %2$s paper"), owner->name, whose);
}

static void
call_team (KitPrompt *prompt, KitHost *host)
{
  const KitRace *race = kit_race_without_names (kit_host_get_race (host));
  KitNextRun *next_run = kit_next_run_of (host);
  KitTurn own_turn = kit_host_get_turn (host);

  if (own_turn.team == NULL)
    return;

  /* These are the same teams, but none is named after a pupil. */
  const KitTeam *team = kit_race_get_team (race, own_turn.team->id);
  const KitTeam *driver = kit_race_get_team (race, kit_turn_get_driver (&own_turn)->id);
  const char *format = own_turn.in_final ? _ ("Next in the final: %s") : _ ("Up next: %s");
  g_autofree char *who =
      own_turn.owner == NULL
          ? g_strdup (team->name)
          : format_drag_turn (team, kit_race_get_team (race, own_turn.owner->id), own_turn.clean);

  prompt->call = g_strdup_printf (kit_next_run_get_warm_up (next_run) ? _ ("Warm-up: %s") : format, who);
  prompt->team = driver;
  if (own_turn.owner != NULL)
    return;

  const char *text = kit_next_run_get_text (next_run);
  gint64 known_mm = kit_next_run_get_known_height_mm (next_run);
  if (*text != '\0')
    prompt->height = g_strdup_printf (g_ascii_isalpha (text[strlen (text) - 1]) ? "%s" : "%s cm", text);
  else
    prompt->height = g_strdup_printf ("%s cm", known_mm > 0 ? kit_format_centimetres (known_mm).text : "…");
}

static const char *
hint_for_scene (KitHost *host)
{
  KitSceneChoice *choice = kit_scene_choice_of (host);
  KitSceneId scene = kit_scene_choice_get_scene (choice);

  if (scene == KIT_SCENE_PODIUM)
    return _ ("Enter: the debrief · E: export everything · Ctrl+E: print certificates");
  if (scene == KIT_SCENE_CHART && kit_scene_choice_get_step (choice) == KIT_DEBRIEF_WHAT_IF)
    return _ ("Arrow keys: move the “?” · Page Up: back · E: export everything");
  if (scene == KIT_SCENE_CHART && !kit_race_is_drag (kit_host_get_race (host)))
    return _ ("Enter: go on · Page Up: back · ↑ ↓: pick out a team");
  return _ ("Enter: go on · Page Up: back");
}

static const char *
hint_for_run (const KitRace *race)
{
  if (kit_race_is_drag (race))
    return _ ("Space: start or stop · Backspace: take that back · X: did not finish · C: cancel");
  return _ ("Space: start or lap · D: drop · Backspace: remove a crossing · X: did not finish · C: cancel");
}

static char *
format_hint (KitHost *host, gboolean scene_has_clicker)
{
  const KitRace *race = kit_host_get_race (host);
  KitNextRun *next_run = kit_next_run_of (host);
  gboolean needs_height = !kit_race_is_drag (race) && kit_next_run_get_known_height_mm (next_run) == 0;

  if (scene_has_clicker)
    return g_strdup (hint_for_scene (host));

  switch (kit_next_run_get_step (next_run)) {
  case KIT_STEP_NOTHING:
    return g_strdup (_ ("There are no teams yet. Escape closes the projector."));
  case KIT_STEP_CROSS:
    return g_strdup (hint_for_run (race));
  case KIT_STEP_REVEAL_SCORE:
    return g_strdup (_ ("Enter: reveal the score"));
  case KIT_STEP_NEXT_PHASE: {
    g_autofree char *phase = kit_phase_title (&race->timetable.phases[race->phase_clock.phase + 1]);

    return g_strdup_printf (_ ("Enter: on to “%s” · P: pause · +: one more minute · ?: all the keys"), phase);
  }
  case KIT_STEP_FINISH:
    return g_strdup (_ ("Enter: the winners · E: export everything · ?: all the keys"));
  case KIT_STEP_GET_READY:
    break;
  }

  const char *first = needs_height ? _ ("Type the height, then Enter") : _ ("Enter: get ready");
  gboolean is_before_lesson = race->runs->len == 0 && kit_race_get_phase (race) == NULL;
  return g_strjoin (" · ", first,
                    is_before_lesson ? _ ("N: start the timetable · T: find your team")
                                     : _ ("↓: another team · Ctrl+Z: undo"),
                    _ ("?: all the keys"), NULL);
}

/* What is wrong, with the worst first; or NULL. */
static char *
format_trouble (KitHost *host, const char *notice)
{
  const KitRace *race = kit_host_get_race (host);
  const KitSaveState *saving = kit_host_get_save_state (host);
  const KitChannelView *channel = kit_host_find_channel_to_mention (host);
  const char *problem = kit_next_run_get_problem (kit_next_run_of (host));

  if (problem != NULL || notice != NULL)
    return kit_race_hide_names (race, problem != NULL ? problem : notice);
  if (saving->failure != NULL || saving->rescue_notice != NULL)
    return g_strdup (saving->failure != NULL ? saving->failure : saving->rescue_notice);
  if (kit_run_is_open (race->latest) &&
      kit_run_elapsed_ms (race->latest, kit_host_get_run_time_us (host)) > race->settings.cap_ms)
    return g_strdup_printf (_ ("This run has passed the time limit of %s. Press X if it did not finish."),
                            kit_format_minutes (race->settings.cap_ms).text);
  if (channel != NULL && (channel->advice != NULL || !channel->ready))
    return g_strdup (channel->advice != NULL ? channel->advice : _ ("Waiting for the sensor to answer…"));
  return NULL;
}

KitPrompt
kit_prompt_now (KitHost *host, const char *notice)
{
  KitStep step = kit_next_run_get_step (kit_next_run_of (host));
  gboolean scene_has_clicker =
      g_action_group_get_action_enabled (kit_host_get_actions (host), "scene-forward");
  gboolean is_for_rules = kit_scene_choice_get_scene (kit_scene_choice_of (host)) == KIT_SCENE_RULES &&
                          !kit_next_run_is_wanted (kit_next_run_of (host));
  KitPrompt prompt = { .call = NULL };

  if (!scene_has_clicker && step == KIT_STEP_GET_READY && !is_for_rules)
    call_team (&prompt, host);
  else if (!scene_has_clicker && step == KIT_STEP_FINISH)
    prompt.call = g_strdup (_ ("That was the last run!"));
  if (kit_host_get_audience (host) == KIT_FOR_LEADER)
    return prompt;

  prompt.hint = format_trouble (host, notice);
  prompt.is_notice = prompt.hint != NULL;
  if (!prompt.is_notice)
    prompt.hint = format_hint (host, scene_has_clicker);
  return prompt;
}
