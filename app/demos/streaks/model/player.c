/* One way of choosing for each game. */
#include "demos/streaks/model/player.h"

#include "demos/streaks/model/exact.h"

/* This much of the evidence is about where the answer can be read from the chart. */
#define PLAIN_EVIDENCE 0.999
#define GOES_AT_ONCE 50

static KitMove
move (int kind, int value)
{
  return (KitMove){ .kind = kind, .values = { value } };
}

/* A set with no run of four is made up. So is one that changes face far less often than the other. */
static KitMove
spot_fake (const KitStreaksGame *game)
{
  KitTally first = kit_track_tally (&game->tracks[0], game->trials);
  KitTally second = kit_track_tally (&game->tracks[1], game->trials);

  if (game->picked >= 0)
    return move (KIT_STREAKS_PLAY, 1);
  if (first.longest < KIT_TOSS_RUN && second.longest < KIT_TOSS_RUN)
    return move (KIT_STREAKS_PICK, second.runs > first.runs);
  if (first.longest < KIT_TOSS_RUN || second.longest < KIT_TOSS_RUN)
    return move (KIT_STREAKS_PICK, second.longest < KIT_TOSS_RUN);
  return move (KIT_STREAKS_PICK, second.runs < first.runs);
}

static KitMove
guess_streak (const KitStreaksGame *game)
{
  if (game->has_marked)
    return move (KIT_STREAKS_PLAY, 1);

  g_autoptr (GArray) distribution = kit_streak_longest (&game->setup.luck, game->trials, NULL);
  return move (KIT_STREAKS_MARK, kit_distribution_quantile (distribution, 0.5));
}

static KitMove
bet (const KitStreaksGame *game)
{
  const KitTrack *track = &game->tracks[KIT_MAIN_TRACK];

  if (game->round == game->setup.n_bets)
    return move (KIT_STREAKS_PICK, kit_likelihood_after_losses (&track->luck));
  return move (KIT_STREAKS_CALL, kit_luck_chance (&track->luck, &track->state) > 0.5);
}

static KitMove
look_for_bear (const KitStreaksGame *game)
{
  double chances[KIT_N_WOODS];

  kit_forest_weigh_woods (&game->setup.forest, kit_streaks_search (game), chances);

  int wood = chances[KIT_FENCED_WOOD] >= chances[KIT_WILD_WOOD] ? KIT_FENCED_WOOD : KIT_WILD_WOOD;
  /* A step of 7 visits each of the 20 bushes once, and looks less like a machine than going in order. */
  return move (KIT_STREAKS_PICK, wood * KIT_BUSHES + game->tracks[wood].count * 7 % KIT_BUSHES);
}

static KitMove
experiment (const KitStreaksGame *game)
{
  const KitTrack *track = &game->tracks[KIT_MAIN_TRACK];
  double share;
  int likeliest = kit_streaks_likeliest_rule (game, &share);

  if (share < PLAIN_EVIDENCE && track->count < game->trials)
    return move (KIT_STREAKS_PLAY, GOES_AT_ONCE);
  return move (KIT_STREAKS_PICK, likeliest);
}

KitMove
kit_streaks_choose_move (const KitStreaksGame *game, KitRandom *coin)
{
  switch (game->setup.kind) {
  case KIT_GAME_FAKE:
    return move (KIT_STREAKS_CALL, kit_random_unit (coin) < game->setup.luck.p);
  case KIT_GAME_SPOT:
    return spot_fake (game);
  case KIT_GAME_UNLUCKY:
    return guess_streak (game);
  case KIT_GAME_DUE:
    return bet (game);
  case KIT_GAME_KINDS:
    return move (KIT_STREAKS_PICK, kit_streaks_find_lane (game));
  case KIT_GAME_FOREST:
    return look_for_bear (game);
  case KIT_GAME_TOTALS:
    return move (KIT_STREAKS_PICK, kit_streaks_find_best_total (game));
  case KIT_GAME_MYSTERY:
    return experiment (game);
  default:
    return move (KIT_STREAKS_PLAY, 1);
  }
}
