/* Holds a race's teams and runs, and looks them up. */
#include "race/scoring/race.h"

#include <glib/gi18n.h>

#include "race/name.h"

static void
member_free (KitMember *member)
{
  g_free (member->name);
  g_free (member->forename);
  g_free (member->surname);
  g_free (member->pupil_id);
  g_free (member->first_name);
  g_free (member);
}

static void
team_free (KitTeam *team)
{
  g_ptr_array_unref (team->former_names);
  g_ptr_array_unref (team->members);
  g_ptr_array_unref (team->runs);
  g_free (team->name);
  g_free (team->class_name);
  g_free (team->name_in_class);
  g_free (team);
}

KitRace *
kit_race_new (void)
{
  KitRace *race = g_atomic_rc_box_new0 (KitRace);

  kit_settings_init (&race->settings);
  race->phase_clock.phase = KIT_NO_PHASE;
  race->round = 1;
  race->teams = g_ptr_array_new_with_free_func ((GDestroyNotify) team_free);
  race->standings = g_ptr_array_new ();
  race->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) kit_run_free);
  race->assignments = g_array_new (FALSE, FALSE, sizeof (KitAssignment));
  race->teams_by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  race->teams_by_id = g_hash_table_new (NULL, NULL);
  race->members_by_id = g_hash_table_new (NULL, NULL);
  race->aparts = g_array_new (FALSE, FALSE, sizeof (KitApart));
  return race;
}

KitRace *
kit_race_ref (const KitRace *race)
{
  return g_atomic_rc_box_acquire ((KitRace *) race);
}

static void
clear_sharing_race (KitRace *race)
{
  for (guint i = 0; i < race->teams->len; i++) {
    KitTeam *team = race->teams->pdata[i];

    if (team != race->base->teams->pdata[i])
      g_ptr_array_unref (team->runs);
  }
  if (race->latest != NULL)
    kit_run_free ((KitRun *) race->latest);
  g_ptr_array_unref (race->teams);
  g_ptr_array_unref (race->standings);
  g_ptr_array_unref (race->runs);
  g_ptr_array_unref (race->own_memory);
  kit_race_unref (race->base);
}

static void
race_clear (KitRace *race)
{
  g_clear_pointer (&race->without_names, kit_race_unref);
  if (race->base != NULL) {
    clear_sharing_race (race);
    return;
  }
  kit_settings_clear (&race->settings);
  g_ptr_array_unref (race->teams);
  g_ptr_array_unref (race->standings);
  g_ptr_array_unref (race->runs);
  g_array_unref (race->assignments);
  g_hash_table_unref (race->teams_by_key);
  g_hash_table_unref (race->teams_by_id);
  g_hash_table_unref (race->members_by_id);
  g_array_unref (race->aparts);
  g_clear_pointer (&race->private_names, g_ptr_array_unref);
}

void
kit_race_unref (KitRace *race)
{
  g_atomic_rc_box_release_full (race, (GDestroyNotify) race_clear);
}

KitTeam *
kit_race_add_team (KitRace *race, gint64 id, const char *name)
{
  g_autofree char *key = kit_name_key (name);
  KitTeam *team = g_hash_table_lookup (race->teams_by_key, key);

  if (team == NULL) {
    team = g_new0 (KitTeam, 1);
    team->id = id;
    team->index = race->teams->len;
    team->name = g_strdup (name);
    team->former_names = g_ptr_array_new_with_free_func (g_free);
    team->members = g_ptr_array_new_with_free_func ((GDestroyNotify) member_free);
    team->runs = g_ptr_array_new ();
    g_ptr_array_add (race->teams, team);
    g_hash_table_insert (race->teams_by_key, g_steal_pointer (&key), team);
  }
  g_hash_table_insert (race->teams_by_id, GSIZE_TO_POINTER (id), team);
  return team;
}

KitMember *
kit_race_add_member (KitRace *race, KitTeam *team, gint64 id, const char *name)
{
  KitMember *member = g_new0 (KitMember, 1);

  member->id = id;
  member->name = g_strdup (name);
  member->team = team;
  g_ptr_array_add (team->members, member);
  g_hash_table_insert (race->members_by_id, GSIZE_TO_POINTER (id), member);
  return member;
}

void
kit_race_take_run (KitRace *race, KitRun *run)
{
  run->index = race->runs->len;
  g_ptr_array_add (race->runs, run);
  g_ptr_array_add (run->team->runs, run);
}

void
kit_race_assign (KitRace *race, const KitAssignment *assignment)
{
  for (guint i = race->assignments->len; i-- > 0;)
    if (g_array_index (race->assignments, KitAssignment, i).node == assignment->node)
      g_array_remove_index (race->assignments, i);
  g_array_append_val (race->assignments, *assignment);
}

/* The tables may be those of the race's base, and so may TEAM, which may be NULL. */
static KitTeam *
own_version (const KitRace *race, const KitTeam *team)
{
  return team != NULL ? race->teams->pdata[team->index] : NULL;
}

KitTeam *
kit_race_find_team (const KitRace *race, const char *name)
{
  g_autofree char *key = kit_name_key (name);

  return own_version (race, g_hash_table_lookup (race->teams_by_key, key));
}

KitTeam *
kit_race_get_team (const KitRace *race, gint64 id)
{
  return own_version (race, g_hash_table_lookup (race->teams_by_id, GSIZE_TO_POINTER (id)));
}

KitMember *
kit_race_get_member (const KitRace *race, gint64 id)
{
  return g_hash_table_lookup (race->members_by_id, GSIZE_TO_POINTER (id));
}

KitRun *
kit_race_get_run (const KitRace *race, gint64 id)
{
  /* Searched from the end, since it is nearly always a recent run that is wanted. */
  for (guint i = race->runs->len; i-- > 0;) {
    KitRun *run = race->runs->pdata[i];

    if (run->id == id)
      return run;
  }
  return NULL;
}

const KitPhase *
kit_race_get_phase (const KitRace *race)
{
  if (race->phase_clock.phase == KIT_NO_PHASE)
    return NULL;
  return &race->timetable.phases[race->phase_clock.phase];
}

const KitRun *
kit_team_get_last_run (const KitTeam *team)
{
  return team->runs->len > 0 ? team->runs->pdata[team->runs->len - 1] : NULL;
}

KitAssignment
kit_race_get_assignment (const KitRace *race, gint64 node)
{
  for (guint i = 0; i < race->assignments->len; i++) {
    KitAssignment assignment = g_array_index (race->assignments, KitAssignment, i);

    if (assignment.node == node)
      return assignment;
  }
  return (KitAssignment){ .node = node, .role = KIT_ROLE_UNASSIGNED };
}

const KitRace *
kit_race_without_names (const KitRace *race)
{
  return race->without_names != NULL ? race->without_names : race;
}

/* The length of the longest private name that TEXT begins with as whole words; or 0. */
static gsize
measure_private_name (const KitRace *race, const char *text)
{
  gsize longest = 0;

  for (guint i = 0; race->private_names != NULL && i < race->private_names->len; i++) {
    const char *name = race->private_names->pdata[i];

    if (g_str_has_prefix (text, name) && !g_unichar_isalnum (g_utf8_get_char (text + strlen (name))))
      longest = MAX (longest, strlen (name));
  }
  return longest;
}

char *
kit_race_hide_names (const KitRace *race, const char *text)
{
  GString *hidden = g_string_new (NULL);
  gboolean is_in_word = FALSE;

  while (*text != '\0') {
    gsize length = is_in_word ? 0 : measure_private_name (race, text);
    gunichar letter = length > 0 ? g_utf8_get_char ("…") : g_utf8_get_char (text);

    g_string_append_unichar (hidden, letter);
    is_in_word = g_unichar_isalnum (letter);
    text = length > 0 ? text + length : g_utf8_next_char (text);
  }
  return g_string_free (hidden, FALSE);
}

guint
kit_race_count_pupils (const KitRace *race)
{
  return g_hash_table_size (race->members_by_id);
}

gboolean
kit_race_is_drag (const KitRace *race)
{
  return race->settings.activity == KIT_ACTIVITY_DRAG;
}

gboolean
kit_race_is_blank (const KitRace *race)
{
  return race->teams->len == 0 && race->undo_action == 0 && race->redo_action == 0;
}

char *
kit_race_format_title (const KitRace *race)
{
  const char *title = race->settings.title;

  if (*title == '\0')
    title = kit_activity_title (race->settings.activity);
  if (race->settings.practice)
    return g_strdup_printf (_ ("%s (practice)"), title);
  return g_strdup (title);
}

char *
kit_race_format_round (const KitRace *race, int round)
{
  if (race->final_round > 0 && round >= race->final_round)
    return g_strdup (_ ("Final"));
  return g_strdup_printf (_ ("Round %d"), round);
}

/* Whether, in a list between commas, one of the members' names could be taken for two. */
static gboolean
has_ambiguous_name (const KitTeam *team)
{
  for (guint i = 0; i < team->members->len; i++) {
    const KitMember *member = team->members->pdata[i];

    if (strpbrk (member->name, ",/&+") != NULL || strstr (member->name, " and ") != NULL)
      return TRUE;
  }
  return FALSE;
}

char *
kit_team_format_members (const KitTeam *team)
{
  GString *names = g_string_new (NULL);
  gboolean needs_semicolons = has_ambiguous_name (team);
  guint n_listed = 0;

  for (guint i = 0; i < team->members->len; i++) {
    const KitMember *member = team->members->pdata[i];

    if (member->absent)
      continue;
    if (n_listed++ > 0)
      g_string_append (names, needs_semicolons ? "; " : ", ");
    g_string_append (names, member->name);
  }
  /* A lone "Jones, Ann" needs a semicolon too, or importing the sheet again would make two pupils of it. */
  if (needs_semicolons && n_listed == 1)
    g_string_append_c (names, ';');
  return g_string_free (names, FALSE);
}

const KitRun *
kit_team_get_shown_run (const KitTeam *team)
{
  for (guint i = team->runs->len; team->best == NULL && i-- > 0;) {
    const KitRun *run = team->runs->pdata[i];

    if (run->held && !run->clean)
      return run;
  }
  return team->best;
}
