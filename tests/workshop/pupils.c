/* Moving pupils, keeping them apart, marking them absent and shuffling them. */
#include "race/scoring/shuffle.h"
#include "workshop/fixture.h"

#define N_PUPILS 10
#define TEAM(name) (kit_race_find_team (RACE, name))

/* Pupils A to J. The first four are in Team 1, and the rest in threes. */
static void
import_class (Fixture *it, const char *team_of_a)
{
  g_autoptr (KitImportData) data = kit_import_data_new ();

  data->source = 1;
  for (int i = 0; i < N_PUPILS; i++) {
    g_autofree char *team = g_strdup_printf ("Team %d", i == 0 ? 1 : (i + 2) / 3);
    g_autofree char *name = g_strdup_printf ("Pupil %c", 'A' + i);

    kit_import_data_add_member (data, i == 0 ? team_of_a : team, name);
  }
  EXECUTE (KIT_COMMAND_IMPORT, .import.data = data);
}

static const KitMember *
pupil (Fixture *it, char letter)
{
  for (guint i = 0; i < RACE->teams->len; i++) {
    const GPtrArray *members = ((const KitTeam *) RACE->teams->pdata[i])->members;

    for (guint j = 0; j < members->len; j++)
      if (((const KitMember *) members->pdata[j])->name[strlen ("Pupil ")] == letter)
        return members->pdata[j];
  }
  g_assert_not_reached ();
}

static void
keep_apart (Fixture *it, char a, char b)
{
  EXECUTE (KIT_COMMAND_KEEP_APART, .keep_apart = { .member = pupil (it, a)->id, .other = pupil (it, b)->id });
}

static void
test_move (Fixture *it, gconstpointer data)
{
  import_class (it, "Team 1");
  EXECUTE (KIT_COMMAND_MOVE, .move = { .member = pupil (it, 'A')->id, .team = TEAM ("Team 3")->id });
  import_class (it, "Team 1");
  g_assert_cmpstr (pupil (it, 'A')->team->name, ==, "Team 3");
  g_assert_cmpuint (kit_race_count_pupils (RACE), ==, N_PUPILS);
  EXECUTE (KIT_COMMAND_UNDO);
  g_assert_cmpstr (pupil (it, 'A')->team->name, ==, "Team 1");
}

static void
test_keep_apart (Fixture *it, gconstpointer data)
{
  import_class (it, "Team 1");
  keep_apart (it, 'A', 'B');
  g_assert_true (pupil (it, 'A')->team != pupil (it, 'B')->team);
  g_assert_cmpuint (TEAM ("Team 1")->members->len, ==, 4);

  KitPupilMoveEntry back = { .member = pupil (it, 'B')->id, .team = TEAM ("Team 1")->id };
  REFUSED ("Pupil B is being kept apart from Pupil A", KIT_COMMAND_MOVE, .move = back);
  EXECUTE (KIT_COMMAND_STRIKE, .strike.entry = g_array_index (RACE->aparts, KitApart, 0).id);
  EXECUTE (KIT_COMMAND_MOVE, .move = back);
}

static void
test_import_again (Fixture *it, gconstpointer data)
{
  import_class (it, "Team 1");
  keep_apart (it, 'A', 'J');
  EXECUTE (KIT_COMMAND_MARK_ABSENT, .mark_absent = { .member = pupil (it, 'A')->id, .absent = TRUE });
  import_class (it, "Team 2");
  g_assert_cmpstr (pupil (it, 'A')->team->name, ==, "Team 2");
  g_assert_true (pupil (it, 'A')->absent);
  g_assert_true (kit_member_find_clash (RACE, pupil (it, 'A'), TEAM ("Team 3")) == pupil (it, 'J'));
}

static void
test_shuffle (Fixture *it, gconstpointer data)
{
  g_autoptr (GHashTable) teams_of_j = g_hash_table_new (NULL, NULL);

  import_class (it, "Team 1");
  keep_apart (it, 'A', 'E');
  keep_apart (it, 'A', 'H');
  keep_apart (it, 'E', 'H');
  EXECUTE (KIT_COMMAND_MARK_ABSENT, .mark_absent = { .member = pupil (it, 'B')->id, .absent = TRUE });
  for (guint32 seed = 0; seed < 30; seed++) {
    EXECUTE (KIT_COMMAND_SHUFFLE, .shuffle.seed = seed);
    for (guint i = 0; i < RACE->teams->len; i++) {
      const KitTeam *team = RACE->teams->pdata[i];

      g_assert_cmpint (team->members->len - (pupil (it, 'B')->team == team), ==, 3);
      g_assert_cmpint ((pupil (it, 'A')->team == team) + (pupil (it, 'E')->team == team) +
                           (pupil (it, 'H')->team == team),
                       ==, 1);
    }
    g_hash_table_add (teams_of_j, GSIZE_TO_POINTER (pupil (it, 'J')->team->id));
  }
  g_assert_cmpuint (g_hash_table_size (teams_of_j), ==, 3);
}

static void
test_shuffle_refused (Fixture *it, gconstpointer data)
{
  REFUSED ("needs some pupils", KIT_COMMAND_SHUFFLE);
  import_class (it, "Team 1");
  for (int a = 0; a < 4; a++)
    for (int b = 0; b < a; b++)
      keep_apart (it, (char) ('A' + a), (char) ('A' + b));
  REFUSED ("keep all those pupils apart", KIT_COMMAND_SHUFFLE);
  EXECUTE (KIT_COMMAND_ADD_RUN, .add_run = { .team = "Team 1", .time_ms = 30000, .height_mm = 400 });
  REFUSED ("The racing has begun", KIT_COMMAND_SHUFFLE);
}

static void
test_names_are_hidden (Fixture *it, gconstpointer data)
{
  EXECUTE (KIT_COMMAND_ADD_MEMBERS, .add_members = { .team = TEAM ("Team 1")->id, .names = "Al, Al Ŵyn" });
  EXECUTE (KIT_COMMAND_UNDO);

  g_autofree char *hidden = kit_race_hide_names (RACE, "Also “Al Ŵyn” and Al, in Team 1");
  g_assert_cmpstr (hidden, ==, "Also “…” and …, in Team 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/pupils/a-move-outlasts-another-import", Fixture, NULL, set_up, test_move, tear_down);
  g_test_add ("/pupils/two-are-parted-and-stay-so", Fixture, NULL, set_up, test_keep_apart, tear_down);
  g_test_add ("/pupils/an-import-keeps-who-is-absent-or-apart", Fixture, NULL, set_up, test_import_again,
              tear_down);
  g_test_add ("/pupils/a-shuffle-is-even-and-keeps-pupils-apart", Fixture, NULL, set_up, test_shuffle,
              tear_down);
  g_test_add ("/pupils/a-shuffle-that-cannot-be-fair-is-refused", Fixture, NULL, set_up, test_shuffle_refused,
              tear_down);
  g_test_add ("/pupils/a-message-for-the-room-names-nobody", Fixture, NULL, set_up, test_names_are_hidden,
              tear_down);
  return g_test_run ();
}
