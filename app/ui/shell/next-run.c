/* Keeps what has been typed or ticked until the running order moves on, and turns it into commands. */
#include "ui/shell/next-run.h"

#include <glib/gi18n.h>

#include "race/error.h"
#include "ui/shell/watch.h"
#include "workshop/practice.h"

#define NEXT_RUN_KEY "kit-next-run"
#define MAX_TYPED_LENGTH 8

struct _KitNextRun {
  GObject parent_instance;
  KitHost *host;
  GString *text;
  gboolean is_typed;
  gboolean warm_up;
  char *problem;

  /* How things stood when it last looked. */
  gint64 team;
  gint64 ended_run; /* The latest run if it had ended, or 0. */
  int phase;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KitNextRun, kit_next_run, G_TYPE_OBJECT)

static void
notify (KitNextRun *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_text (KitNextRun *self)
{
  g_string_truncate (self->text, 0);
  g_clear_pointer (&self->problem, g_free);
  self->is_typed = FALSE;
}

static void
follow_race (KitNextRun *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  const KitPhase *phase = kit_race_get_phase (race);
  const KitTeam *team = kit_host_get_turn (self->host).team;
  gboolean racing = kit_run_is_open (race->latest);
  gint64 team_id = team != NULL ? team->id : 0;
  gint64 ended_run = race->latest != NULL && !racing ? race->latest->id : 0;

  /* If the leader chose the team, the height may have been typed first. */
  gboolean order_moved_on = team_id != self->team && kit_host_get_chosen_team (self->host) == 0;
  if (racing || ended_run != self->ended_run || order_moved_on)
    forget_text (self);

  /* A run in a practice phase is a warm-up. The leader's own choice lasts for one run. */
  if (racing || race->phase_clock.phase != self->phase)
    self->warm_up = phase != NULL && phase->kind == KIT_PHASE_PRACTICE;

  self->team = team_id;
  self->ended_run = ended_run;
  self->phase = race->phase_clock.phase;
  notify (self);
}

const char *
kit_next_run_get_text (KitNextRun *self)
{
  return self->text->str;
}

void
kit_next_run_set_text (KitNextRun *self, const char *text)
{
  const GPtrArray *teams = kit_host_get_race (self->host)->teams;

  /* When the rules allow no more runs, there can still be a warm-up. */
  if (kit_host_get_turn (self->host).team == NULL && teams->len > 0)
    kit_host_set_chosen_team (self->host, ((const KitTeam *) teams->pdata[0])->id);
  g_string_assign (self->text, text);
  g_clear_pointer (&self->problem, g_free);
  self->is_typed = TRUE;
  notify (self);
}

void
kit_next_run_type (KitNextRun *self, char character)
{
  glong length = g_utf8_strlen (self->text->str, -1);
  g_autofree char *text = NULL;

  if (character == '\b')
    text = g_utf8_substring (self->text->str, 0, MAX (0, length - 1));
  else if (length < MAX_TYPED_LENGTH)
    text = g_strdup_printf ("%s%c", self->text->str, character);
  if (text != NULL)
    kit_next_run_set_text (self, text);
}

gboolean
kit_next_run_is_typed (KitNextRun *self)
{
  return self->is_typed;
}

gint64
kit_next_run_get_known_height_mm (KitNextRun *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  KitTurn turn = kit_host_get_turn (self->host);

  if (turn.team == NULL)
    return 0;

  gint64 height_mm = kit_team_next_height_mm (turn.team);
  return height_mm == 0 && race->settings.practice ? kit_practice_tower_height_mm (race, &turn) : height_mm;
}

const char *
kit_next_run_get_problem (KitNextRun *self)
{
  return self->problem;
}

gboolean
kit_next_run_get_warm_up (KitNextRun *self)
{
  return self->warm_up;
}

void
kit_next_run_set_warm_up (KitNextRun *self, gboolean warm_up)
{
  self->warm_up = warm_up;
  notify (self);
}

gboolean
kit_next_run_is_wanted (KitNextRun *self)
{
  return self->text->len > 0 || kit_host_get_chosen_team (self->host) != 0;
}

KitStep
kit_next_run_get_step (KitNextRun *self)
{
  return kit_race_next_step (kit_host_get_race (self->host), kit_next_run_is_wanted (self));
}

static gboolean
read_height (KitNextRun *self, gint64 *height_mm)
{
  g_autoptr (GError) error = NULL;

  *height_mm = kit_next_run_get_known_height_mm (self);
  if (self->text->len > 0)
    kit_parse_height (self->text->str, KIT_CENTIMETRES, height_mm, &error);
  else if (*height_mm == 0)
    kit_refuse (&error, _ ("Type the ball’s height first."));

  g_free (self->problem);
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
  notify (self);
  return error == NULL;
}

void
kit_next_run_get_ready (KitNextRun *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  KitTurn turn = kit_host_get_turn (self->host);

  if (turn.team == NULL || kit_run_is_open (race->latest))
    return;

  KitArmCommand arming = {
    .team = turn.team->name,
    .warm_up = self->warm_up,
    .car = turn.owner != NULL ? turn.owner->name : NULL,
    .clean = turn.clean,
    .practice = race->settings.practice,
  };
  if (kit_race_is_drag (race) || read_height (self, &arming.height_mm))
    kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_ARM, .arm = arming });
}

void
kit_next_run_claim_laps (KitNextRun *self)
{
  KitTurn turn = kit_host_get_turn (self->host);
  KitClaimRunCommand claim = {
    .finish_id = kit_host_get_race (self->host)->unarmed_run.finish_id,
    .team = turn.team->name,
    .warm_up = self->warm_up,
  };

  if (!read_height (self, &claim.height_mm))
    return;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_CLAIM_RUN, .claim_run = claim });
  forget_text (self);
  kit_host_set_chosen_team (self->host, 0);
  notify (self);
}

/* The teams that have a turn left, in their order. */
static GPtrArray *
list_waiting_teams (const KitRace *race)
{
  g_autoptr (GArray) turns = kit_running_order_turns (race);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  GPtrArray *teams = g_ptr_array_new ();

  for (guint i = 0; i < turns->len; i++) {
    gpointer team = (gpointer) g_array_index (turns, KitTurn, i).team;

    if (g_hash_table_add (listed, team))
      g_ptr_array_add (teams, team);
  }
  return teams;
}

void
kit_next_run_choose_another (KitNextRun *self, int step)
{
  const KitRace *race = kit_host_get_race (self->host);
  const KitTeam *team = kit_host_get_turn (self->host).team;
  g_autoptr (GPtrArray) teams = list_waiting_teams (race);
  guint index = 0;

  if (teams->len == 0 || kit_run_is_open (race->latest))
    return;

  if (self->text->len > 0) {
    KitHeightEntry height = { .team = team->id };

    if (!read_height (self, &height.height_mm))
      return;
    kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_MEASURE, .measure = height });
    forget_text (self);
  }

  /* After the last run, nobody is on show, and this offers the first team another round. */
  gboolean is_over = kit_running_order_is_over (race);
  if ((!is_over || kit_host_get_chosen_team (self->host) != 0) && g_ptr_array_find (teams, team, &index))
    index = (index + teams->len + step) % teams->len;
  gboolean is_own_choice = index > 0 || (is_over && kit_host_get_chosen_team (self->host) == 0);
  kit_host_set_chosen_team (self->host, is_own_choice ? ((const KitTeam *) teams->pdata[index])->id : 0);
  notify (self);
}

void
kit_next_run_skip (KitNextRun *self)
{
  const KitTeam *team = kit_host_get_turn (self->host).team;

  if (team == NULL || kit_run_is_open (kit_host_get_race (self->host)->latest))
    return;
  kit_host_execute (self->host, &(KitCommand){ .kind = KIT_COMMAND_SKIP, .skip.team = team->id });
  kit_host_set_chosen_team (self->host, 0);
}

static void
kit_next_run_finalize (GObject *object)
{
  KitNextRun *self = KIT_NEXT_RUN (object);

  g_string_free (self->text, TRUE);
  g_free (self->problem);
  G_OBJECT_CLASS (kit_next_run_parent_class)->finalize (object);
}

static void
kit_next_run_class_init (KitNextRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_next_run_finalize;
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_NEXT_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_next_run_init (KitNextRun *self)
{
  self->text = g_string_new (NULL);
  self->phase = KIT_NO_PHASE;
}

KitNextRun *
kit_next_run_of (KitHost *host)
{
  KitNextRun *self = g_object_get_data (G_OBJECT (host), NEXT_RUN_KEY);

  if (self != NULL)
    return self;

  self = g_object_new (KIT_TYPE_NEXT_RUN, NULL);
  self->host = host;
  g_object_set_data_full (G_OBJECT (host), NEXT_RUN_KEY, self, g_object_unref);
  g_signal_connect_object (host, "workshop-changed", G_CALLBACK (forget_text), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "notify::chosen-team", G_CALLBACK (follow_race), self, G_CONNECT_SWAPPED);
  kit_watch (host, "notify::race", G_CALLBACK (follow_race), self);
  return self;
}
