/* What a round of a streaks level is played with. */
#pragma once

#include "demos/streaks/model/luck.h"

#define KIT_BUSHES 20 /* In each of the two woods. */
#define KIT_LOWEST_TOTAL 2
#define KIT_N_TOTALS 11
#define KIT_MYSTERY_RULES 4

typedef enum {
  KIT_GAME_TOSS,
  KIT_GAME_FAKE,
  KIT_GAME_SPOT,
  KIT_GAME_UNLUCKY,
  KIT_GAME_DUE,
  KIT_GAME_KINDS,
  KIT_GAME_FOREST,
  KIT_GAME_TOTALS,
  KIT_GAME_MYSTERY,
  KIT_GAME_SANDBOX,
  KIT_GAME_CLASS,
  KIT_N_GAMES
} KitGameKind;

typedef struct {
  double wild_chance;
  int fenced_bears;
  int bears_wanted, looks;
} KitForest;

/* A level's data is the setup of its first round. */
typedef struct {
  KitGameKind kind;
  KitLuck luck;
  int trials;
  gboolean is_fresh; /* It is not the first round. */

  /* The rest are each for one game. */
  int max_mark;      /* The longest streak at which the pupil can put their marker. */
  int slips_allowed; /* Wrong picks in Spot the Fake, or poor bets in Am I Due? */
  int n_bets;
  double die_rate, pity_start, pity_rate; /* In Three Kinds of Luck, whose deck is LUCK. */
  gboolean asks_for_mildest;
  KitForest forest;
  int hidden_rule; /* Of the Mystery Machine, in a fresh round. */
  /* In endless play the machine has new rules each round. This is the share by which a win changes the next
   * chance, for a pity timer or a sulk. It is 0 in the hand-made level. */
  double rule_strength;
  gboolean rates_differ;           /* The four rules do not all win equally often. */
  gboolean is_taken[KIT_N_TOTALS]; /* By another player, so that the pupil cannot choose it. */
} KitGameSetup;

/* The setup of ROUND, in a level whose first round has FIRST. */
KitGameSetup kit_game_setup_for_round (const KitGameSetup *first, guint32 seed, int round);
