/* Makes the fresh cases. Where there are two lists, rounds take them in turn, and no one answer suits both.
 */
#include "demos/streaks/model/setup.h"

#define DIE(faces)                                                                                           \
  {                                                                                                          \
    .kind = KIT_LUCK_DICE, .p = (faces) / 6.0                                                                \
  }
#define DECK(cards, stars)                                                                                   \
  {                                                                                                          \
    .kind = KIT_LUCK_DECK, .size = (cards), .wins = (stars)                                                  \
  }

#define BENT_COIN_TOSSES 60
#define FRESH_BETS 4
#define FEWER_GOES_EACH_ROUND 10
#define FREE_TOTALS 4
#define COMMONEST_TOTAL 7

typedef struct {
  guint32 seed;
  int round;
} Draw;

#define ANY_OF(cases, draw) (cases)[kit_random_case ((draw).seed, (draw).round, G_N_ELEMENTS (cases))]
#define IN_TURN(odd, even, draw)                                                                             \
  ((draw).round % 2 == 1 ? ANY_OF (odd, by_pairs (draw)) : ANY_OF (even, by_pairs (draw)))

static Draw
by_pairs (Draw draw)
{
  return (Draw){ .seed = draw.seed, .round = draw.round / 2 };
}

static void
vary_fake (KitGameSetup *setup, Draw draw)
{
  static const double chances_of_heads[] = { 1 / 5.0, 4 / 5.0, 1 / 6.0, 5 / 6.0 };

  setup->luck.p = ANY_OF (chances_of_heads, draw);
  setup->trials = BENT_COIN_TOSSES;
}

static void
vary_unlucky (KitGameSetup *setup, Draw draw)
{
  static const int many_tosses[] = { 800, 1600, 3200, 6400 }, few_tosses[] = { 12, 25 };
  typedef struct {
    KitLuck luck;
    int rolls;
  } Rolls;
  static const Rolls long_waits[] = { { DIE (1), 200 }, { DIE (1), 400 }, { DIE (1), 800 } };
  static const Rolls short_waits[] = { { DIE (2), 100 }, { DIE (1), 25 }, { DIE (4), 100 } };

  if (setup->luck.p == 0.5) {
    setup->trials = IN_TURN (many_tosses, few_tosses, draw);
    return;
  }

  Rolls rolls = IN_TURN (long_waits, short_waits, draw);
  setup->luck = rolls.luck;
  setup->trials = rolls.rolls;
}

static void
vary_due (KitGameSetup *setup, Draw draw)
{
  static const KitLuck seldom_win[] = { DIE (1), DIE (2) }, often_win[] = { DIE (4), DIE (5) };
  static const KitLuck dice[] = { DIE (1), DIE (2), DIE (4) };
  static const KitLuck decks[] = { DECK (12, 3), DECK (12, 4), DECK (8, 4) };
  gboolean has_decks = setup->luck.kind == KIT_LUCK_DECK;

  setup->luck = has_decks ? IN_TURN (decks, dice, draw) : IN_TURN (seldom_win, often_win, draw);
  setup->n_bets = FRESH_BETS;
}

static void
vary_kinds (KitGameSetup *setup, Draw draw)
{
  static const KitGameSetup cases[] = {
    { .asks_for_mildest = TRUE,
      .die_rate = 1 / 6.0,
      .pity_start = 0.12,
      .pity_rate = 1 / 6.0,
      .luck = DECK (6, 1) },
    { .asks_for_mildest = TRUE,
      .die_rate = 1 / 6.0,
      .pity_start = 0.02,
      .pity_rate = 1 / 4.0,
      .luck = DECK (48, 8) },
    { .asks_for_mildest = TRUE,
      .die_rate = 1 / 2.0,
      .pity_start = 0.02,
      .pity_rate = 1 / 6.0,
      .luck = DECK (12, 2) },
    { .die_rate = 1 / 2.0, .pity_start = 0.02, .pity_rate = 1 / 3.0, .luck = DECK (24, 3) },
    { .die_rate = 1 / 2.0, .pity_start = 0.1, .pity_rate = 1 / 6.0, .luck = DECK (6, 2) },
    { .die_rate = 1 / 3.0, .pity_start = 0.1, .pity_rate = 1 / 3.0, .luck = DECK (6, 2) },
  };
  int trials = setup->trials;

  *setup = ANY_OF (cases, draw);
  setup->kind = KIT_GAME_KINDS;
  setup->trials = trials;
}

static void
vary_forest (KitGameSetup *setup, Draw draw)
{
  static const KitForest wild_is_better[] = {
    { .wild_chance = 1 / 2.0, .fenced_bears = 4, .bears_wanted = 4, .looks = 8 },
    { .wild_chance = 2 / 5.0, .fenced_bears = 2, .bears_wanted = 4, .looks = 10 },
    { .wild_chance = 1 / 3.0, .fenced_bears = 2, .bears_wanted = 3, .looks = 9 },
  };
  /* In the last two, the wild wood starts with the better chance. */
  static const KitForest fence_is_better[] = {
    { .wild_chance = 1 / 5.0, .fenced_bears = 10, .bears_wanted = 4, .looks = 8 },
    { .wild_chance = 1 / 4.0, .fenced_bears = 4, .bears_wanted = 4, .looks = KIT_BUSHES },
    { .wild_chance = 1 / 5.0, .fenced_bears = 3, .bears_wanted = 3, .looks = KIT_BUSHES },
  };

  setup->forest = IN_TURN (wild_is_better, fence_is_better, draw);
}

/* The free totals are all at different distances from 7, so that one of them is the best. */
static void
vary_totals (KitGameSetup *setup, Draw draw)
{
  KitRandom random = kit_random_for_round (~draw.seed, draw.round);
  int distances[] = { 1, 2, 3, 4, 5 };

  kit_random_shuffle (&random, distances, G_N_ELEMENTS (distances));
  for (int i = 0; i < KIT_N_TOTALS; i++)
    setup->is_taken[i] = TRUE;
  for (int i = 0; i < FREE_TOTALS; i++) {
    int total = COMMONEST_TOTAL + (kit_random_below (&random, 2) ? distances[i] : -distances[i]);

    setup->is_taken[total - KIT_LOWEST_TOTAL] = FALSE;
  }
}

/* In endless play neither of the last two rules comes again, so one answer is seldom right. */
static int
choose_endless_rule (Draw draw)
{
  KitRandom random = kit_random_new (~(guint64) draw.seed);
  int last = -1, before_last = -1;

  for (int round = 0; round <= draw.round;) {
    int rule = kit_random_below (&random, KIT_MYSTERY_RULES);

    if (rule == last || rule == before_last)
      continue;
    before_last = last;
    last = rule;
    round++;
  }
  return last;
}

static void
vary_mystery (KitGameSetup *setup, Draw draw)
{
  if (setup->rule_strength == 0) {
    setup->hidden_rule = kit_random_case (draw.seed, draw.round, KIT_MYSTERY_RULES);
    return;
  }
  setup->hidden_rule = choose_endless_rule (draw);
  setup->trials = MAX (setup->trials / 2, setup->trials - FEWER_GOES_EACH_ROUND * draw.round);
}

KitGameSetup
kit_game_setup_for_round (const KitGameSetup *first, guint32 seed, int round)
{
  static void (*const vary[KIT_N_GAMES]) (KitGameSetup *, Draw) = {
    [KIT_GAME_FAKE] = vary_fake,       [KIT_GAME_UNLUCKY] = vary_unlucky, [KIT_GAME_DUE] = vary_due,
    [KIT_GAME_KINDS] = vary_kinds,     [KIT_GAME_FOREST] = vary_forest,   [KIT_GAME_TOTALS] = vary_totals,
    [KIT_GAME_MYSTERY] = vary_mystery,
  };
  KitGameSetup setup = *first;

  if (round == 0 && setup.rule_strength == 0)
    return setup;
  if (vary[setup.kind] != NULL)
    vary[setup.kind](&setup, (Draw){ .seed = seed, .round = round });
  setup.is_fresh = TRUE;
  setup.slips_allowed = 0;
  return setup;
}
