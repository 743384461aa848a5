/* The scene follows the workshop unless the leader chooses one, and gives way whenever it would show too much
 * or nothing. */
#include "ui/projector/scene-choice.h"

#include <glib/gi18n.h>

#include "race/scoring/hold.h"
#include "race/scoring/standings.h"
#include "ui/projector/scenes.h"
#include "ui/projector/standings-scenes.h"
#include "ui/shell/next-run.h"
#include "ui/shell/watch.h"
#include "workshop/files.h"

#define CHOICE_KEY "kit-scene-choice"
#define RESULT_US 8000000 /* How long a result stays up before the leaderboard. */

static const struct {
  const char *name; /* As the state of the action "race.scene" has it. */
  const char *title;
} scenes[KIT_N_SCENES] = {
  [KIT_SCENE_AUTO] = { .name = "auto" },
  [KIT_SCENE_RULES] = { .name = "rules", .title = N_ ("The rules") },
  [KIT_SCENE_CLOCK] = { .name = "clock", .title = N_ ("The phase clock") },
  [KIT_SCENE_RUN] = { .name = "run", .title = N_ ("The run") },
  [KIT_SCENE_BOARD] = { .name = "board", .title = N_ ("The leaderboard") },
  [KIT_SCENE_DAY] = { .name = "day", .title = N_ ("The day’s table") },
  [KIT_SCENE_CHART] = { .name = "chart", .title = N_ ("The debrief") },
  [KIT_SCENE_REVEAL] = { .name = "reveal", .title = N_ ("From last to first") },
  [KIT_SCENE_PODIUM] = { .name = "podium", .title = N_ ("The podium") },
  [KIT_SCENE_TEAMS] = { .name = "teams", .title = N_ ("Find your team") },
};

struct _KitSceneChoice {
  GObject parent_instance;
  KitHost *host;
  KitSceneId chosen;
  int step;
  gint64 picked_team;
  KitRace *day; /* Or NULL. */
  gboolean awaited_division;
  gint64 revealed_us; /* When the pupils were last given an answer; or 0. */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KitSceneChoice, kit_scene_choice, G_TYPE_OBJECT)

const char *
kit_scene_title (KitSceneId scene)
{
  return _ (scenes[scene].title);
}

static gboolean
has_run_to_show (const KitRace *race)
{
  return race->latest != NULL && !race->latest->voided;
}

static KitSceneId
automatic_scene (KitSceneChoice *self)
{
  static const KitSceneId for_phases[KIT_N_PHASE_KINDS] = {
    [KIT_PHASE_BRIEFING] = KIT_SCENE_RULES, [KIT_PHASE_DESIGN] = KIT_SCENE_CLOCK,
    [KIT_PHASE_BUILD] = KIT_SCENE_CLOCK,    [KIT_PHASE_PRACTICE] = KIT_SCENE_CLOCK,
    [KIT_PHASE_ROUND] = KIT_SCENE_BOARD,    [KIT_PHASE_FINAL] = KIT_SCENE_BOARD,
    [KIT_PHASE_DEBRIEF] = KIT_SCENE_CHART,
  };
  const KitRace *race = kit_host_get_race (self->host);
  const KitPhase *phase = kit_race_get_phase (race);
  gboolean just_revealed = self->revealed_us != 0 && g_get_monotonic_time () - self->revealed_us < RESULT_US;

  if (has_run_to_show (race) && (just_revealed || kit_host_run_ended_within (self->host, RESULT_US)))
    return KIT_SCENE_RUN;
  if (phase != NULL)
    return for_phases[phase->kind];
  return race->runs->len > 0 ? KIT_SCENE_BOARD : KIT_SCENE_RULES;
}

static gboolean
can_show (KitSceneChoice *self, KitSceneId scene)
{
  const KitRace *race = kit_host_get_race (self->host);
  gboolean has_scores = kit_race_leader (race) != NULL, hidden = race->settings.hide_scores;
  g_autoptr (GPtrArray) held = kit_race_list_held (race);
  /* The question below the leaderboard must be answered, and the final driven, before there are medals. */
  gboolean has_places = has_scores && held->len == 0 && kit_race_find_awaited_finalist (race) == NULL;

  switch (scene) {
  case KIT_SCENE_RUN:
    return has_run_to_show (race);
  case KIT_SCENE_DAY:
    return self->day != NULL && !hidden;
  case KIT_SCENE_CHART:
    return has_scores && !hidden;
  case KIT_SCENE_REVEAL:
    return has_places;
  case KIT_SCENE_PODIUM:
    return has_places && !hidden;
  case KIT_SCENE_BOARD:
  case KIT_SCENE_TEAMS:
    return race->teams->len > 0;
  default:
    return TRUE;
  }
}

KitSceneId
kit_scene_choice_get_scene (KitSceneChoice *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  KitSceneId scene = self->chosen != KIT_SCENE_AUTO ? self->chosen : automatic_scene (self);

  if (kit_run_is_open (race->latest) || kit_race_awaits_division (race))
    return KIT_SCENE_RUN;
  if (can_show (self, scene))
    return scene;
  return can_show (self, KIT_SCENE_BOARD) ? KIT_SCENE_BOARD : KIT_SCENE_RULES;
}

int
kit_scene_choice_count_steps (KitSceneChoice *self)
{
  const KitRace *race = kit_host_get_race (self->host);

  switch (kit_scene_choice_get_scene (self)) {
  case KIT_SCENE_TEAMS:
    return kit_teams_count_pages (race);
  case KIT_SCENE_DAY:
    return kit_day_count_pages (self->day);
  case KIT_SCENE_CHART:
    return kit_race_is_drag (race) ? 1 : KIT_N_DEBRIEF_STEPS;
  case KIT_SCENE_REVEAL:
    return kit_race_count_places (race) + 1;
  case KIT_SCENE_PODIUM:
    return 1;
  default:
    return 0;
  }
}

int
kit_scene_choice_get_step (KitSceneChoice *self)
{
  int last_step = kit_scene_choice_count_steps (self) - 1;

  return MAX (0, MIN (self->step, last_step));
}

gint64
kit_scene_choice_get_picked_team (KitSceneChoice *self)
{
  return self->picked_team;
}

const KitRace *
kit_scene_choice_get_day (KitSceneChoice *self)
{
  return self->day;
}

/* A leader who has typed a height wants the clicker for that run. */
static void
notify (KitSceneChoice *self)
{
  gboolean has_clicker = kit_host_get_projector (self->host) != NULL &&
                         kit_scene_choice_count_steps (self) > 0 &&
                         !kit_next_run_is_wanted (kit_next_run_of (self->host));

  g_simple_action_set_enabled (kit_host_lookup_action (self->host, "scene-forward"), has_clicker);
  g_simple_action_set_enabled (kit_host_lookup_action (self->host, "scene-back"),
                               has_clicker && (self->step > 0 || self->chosen != KIT_SCENE_AUTO));
  g_signal_emit (self, changed_signal, 0);
}

static void
set_scene (KitSceneChoice *self, KitSceneId scene)
{
  self->chosen = scene;
  self->step = 0;
  self->picked_team = 0;
  g_simple_action_set_state (kit_host_lookup_action (self->host, "scene"),
                             g_variant_new_string (scenes[scene].name));
  notify (self);
}

static void
show_scene (KitSceneChoice *self, KitSceneId scene)
{
  set_scene (self, scene);
  g_action_group_activate_action (kit_host_get_actions (self->host), "projector", NULL);
}

static void
read_day (KitSceneChoice *self, const char *const *paths)
{
  g_autoptr (GError) error = NULL;
  g_clear_pointer (&self->day, kit_race_unref);

  self->day = kit_workshop_read_day (paths, &error);
  show_scene (self, KIT_SCENE_DAY);
  if (error != NULL) {
    g_autofree char *text = g_strdup_printf (
        _ ("%s To leave a class out, choose The Day’s Table in the main menu."), error->message);

    kit_window_toast (kit_host_get_window (self->host), text);
  }
}

static void
choose_scene (KitSceneChoice *self, KitSceneId scene)
{
  const char *path = kit_host_get_path (self->host);
  g_auto (GStrv) todays =
      scene == KIT_SCENE_DAY && path != NULL ? kit_workshops_list_todays (path, kit_now ()) : NULL;

  if (todays != NULL)
    read_day (self, (const char *const *) todays);
  else
    show_scene (self, scene);
}

/* Shows the table of those workshops, in place of today's. */
static void
show_day (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  g_autofree const char **paths = g_variant_get_bytestring_array (parameter, NULL);

  read_day (kit_scene_choice_of (host), paths);
}

static void
change_scene (GSimpleAction *action, GVariant *name, gpointer host)
{
  for (KitSceneId scene = 0; scene < KIT_N_SCENES; scene++)
    if (g_str_equal (scenes[scene].name, g_variant_get_string (name, NULL)))
      choose_scene (kit_scene_choice_of (host), scene);
}

static void
turn_scene (KitSceneChoice *self, int by)
{
  int n_in_turn = KIT_SCENE_TEAMS;

  choose_scene (self, self->chosen == KIT_SCENE_TEAMS ? KIT_SCENE_AUTO
                                                      : (self->chosen + n_in_turn + by) % n_in_turn);
}

static void
previous_scene (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  turn_scene (kit_scene_choice_of (host), -1);
}

static void
next_scene (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  turn_scene (kit_scene_choice_of (host), 1);
}

static void
toggle_teams (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  KitSceneChoice *self = kit_scene_choice_of (host);

  show_scene (self, self->chosen == KIT_SCENE_TEAMS ? KIT_SCENE_AUTO : KIT_SCENE_TEAMS);
}

static void
show_winners (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  show_scene (kit_scene_choice_of (host),
              kit_host_get_race (host)->settings.hide_scores ? KIT_SCENE_REVEAL : KIT_SCENE_PODIUM);
}

/* The reveal leads to the podium, and the podium to the debrief. */
static void
step_forward (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  KitSceneChoice *self = kit_scene_choice_of (host);
  KitSceneId scene = kit_scene_choice_get_scene (self);
  int last_step = kit_scene_choice_count_steps (self) - 1;

  if (self->step < last_step) {
    self->step++;
    self->picked_team = 0;
    notify (self);
  } else if (scene == KIT_SCENE_REVEAL) {
    set_scene (self, KIT_SCENE_PODIUM);
  } else {
    set_scene (self, scene == KIT_SCENE_PODIUM ? KIT_SCENE_CHART : KIT_SCENE_AUTO);
  }

  /* Once the winners are known, there is nothing left to hide. */
  if (scene == KIT_SCENE_REVEAL && (self->step == last_step || self->chosen == KIT_SCENE_PODIUM) &&
      kit_host_get_race (host)->settings.hide_scores)
    kit_host_execute (host, &(KitCommand){ .kind = KIT_COMMAND_SET, .set.id = KIT_SETTING_HIDE_SCORES });
}

static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  KitSceneChoice *self = kit_scene_choice_of (host);
  gboolean follows_podium =
      self->chosen == KIT_SCENE_CHART && kit_running_order_is_over (kit_host_get_race (host));

  self->step = kit_scene_choice_get_step (self) - 1;
  if (self->step >= 0)
    notify (self);
  else
    set_scene (self, follows_podium ? KIT_SCENE_PODIUM : KIT_SCENE_AUTO);
}

/* In the debrief these pick out a team. Otherwise they choose who goes next. */
static void
turn_team (KitSceneChoice *self, int by)
{
  const KitRace *race = kit_host_get_race (self->host);

  if (kit_scene_choice_get_scene (self) != KIT_SCENE_CHART) {
    kit_next_run_choose_another (kit_next_run_of (self->host), by);
    return;
  }

  const KitTeam *team =
      kit_race_get_team (race, self->picked_team) ?: kit_debrief_choose_team (race, self->step);
  guint n_teams = race->standings->len, index = by > 0 ? n_teams - 1 : 0;
  g_ptr_array_find (race->standings, team, &index);
  do {
    index = (index + n_teams + by) % n_teams;
    team = race->standings->pdata[index];
  } while (team->best == NULL);
  self->picked_team = team->id;
  notify (self);
}

static void
previous_team (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  turn_team (kit_scene_choice_of (host), -1);
}

static void
next_team (GSimpleAction *action, GVariant *parameter, gpointer host)
{
  turn_team (kit_scene_choice_of (host), 1);
}

static void
reset (KitSceneChoice *self)
{
  set_scene (self, KIT_SCENE_AUTO);
}

/* Once a run begins, the projector follows the workshop again. */
static void
follow_race (KitSceneChoice *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  gboolean awaits_division = kit_race_awaits_division (race);

  if (self->awaited_division && !awaits_division)
    self->revealed_us = g_get_monotonic_time ();
  self->awaited_division = awaits_division;
  if (kit_run_is_open (race->latest) && self->chosen != KIT_SCENE_RUN)
    reset (self);
  else
    notify (self);
}

/* Pupils' names must not come back by themselves when the projector is next opened. */
static void
follow_projector (KitSceneChoice *self)
{
  if (kit_host_get_projector (self->host) == NULL && self->chosen == KIT_SCENE_TEAMS)
    reset (self);
  else
    notify (self);
}

void
kit_scene_choice_follow_time (KitSceneChoice *self)
{
  notify (self);
}

static void
kit_scene_choice_finalize (GObject *object)
{
  g_clear_pointer (&KIT_SCENE_CHOICE (object)->day, kit_race_unref);
  G_OBJECT_CLASS (kit_scene_choice_parent_class)->finalize (object);
}

static void
kit_scene_choice_class_init (KitSceneChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_scene_choice_finalize;
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_SCENE_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_scene_choice_init (KitSceneChoice *self)
{
}

KitSceneChoice *
kit_scene_choice_of (KitHost *host)
{
  return g_object_get_data (G_OBJECT (host), CHOICE_KEY);
}

void
kit_scene_actions_add (KitHost *host)
{
  static const GActionEntry entries[] = {
    { .name = "scene", .parameter_type = "s", .state = "'auto'", .change_state = change_scene },
    { .name = "previous-scene", .activate = previous_scene },
    { .name = "next-scene", .activate = next_scene },
    { .name = "find-your-team", .activate = toggle_teams },
    { .name = "show-day", .activate = show_day, .parameter_type = "aay" },
    { .name = "show-winners", .activate = show_winners },
    { .name = "scene-forward", .activate = step_forward },
    { .name = "scene-back", .activate = step_back },
    { .name = "previous-team", .activate = previous_team },
    { .name = "next-team", .activate = next_team },
  };
  KitSceneChoice *self = g_object_new (KIT_TYPE_SCENE_CHOICE, NULL);

  self->host = host;
  g_object_set_data_full (G_OBJECT (host), CHOICE_KEY, self, g_object_unref);
  kit_host_add_actions (host, entries, G_N_ELEMENTS (entries));
  g_signal_connect_object (host, "workshop-changed", G_CALLBACK (reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "notify::projector", G_CALLBACK (follow_projector), self, G_CONNECT_SWAPPED);
  kit_watch (kit_next_run_of (host), "changed", G_CALLBACK (follow_race), self);
}
