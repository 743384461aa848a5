/* Each try deals the pupils in a new random order, those who are to be kept apart first. */
#include "race/scoring/shuffle.h"

#include <glib/gi18n.h>

#include "race/error.h"

#define MAX_TRIES 200
#define NO_TEAM G_MAXUINT

typedef struct {
  const KitRace *race;
  GRand *random;
  GPtrArray *pupils;
  GHashTable *places; /* From each KitMember who has been dealt to their KitTeam. */
  int *sizes;         /* For each team. */
} Deal;

/* The other of the two, or NULL if MEMBER is neither. */
static const KitMember *
partner_in (const KitRace *race, guint index, const KitMember *member)
{
  const KitApart *apart = &g_array_index (race->aparts, KitApart, index);

  if (apart->member == member)
    return apart->other;
  return apart->other == member ? apart->member : NULL;
}

static gboolean
has_partner (const KitRace *race, const KitMember *member)
{
  for (guint i = 0; i < race->aparts->len; i++)
    if (partner_in (race, i, member) != NULL)
      return TRUE;
  return FALSE;
}

const KitMember *
kit_member_find_clash (const KitRace *race, const KitMember *member, const KitTeam *team)
{
  for (guint i = 0; i < race->aparts->len; i++) {
    const KitMember *partner = partner_in (race, i, member);

    if (partner != NULL && partner->team->id == team->id)
      return partner;
  }
  return NULL;
}

const KitMember *
kit_member_find_swap (const KitRace *race, const KitMember *member)
{
  for (guint i = 0; i < race->teams->len; i++) {
    const KitTeam *team = race->teams->pdata[i];

    if (team->id == member->team->id || kit_member_find_clash (race, member, team) != NULL)
      continue;
    for (guint j = 0; j < team->members->len; j++) {
      const KitMember *other = team->members->pdata[j];

      if (other->absent == member->absent && !has_partner (race, other))
        return other;
    }
  }
  return NULL;
}

static int
compare_dealing_order (gconstpointer a, gconstpointer b, gpointer race)
{
  const KitMember *left = *(KitMember *const *) a, *right = *(KitMember *const *) b;

  if (left->absent != right->absent)
    return kit_compare_numbers (left->absent, right->absent);
  return kit_compare_numbers (has_partner (race, right), has_partner (race, left));
}

static void
put_in_random_order (Deal *deal)
{
  GPtrArray *pupils = deal->pupils;

  for (guint i = pupils->len; i > 1; i--) {
    guint j = g_rand_int_range (deal->random, 0, (gint32) i);
    gpointer last = pupils->pdata[i - 1];

    pupils->pdata[i - 1] = pupils->pdata[j];
    pupils->pdata[j] = last;
  }
  g_ptr_array_sort_with_data (pupils, compare_dealing_order, (gpointer) deal->race);
}

static gboolean
may_join (const Deal *deal, const KitMember *member, const KitTeam *team)
{
  for (guint i = 0; i < deal->race->aparts->len; i++)
    if (g_hash_table_lookup (deal->places, partner_in (deal->race, i, member)) == team)
      return FALSE;
  return TRUE;
}

/* The index of one of the smallest teams that MEMBER may join, or NO_TEAM. */
static guint
choose_team (Deal *deal, const KitMember *member)
{
  const GPtrArray *teams = deal->race->teams;
  guint first = g_rand_int_range (deal->random, 0, (gint32) teams->len);
  guint chosen = NO_TEAM;

  for (guint n = 0; n < teams->len; n++) {
    guint i = (first + n) % teams->len;

    if ((chosen == NO_TEAM || deal->sizes[i] < deal->sizes[chosen]) &&
        may_join (deal, member, teams->pdata[i]))
      chosen = i;
  }
  return chosen;
}

static gboolean
try_to_deal (Deal *deal)
{
  guint n_teams = deal->race->teams->len;
  int smallest = G_MAXINT, largest = 0;

  put_in_random_order (deal);
  g_hash_table_remove_all (deal->places);
  memset (deal->sizes, 0, n_teams * sizeof *deal->sizes);
  for (guint i = 0; i < deal->pupils->len; i++) {
    guint team = choose_team (deal, deal->pupils->pdata[i]);

    if (team == NO_TEAM)
      return FALSE;
    g_hash_table_insert (deal->places, deal->pupils->pdata[i], deal->race->teams->pdata[team]);
    deal->sizes[team]++;
  }

  for (guint i = 0; i < n_teams; i++) {
    smallest = MIN (smallest, deal->sizes[i]);
    largest = MAX (largest, deal->sizes[i]);
  }
  return largest - smallest <= 1;
}

static GArray *
list_moves (const Deal *deal)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (KitPupilMoveEntry));

  for (guint i = 0; i < deal->pupils->len; i++) {
    const KitMember *member = deal->pupils->pdata[i];
    const KitTeam *team = g_hash_table_lookup (deal->places, member);
    KitPupilMoveEntry move = { .member = member->id, .team = team->id };

    if (team->id != member->team->id)
      g_array_append_val (moves, move);
  }
  return moves;
}

GArray *
kit_shuffle_pupils (const KitRace *race, guint32 seed, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) pupils = g_ptr_array_new ();
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autofree int *sizes = g_new (int, race->teams->len);
  Deal deal = { .race = race, .random = random, .pupils = pupils, .places = places, .sizes = sizes };

  for (guint i = 0; i < race->teams->len; i++)
    g_ptr_array_extend (pupils, ((const KitTeam *) race->teams->pdata[i])->members, NULL, NULL);
  if (pupils->len == 0 || race->teams->len < 2) {
    kit_refuse (error, _ ("Shuffling needs some pupils, and at least two teams."));
    return NULL;
  }

  for (int i = 0; i < MAX_TRIES; i++)
    if (try_to_deal (&deal))
      return list_moves (&deal);
  kit_refuse (
      error,
      _ ("No even teams were found that keep all those pupils apart. Add a team, or let two of them be together."));
  return NULL;
}
