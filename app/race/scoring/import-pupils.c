/* Two pupils may share a name, so each pupil in the workshop is matched with at most one in the sheet: first
 * by id, then by name within the team, and then, if the sheet is an update of the same list, by name alone.
 */
#include "race/scoring/import-pupils.h"

#include <glib/gi18n.h>

#include "race/error.h"

#define ANY_TEAM 0
#define MAX_NAMESAKES_COMPARED 100

typedef struct {
  KitMerge *merge;
  GPtrArray *pupils;  /* The data's, of KitImportMember. */
  GPtrArray *matches; /* For each of those, a KitMember or NULL. */
  GHashTable *index;  /* The workshop's pupils, by each thing that they can be matched on. */
  GHashTable *teams;  /* From a KitMember to its KitTeam. */
  GHashTable *taken;  /* The KitMembers that have been matched. */
  GHashTable *sizes;  /* From a team's id to how many pupils it has so far. */
  gboolean is_update;
} Pupils;

static char *
name_key (gint64 team, const char *name)
{
  g_autofree char *key = kit_pupil_name_key (name);

  return g_strdup_printf ("%d %s", (int) team, key);
}

static int
change_size (Pupils *self, gint64 team, int change)
{
  int size = GPOINTER_TO_INT (g_hash_table_lookup (self->sizes, GSIZE_TO_POINTER (team))) + change;

  g_hash_table_insert (self->sizes, GSIZE_TO_POINTER (team), GINT_TO_POINTER (size));
  return size;
}

static void
index_members (Pupils *self, const KitTeam *team)
{
  for (guint i = 0; i < team->members->len; i++) {
    KitMember *member = team->members->pdata[i];
    const char *names[] = { member->name, member->first_name };

    g_hash_table_insert (self->teams, member, (gpointer) team);
    for (gsize j = 0; j < G_N_ELEMENTS (names) && names[j] != NULL; j++) {
      kit_queues_add (self->index, name_key (team->id, names[j]), member);
      kit_queues_add (self->index, name_key (ANY_TEAM, names[j]), member);
    }
    if (member->pupil_id != NULL)
      kit_queues_add (self->index, g_strconcat ("id ", member->pupil_id, NULL), member);
  }
  change_size (self, team->id, team->members->len);
}

/* A sheet updates the workshop's list if the two have at least half of the shorter one's pupils in common. */
static gboolean
is_update (const Pupils *self)
{
  guint n_common = 0;

  for (guint i = 0; g_hash_table_size (self->teams) > 0 && i < self->pupils->len; i++) {
    const KitImportMember *pupil = self->pupils->pdata[i];

    n_common += kit_queues_peek (self->index, name_key (ANY_TEAM, pupil->name.whole), NULL) != NULL;
  }
  return n_common > 0 && n_common * 2 >= MIN (self->pupils->len, g_hash_table_size (self->teams));
}

/* Takes KEY. */
static void
match (Pupils *self, guint i, char *key)
{
  const KitImportMember *pupil = self->pupils->pdata[i];
  GList *link = kit_queues_peek (self->index, key, self->taken);

  for (int n = 0; link != NULL && self->matches->pdata[i] == NULL && n < MAX_NAMESAKES_COMPARED;
       link = link->next, n++) {
    const KitMember *member = link->data;
    gboolean ids_differ = member->pupil_id != NULL && pupil->pupil_id != NULL &&
                          !g_str_equal (member->pupil_id, pupil->pupil_id);

    if (!ids_differ && g_hash_table_add (self->taken, link->data))
      self->matches->pdata[i] = link->data;
  }
}

static void
match_all (Pupils *self)
{
  enum {
    BY_ID,
    WITHIN_TEAM,
    BY_NAME,
    N_PASSES
  };

  for (int pass = 0; pass < N_PASSES && g_hash_table_size (self->teams) > 0; pass++)
    for (guint i = 0; i < self->pupils->len; i++) {
      const KitImportMember *pupil = self->pupils->pdata[i];

      /* Another class's list may number its pupils from 1 too. */
      if (pass == BY_ID && pupil->pupil_id != NULL && self->is_update)
        match (self, i, g_strconcat ("id ", pupil->pupil_id, NULL));
      else if (pass == WITHIN_TEAM && pupil->team != NULL)
        match (self, i, name_key (kit_merge_find_team (self->merge, pupil->team), pupil->name.whole));
      else if (pass == BY_NAME && self->is_update)
        match (self, i, name_key (ANY_TEAM, pupil->name.whole));
    }
}

static void
add_member (Pupils *self, const KitImportMember *pupil, gint64 team, gint64 replaces)
{
  KitMemberEntry member = {
    .team = team,
    .name = pupil->name.whole,
    .forename = pupil->name.forename,
    .surname = pupil->name.surname,
    .pupil_id = pupil->pupil_id,
    .imported = self->merge->data->source != 0,
    .replaces = replaces,
  };

  kit_merge_add_entry (self->merge, &(KitEntry){ .kind = KIT_ENTRY_MEMBER, .member = member });
  change_size (self, team, 1);
}

static void
update_member (Pupils *self, const KitImportMember *pupil, const KitMember *member)
{
  KitMerge *merge = self->merge;
  const KitTeam *team = g_hash_table_lookup (self->teams, member);
  gint64 wanted = pupil->team != NULL ? kit_merge_find_team (merge, pupil->team) : team->id;
  g_autofree char *old_key = kit_pupil_name_key (member->first_name ?: member->name);
  g_autofree char *new_key = kit_pupil_name_key (pupil->name.whole);
  gboolean has_new_name = member->first_name == NULL && !g_str_equal (old_key, new_key);
  gboolean has_new_id = pupil->pupil_id != NULL && member->pupil_id == NULL;
  gboolean has_new_parts =
      pupil->name.surname != NULL && member->surname == NULL && member->first_name == NULL;

  if (wanted != team->id && !member->imported)
    kit_merge_tell (merge, _ ("%1$s was put in %2$s by hand, and stays there."), member->name, team->name);
  if (!member->imported || (wanted == team->id && !has_new_name && !has_new_id && !has_new_parts))
    return;

  /* The new entry keeps whatever the sheet does not give, and a name that was corrected by hand. */
  KitImportMember updated = { .name = pupil->name, .pupil_id = pupil->pupil_id ?: member->pupil_id };
  if (!has_new_name && !has_new_parts)
    updated.name = (KitPupilName){ .whole = member->first_name ?: member->name,
                                   .forename = member->forename,
                                   .surname = member->surname };
  kit_merge_strike (merge, member->id);
  change_size (self, team->id, -1);
  add_member (self, &updated, wanted, member->id);
  if (member->first_name != NULL)
    kit_merge_add_entry (merge, &(KitEntry){ .kind = KIT_ENTRY_RENAME,
                                             .rename = { .target = merge->last_id, .name = member->name } });

  merge->report->updates++;
  if (wanted != team->id)
    kit_merge_tell (merge, _ ("%1$s moves from %2$s to %3$s."), member->name, team->name, pupil->team);
  else if (has_new_name)
    kit_merge_tell (merge, _ ("%1$s is now called %2$s."), member->name, pupil->name.whole);
  else
    kit_merge_tell (merge, _ ("%s gets an id or a surname for the mark book."), member->name);
}

typedef struct {
  gint64 id;
  const char *name;
} Team;

/* Lists the teams that pupils can be dealt into. An update joins those that have pupils, so that a newcomer
 * is never alone; otherwise numbered teams are made until there are enough. */
static GArray *
list_teams_to_join (Pupils *self, guint n_pupils)
{
  KitMerge *merge = self->merge;
  GArray *teams = g_array_new (FALSE, FALSE, sizeof (Team));
  guint n_old = merge->race->teams->len;
  guint n_wanted =
      self->is_update ? 0 : MIN ((guint) merge->data->n_teams, n_old + merge->new_teams->len + n_pupils);

  for (int number = 1; n_old + merge->new_teams->len < n_wanted; number++) {
    g_autofree char *name = g_strdup_printf (_ ("Team %d"), number);

    kit_merge_find_or_add_team (merge, name);
  }
  for (guint i = 0; i < n_old + merge->new_teams->len; i++) {
    const char *name =
        i < n_old ? ((KitTeam *) merge->race->teams->pdata[i])->name : merge->new_teams->pdata[i - n_old];
    Team team = { .id = kit_merge_find_team (merge, name), .name = name };

    if (!self->is_update || change_size (self, team.id, 0) > 0)
      g_array_append_val (teams, team);
  }
  return teams;
}

/* Each pupil of UNASSIGNED, in a random order, joins whichever team is then the smallest. */
static gboolean
deal (Pupils *self, GPtrArray *unassigned, GError **error)
{
  KitMerge *merge = self->merge;
  const KitImportMember *first = unassigned->pdata[0];

  merge->report->n_dealt = self->is_update ? 0 : (int) unassigned->len;
  merge->report->n_teams_before_dealing = (int) (merge->race->teams->len + merge->new_teams->len);
  if (!self->is_update && merge->data->n_teams == 0)
    return kit_refuse (error,
                       _ ("Row %1$d: “%2$s” is in no team. Choose how many teams to deal the pupils into."),
                       first->row + 1, first->name.whole);

  g_autoptr (GArray) teams = list_teams_to_join (self, unassigned->len);
  g_autoptr (GRand) random = g_rand_new_with_seed (merge->data->seed);
  g_autofree int *sizes = g_new (int, teams->len);
  for (guint i = 0; i < teams->len; i++)
    sizes[i] = change_size (self, g_array_index (teams, Team, i).id, 0);
  while (unassigned->len > 0) {
    const KitImportMember *pupil =
        g_ptr_array_steal_index_fast (unassigned, g_rand_int_range (random, 0, (gint32) unassigned->len));
    guint smallest = 0;

    for (guint i = 1; i < teams->len; i++)
      if (sizes[i] < sizes[smallest])
        smallest = i;
    sizes[smallest]++;
    add_member (self, pupil, g_array_index (teams, Team, smallest).id, 0);
    merge->report->members++;
    if (self->is_update)
      kit_merge_tell (merge, _ ("%1$s joins %2$s."), pupil->name.whole,
                      g_array_index (teams, Team, smallest).name);
  }
  return TRUE;
}

/* A sheet may list only some of a class, so a pupil whom it lacks is never removed. */
static void
tell_of_missing_pupils (Pupils *self)
{
  const GPtrArray *teams = self->merge->race->teams;

  for (guint i = 0; self->is_update && i < teams->len; i++) {
    const KitTeam *team = teams->pdata[i];

    for (guint j = 0; j < team->members->len; j++) {
      const KitMember *member = team->members->pdata[j];

      if (member->imported && !g_hash_table_contains (self->taken, member))
        kit_merge_tell (self->merge, _ ("%1$s is not in this sheet, and stays in %2$s."), member->name,
                        team->name);
    }
  }
}

gboolean
kit_merge_pupils (KitMerge *merge, GError **error)
{
  g_autoptr (GPtrArray) pupils = g_ptr_array_new (), matches = g_ptr_array_new (),
                        unassigned = g_ptr_array_new ();
  g_autoptr (GHashTable) index = kit_queues_new (), teams = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL), sizes = g_hash_table_new (NULL, NULL);
  Pupils self = { .merge = merge,
                  .pupils = pupils,
                  .matches = matches,
                  .index = index,
                  .teams = teams,
                  .taken = taken,
                  .sizes = sizes };

  for (guint i = 0; i < merge->data->members->len; i++)
    if (g_array_index (merge->data->members, KitImportMember, i).name.whole != NULL)
      g_ptr_array_add (pupils, &g_array_index (merge->data->members, KitImportMember, i));
  g_ptr_array_set_size (matches, (int) pupils->len);
  for (guint i = 0; pupils->len > 0 && i < merge->race->teams->len; i++)
    index_members (&self, merge->race->teams->pdata[i]);
  self.is_update = is_update (&self);
  match_all (&self);

  for (guint i = 0; i < pupils->len; i++) {
    KitImportMember *pupil = pupils->pdata[i];

    if (matches->pdata[i] != NULL) {
      update_member (&self, pupil, matches->pdata[i]);
    } else if (pupil->team == NULL) {
      g_ptr_array_add (unassigned, pupil);
    } else {
      add_member (&self, pupil, kit_merge_find_team (merge, pupil->team), 0);
      merge->report->members++;
    }
  }
  if (unassigned->len > 0 && !deal (&self, unassigned, error))
    return FALSE;
  tell_of_missing_pupils (&self);
  return TRUE;
}
