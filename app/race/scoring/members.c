/* An import that updates a pupil gives them a new id, so whatever names the old one is passed on to it. */
#include "race/scoring/members.h"

typedef struct {
  KitRace *race;
  GHashTable *new_names;
  GHashTable *successors; /* From a pupil's id to the one that replaced it. */
  GHashTable *new_teams;  /* From a pupil's id to the KitTeam that they were last moved to. */
} Reader;

static KitMember *
find_member (const Reader *reader, gint64 id)
{
  gpointer successor;

  /* A successor always has a higher id, so this ends. */
  while ((successor = g_hash_table_lookup (reader->successors, GSIZE_TO_POINTER (id))) != NULL)
    id = (gint64) GPOINTER_TO_SIZE (successor);
  return kit_race_get_member (reader->race, id);
}

/* If the team that a pupil was moved to is removed, they are back where they were before. */
static void
read_move (Reader *reader, const KitPupilMoveEntry *move)
{
  KitTeam *team = kit_race_get_team (reader->race, move->team);

  if (team != NULL)
    g_hash_table_insert (reader->new_teams, GSIZE_TO_POINTER (move->member), team);
}

static void
read_member (Reader *reader, const KitEntry *entry)
{
  KitTeam *new_team = g_hash_table_lookup (reader->new_teams, GSIZE_TO_POINTER (entry->id));
  KitTeam *team = new_team != NULL ? new_team : kit_race_get_team (reader->race, entry->member.team);
  const char *new_name = g_hash_table_lookup (reader->new_names, GSIZE_TO_POINTER (entry->id));
  const char *name = new_name != NULL ? new_name : entry->member.name;

  if (team == NULL || name == NULL)
    return;

  KitMember *member = kit_race_add_member (reader->race, team, entry->id, name);
  const char *forename = entry->member.forename, *surname = entry->member.surname;
  gboolean is_renamed = g_strcmp0 (name, entry->member.name) != 0;

  member->forename = is_renamed ? NULL : g_strdup (forename);
  member->surname =
      !is_renamed || (surname != NULL && g_str_has_suffix (name, surname)) ? g_strdup (surname) : NULL;
  member->pupil_id = g_strdup (entry->member.pupil_id);
  member->first_name = is_renamed ? g_strdup (entry->member.name) : NULL;
  member->imported = entry->member.imported && new_team == NULL;
}

static void
read_absence (Reader *reader, const KitAbsenceEntry *absence)
{
  KitMember *member = find_member (reader, absence->member);

  if (member != NULL)
    member->absent = absence->absent;
}

static void
read_apart (Reader *reader, const KitEntry *entry)
{
  KitApart apart = {
    .id = entry->id,
    .member = find_member (reader, entry->apart.member),
    .other = find_member (reader, entry->apart.other),
  };

  if (apart.member != NULL && apart.other != NULL && apart.member != apart.other)
    g_array_append_val (reader->race->aparts, apart);
}

void
kit_race_read_members (KitRace *race, const KitLog *log, const KitLogStatus *status, GHashTable *new_names)
{
  g_autoptr (GHashTable) successors = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) new_teams = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  g_autoptr (GPtrArray) facts = g_ptr_array_new ();
  Reader reader = { .race = race, .new_names = new_names, .successors = successors, .new_teams = new_teams };

  for (gint64 id = 1; id <= kit_log_length (log); id++) {
    const KitEntry *entry = kit_log_get (log, id);
    gboolean replaces =
        entry->kind == KIT_ENTRY_MEMBER && entry->member.replaces != 0 && entry->member.replaces < id;

    if (replaces && status->by_id[id] != KIT_STATUS_UNDONE)
      g_hash_table_insert (successors, GSIZE_TO_POINTER (entry->member.replaces), GSIZE_TO_POINTER (id));
    if (status->by_id[id] != KIT_STATUS_LIVE)
      continue;
    if (entry->kind == KIT_ENTRY_MEMBER)
      g_ptr_array_add (members, (gpointer) entry);
    else if (entry->kind == KIT_ENTRY_MOVE)
      read_move (&reader, &entry->move);
    else if (entry->kind == KIT_ENTRY_ABSENCE || entry->kind == KIT_ENTRY_APART)
      g_ptr_array_add (facts, (gpointer) entry);
  }

  for (guint i = 0; i < members->len; i++)
    read_member (&reader, members->pdata[i]);
  for (guint i = 0; i < facts->len; i++) {
    const KitEntry *entry = facts->pdata[i];

    if (entry->kind == KIT_ENTRY_ABSENCE)
      read_absence (&reader, &entry->absence);
    else
      read_apart (&reader, entry);
  }
}
