/* The model of every streaks level. */
#pragma once

#include "demos/frame/model.h"
#include "demos/streaks/model/fake.h"
#include "demos/streaks/model/forest.h"

/* The moves. The comments give each one's values. */
enum {
  KIT_STREAKS_PLAY, /* How many trials, or games. */
  KIT_STREAKS_CALL, /* 1 for heads or a win, 0 for tails or a loss. */
  KIT_STREAKS_PICK, /* Which answer or bush. */
  KIT_STREAKS_MARK, /* The length of a streak. */
  KIT_STREAKS_SET,  /* A KitStreaksSetting, and its value. */
  KIT_STREAKS_TYPE, /* Tosses, or a class's longest runs, as text. */
  KIT_STREAKS_ADD,  /* One pupil's longest run. */
  KIT_STREAKS_CLEAR,
};

typedef enum {
  KIT_SET_LUCK,
  KIT_SET_P,
  KIT_SET_STEP,
  KIT_SET_SIZE,
  KIT_SET_WINS,
  KIT_SET_TRIALS
} KitStreaksSetting;

/* The answers in Am I Due? */
enum {
  KIT_LESS_LIKELY,
  KIT_AS_LIKELY,
  KIT_MORE_LIKELY,
  KIT_N_LIKELIHOODS
};

enum {
  KIT_TOSS_RUN = 4, /* The run that wins Four in a Row. */
  KIT_SPOT_ROUNDS = 5,
  KIT_PLAYERS = 10000,
  KIT_DUE_LOSSES = 3, /* Each bet in Am I Due? comes after this many losses. */
  KIT_MAX_BETS = 8,
  KIT_DICE_PAIRS = 36,
  KIT_MYSTERY_MIN_PLAYS = 10,
  KIT_MYSTERY_DECK = 12,
  KIT_MAX_CLASS = 300,
  KIT_MAX_CLASS_RUN = 30,
};

/* In the Forest of Bears, a search is a good one if it throws away less than this of the chance of success.
 */
#define KIT_MAX_CHANCE_WASTED 0.05

/* The rule that the pupil names for the Mystery Machine must have this share of the evidence. */
#define KIT_ENOUGH_EVIDENCE 0.8

/* A guess at the longest streak counts as unusual if it lies in either tail of this size. */
#define KIT_GUESS_TAIL 0.15

/* Which of a game's tracks is which. Three Kinds of Luck indexes them by KitLuckKind, and Spot the Fake by
 * the place of each set on the screen. The games not named here have only the main track. */
enum {
  KIT_MAIN_TRACK = 0
};

enum {
  KIT_FAKE_TAPS,
  KIT_FAKE_GUESSES,
  KIT_FAKE_REAL_COIN
};

enum {
  KIT_TOTALS_DICE,
  KIT_TOTALS_DECK,
  KIT_N_TOTALS_SIDES
};

enum {
  KIT_SANDBOX_MODEL,
  KIT_SANDBOX_OWN_TOSSES
};

typedef enum {
  KIT_BUSH_UNSEEN,
  KIT_BUSH_EMPTY,
  KIT_BUSH_BEAR
} KitBush;

typedef struct {
  KitGameSetup setup;
  KitRandom random;
  KitOutcome outcome;
  int score;
  KitTrack tracks[KIT_N_LUCKS];
  int trials;         /* In a whole game. */
  int mark;           /* The length of streak at which the pupil's marker stands. */
  int round;          /* How many pairs, bets or looks there have been. */
  int hits;           /* How many of those went well; or in Fake It, how many taps the mind-reader guessed. */
  int picked, answer; /* The pupil's choice and the right one. Each is −1 until there is one. */

  /* The rest are each for one or two of the games. */
  struct {
    int trial; /* The index of the trial that was bet on. */
    gboolean on_win;
  } bets[KIT_MAX_BETS];
  int good_bets; /* Those that were on the likelier result. */
  KitFakeVerdict fake_verdict;
  gboolean has_marked;
  double chance_wasted; /* By looking in the worse wood. */
  gboolean spotted[KIT_SPOT_ROUNDS];
  KitBush bushes[KIT_N_WOODS * KIT_BUSHES];
  int pairs[KIT_DICE_PAIRS];        /* The deck of totals, as last shuffled. */
  KitLuck rules[KIT_MYSTERY_RULES]; /* Those that the Mystery Machine might be using. */
  gboolean shows_own_tosses;        /* The sandbox shows a class's tosses in place of its model. */
  int n_players;
  guint16 players[KIT_PLAYERS]; /* Each simulated player's longest losing streak, or a real pupil's longest
                                   run. */
} KitStreaksGame;

/* These are as in a KitModel. */
void kit_streaks_start (gpointer state, const KitLevel *level, guint32 seed, int round);
KitMoveResult kit_streaks_apply (gpointer state, const KitMove *move, GError **error);

KitSearch kit_streaks_search (const KitStreaksGame *game);

/* The right answers, as they follow from what the pupil can see. */
int kit_likelihood_after_losses (const KitLuck *luck);
int kit_streaks_find_lane (const KitStreaksGame *game);
int kit_streaks_find_best_total (const KitStreaksGame *game);

/* The Mystery Machine's rule that has most evidence, and its share of that. */
int kit_streaks_likeliest_rule (const KitStreaksGame *game, double *share);

/* In the game of totals, a trial's face is one of the 36 pairs of dice. This returns that pair's total. */
int kit_pair_total (int pair);

/* The luck of waiting for TOTAL, with two dice or with the deck of totals. */
KitLuck kit_total_luck (int total, gboolean with_deck);
