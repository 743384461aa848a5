/* The rules of each game. Right answers are worked out from the exact chances, and none is written down here.
 */
#include "demos/streaks/model/game.h"

#include "demos/streaks/model/exact.h"

/* Like most people, the faker in Spot the Fake changes face too often and avoids long runs. */
#define FAKER_SWITCH_CHANCE 0.6
#define FAKER_MAX_RUN 3
/* In later rounds, some fakers have heard that real coins make long runs, and overdo it. */
#define OVERDOING_SWITCH_CHANCE 0.22
#define MAX_PLAYS_AT_ONCE 100
/* Where the marker starts. */
#define FIRST_MARK 2
#define SANDBOX_FIRST_MARK 6

int
kit_pair_total (int pair)
{
  return pair / KIT_DIE_FACES + pair % KIT_DIE_FACES + KIT_LOWEST_TOTAL;
}

KitLuck
kit_total_luck (int total, gboolean with_deck)
{
  int ways = 0;

  for (int pair = 0; pair < KIT_DICE_PAIRS; pair++)
    ways += kit_pair_total (pair) == total;
  return (KitLuck){ .kind = with_deck ? KIT_LUCK_DECK : KIT_LUCK_DICE,
                    .p = (double) ways / KIT_DICE_PAIRS,
                    .size = KIT_DICE_PAIRS,
                    .wins = ways };
}

static void
draw_up_to (KitStreaksGame *game, KitTrack *track, int count)
{
  while (track->count < MIN (count, KIT_MAX_TRIALS))
    kit_track_draw (track, &game->random);
}

static KitMoveResult
finish (KitStreaksGame *game, gboolean won, int score)
{
  game->outcome = won ? KIT_WON : KIT_LOST;
  game->score = score;
  return KIT_MOVE_REVEALED;
}

/* The move's first value if it is of that KIND and below LIMIT; otherwise −1. */
static int
value_of (const KitMove *move, int kind, int limit)
{
  return move->kind == kind ? kit_move_index (move, 0, limit) : -1;
}

/* How many plays the move asks for, or −1 if it is another kind of move. */
static int
plays_of (const KitMove *move)
{
  return value_of (move, KIT_STREAKS_PLAY, MAX_PLAYS_AT_ONCE + 1);
}

static KitMoveResult
apply_toss (KitStreaksGame *game, const KitMove *move, GError **error)
{
  KitTrack *track = game->tracks;

  if (plays_of (move) != 1)
    return KIT_MOVE_REFUSED;
  kit_track_draw (track, &game->random);
  gboolean won = kit_track_tally (track, track->count).longest == KIT_TOSS_RUN;
  if (won || track->count == game->trials)
    return finish (game, won, track->count);
  return KIT_MOVE_REVEALED;
}

static KitMoveResult
apply_fake (KitStreaksGame *game, const KitMove *move, GError **error)
{
  KitTrack *taps = &game->tracks[KIT_FAKE_TAPS];
  int heads = value_of (move, KIT_STREAKS_CALL, 2);

  if (heads < 0)
    return KIT_MOVE_REFUSED;
  gboolean guess = kit_track_guess_next (taps, &game->random);
  kit_track_add (taps, heads, 0);
  kit_track_add (&game->tracks[KIT_FAKE_GUESSES], guess, 0);
  game->hits += guess == heads;
  if (taps->count < game->trials)
    return KIT_MOVE_REVEALED;

  game->fake_verdict = kit_judge_fake (taps, game->hits);
  draw_up_to (game, &game->tracks[KIT_FAKE_REAL_COIN], game->trials);
  return finish (game, game->fake_verdict == KIT_FAKE_PASSES, game->hits);
}

static void
deal_real_and_fake (KitStreaksGame *game)
{
  game->picked = -1;
  game->answer = kit_random_below (&game->random, 2);
  KitTrack *fake = &game->tracks[game->answer];
  KitTrack *real = &game->tracks[!game->answer];
  gboolean heads = kit_random_below (&game->random, 2);
  gboolean overdoes_it = game->setup.is_fresh && kit_random_below (&game->random, 2);

  kit_track_reset (real, KIT_FAIR_COIN);
  kit_track_reset (fake, KIT_FAIR_COIN);
  draw_up_to (game, real, game->trials);
  for (int run = 1; fake->count < game->trials; run++) {
    kit_track_add (fake, heads, 0);
    if ((run == FAKER_MAX_RUN && !overdoes_it) ||
        kit_random_unit (&game->random) < (overdoes_it ? OVERDOING_SWITCH_CHANCE : FAKER_SWITCH_CHANCE)) {
      heads = !heads;
      run = 0;
    }
  }
}

static KitMoveResult
apply_spot (KitStreaksGame *game, const KitMove *move, GError **error)
{
  /* Once a set has been picked, the only move is to deal the next pair. */
  if (game->picked >= 0) {
    if (plays_of (move) != 1)
      return KIT_MOVE_REFUSED;
    deal_real_and_fake (game);
    return KIT_MOVE_REVEALED;
  }
  game->picked = value_of (move, KIT_STREAKS_PICK, 2);
  if (game->picked < 0)
    return KIT_MOVE_REFUSED;
  game->spotted[game->round] = game->picked == game->answer;
  game->hits += game->spotted[game->round];
  game->round++;
  if (game->round == KIT_SPOT_ROUNDS)
    return finish (game, game->hits >= KIT_SPOT_ROUNDS - game->setup.slips_allowed, game->hits);
  return KIT_MOVE_REVEALED;
}

static KitMoveResult
set_mark (KitStreaksGame *game, const KitMove *move)
{
  game->mark = value_of (move, KIT_STREAKS_MARK, game->setup.max_mark + 1);
  game->has_marked = TRUE;
  return game->mark >= 1 ? KIT_MOVE_DONE : KIT_MOVE_REFUSED;
}

static void
add_players (KitStreaksGame *game, int count)
{
  for (; count > 0 && game->n_players < KIT_PLAYERS; count--)
    game->players[game->n_players++] =
        (guint16) kit_luck_play (&game->tracks[KIT_MAIN_TRACK].luck, game->trials, &game->random);
}

/* Adds a player whose whole game is kept in the main track, so that it can be shown. */
static void
add_shown_player (KitStreaksGame *game)
{
  KitTrack *track = game->tracks;

  kit_track_reset (track, track->luck);
  draw_up_to (game, track, game->trials);
  if (game->n_players < KIT_PLAYERS)
    game->players[game->n_players++] = (guint16) kit_track_tally (track, track->count).longest_losing;
}

/* Long games would take too long to play out, so these players' streaks are drawn from their exact chances.
 */
static void
draw_players (KitStreaksGame *game, const GArray *distribution)
{
  while (game->n_players < KIT_PLAYERS)
    game->players[game->n_players++] =
        (guint16) kit_distribution_quantile (distribution, kit_random_unit (&game->random));
}

static KitMoveResult
apply_unlucky (KitStreaksGame *game, const KitMove *move, GError **error)
{
  if (plays_of (move) != 1)
    return set_mark (game, move);
  if (game->setup.is_fresh && !game->has_marked) {
    kit_demo_refuse (error, _ ("Move the marker to your guess first."));
    return KIT_MOVE_REFUSED;
  }

  g_autoptr (GArray) distribution = kit_streak_longest (&game->setup.luck, game->trials, NULL);
  add_shown_player (game);
  if (game->setup.is_fresh)
    draw_players (game, distribution);
  else
    add_players (game, KIT_PLAYERS);
  int median = kit_distribution_quantile (distribution, 0.5);
  return finish (game, kit_distribution_is_usual (distribution, game->mark, KIT_GUESS_TAIL),
                 ABS (game->mark - median));
}

static void
play_until_losing_run (KitStreaksGame *game)
{
  while (game->tracks[KIT_MAIN_TRACK].state.losses < KIT_DUE_LOSSES &&
         game->tracks[KIT_MAIN_TRACK].count < KIT_MAX_TRIALS)
    kit_track_draw (game->tracks, &game->random);
}

static KitMoveResult
place_bet (KitStreaksGame *game, const KitMove *move)
{
  KitTrack *track = &game->tracks[KIT_MAIN_TRACK];
  int on_win = value_of (move, KIT_STREAKS_CALL, 2);

  if (on_win < 0)
    return KIT_MOVE_REFUSED;

  double chance = kit_luck_chance (&track->luck, &track->state);
  game->good_bets += on_win ? chance >= 0.5 : chance <= 0.5;
  game->bets[game->round].trial = track->count;
  game->bets[game->round].on_win = on_win;
  kit_track_draw (track, &game->random);
  game->hits += kit_track_won (track, track->count - 1) == on_win;
  game->round++;
  if (game->round < game->setup.n_bets)
    play_until_losing_run (game);
  return KIT_MOVE_REVEALED;
}

/* Whether a win is less, as or more likely after a run of losses than at the start. */
int
kit_likelihood_after_losses (const KitLuck *luck)
{
  double at_start = kit_luck_chance (luck, &(KitLuckState){ 0 });
  double after_losses =
      kit_luck_chance (luck, &(KitLuckState){ .losses = KIT_DUE_LOSSES, .drawn = KIT_DUE_LOSSES });

  if (after_losses == at_start)
    return KIT_AS_LIKELY;
  return after_losses > at_start ? KIT_MORE_LIKELY : KIT_LESS_LIKELY;
}

static KitMoveResult
apply_due (KitStreaksGame *game, const KitMove *move, GError **error)
{
  KitTrack *track = &game->tracks[KIT_MAIN_TRACK];

  if (game->round < game->setup.n_bets)
    return place_bet (game, move);
  game->picked = value_of (move, KIT_STREAKS_PICK, KIT_N_LIKELIHOODS);
  if (game->picked < 0)
    return KIT_MOVE_REFUSED;
  game->answer = kit_likelihood_after_losses (&track->luck);
  draw_up_to (game, track, game->trials);
  gboolean bet_well = game->good_bets >= game->setup.n_bets - game->setup.slips_allowed;
  return finish (game, bet_well && game->picked == game->answer, 0);
}

static void
start_kinds (KitStreaksGame *game)
{
  const KitGameSetup *setup = &game->setup;

  game->tracks[KIT_LUCK_DICE].luck = (KitLuck){ .kind = KIT_LUCK_DICE, .p = setup->die_rate };
  game->tracks[KIT_LUCK_PITY].luck = kit_luck_tune_pity (setup->pity_start, 0, setup->pity_rate);
}

int
kit_streaks_find_lane (const KitStreaksGame *game)
{
  double means[KIT_N_LUCKS];
  int found = 0;

  for (int i = 0; i < KIT_N_LUCKS; i++) {
    means[i] = kit_streak_mean_longest (game->tracks[i].luck, game->trials);
    if (game->setup.asks_for_mildest ? means[i] < means[found] : means[i] > means[found])
      found = i;
  }
  return found;
}

/* The pupil may play up to half of the trials before answering, and the answer plays the rest. This notes any
 * answer, and returns how many trials there should be after MOVE, or −1 if it is to be refused. */
static int
try_or_answer (KitStreaksGame *game, const KitMove *move, int n_answers)
{
  int count = game->tracks[KIT_MAIN_TRACK].count;
  int half = game->trials / 2;

  game->picked = value_of (move, KIT_STREAKS_PICK, n_answers);
  if (game->picked >= 0)
    return game->trials;
  if (plays_of (move) < 1 || count >= half)
    return -1;
  return MIN (half, count + plays_of (move));
}

static KitMoveResult
apply_kinds (KitStreaksGame *game, const KitMove *move, GError **error)
{
  int count = try_or_answer (game, move, KIT_N_LUCKS);

  for (int i = 0; i < KIT_N_LUCKS; i++)
    draw_up_to (game, &game->tracks[i], count);
  if (game->picked < 0)
    return count < 0 ? KIT_MOVE_REFUSED : KIT_MOVE_REVEALED;
  game->answer = kit_streaks_find_lane (game);
  return finish (game, game->picked == game->answer, 0);
}

static void
start_forest (KitStreaksGame *game)
{
  const KitForest *forest = &game->setup.forest;

  game->tracks[KIT_WILD_WOOD].luck = (KitLuck){ .kind = KIT_LUCK_DICE, .p = forest->wild_chance };
  game->tracks[KIT_FENCED_WOOD].luck =
      (KitLuck){ .kind = KIT_LUCK_DECK, .size = KIT_BUSHES, .wins = forest->fenced_bears };
}

KitSearch
kit_streaks_search (const KitStreaksGame *game)
{
  const KitTrack *fenced = &game->tracks[KIT_FENCED_WOOD];

  return (KitSearch){ .looks = game->round,
                      .bears = game->hits,
                      .fenced_looks = fenced->count,
                      .fenced_bears = kit_track_tally (fenced, fenced->count).wins };
}

/* Finding the bears is partly luck, so the search is judged by where the pupil chose to look. */
static KitMoveResult
apply_forest (KitStreaksGame *game, const KitMove *move, GError **error)
{
  int bush = value_of (move, KIT_STREAKS_PICK, KIT_N_WOODS * KIT_BUSHES);

  if (bush < 0 || game->bushes[bush] != KIT_BUSH_UNSEEN)
    return KIT_MOVE_REFUSED;

  const KitForest *forest = &game->setup.forest;
  KitTrack *wood = &game->tracks[bush / KIT_BUSHES];
  double chances[KIT_N_WOODS];
  kit_forest_weigh_woods (forest, kit_streaks_search (game), chances);
  game->chance_wasted += MAX (chances[KIT_WILD_WOOD], chances[KIT_FENCED_WOOD]) - chances[bush / KIT_BUSHES];
  kit_track_draw (wood, &game->random);
  gboolean found = kit_track_won (wood, wood->count - 1);
  game->bushes[bush] = found ? KIT_BUSH_BEAR : KIT_BUSH_EMPTY;
  game->picked = bush;
  game->hits += found;
  game->round++;
  if (game->round == forest->looks || game->hits == forest->bears_wanted)
    return finish (game, game->chance_wasted < KIT_MAX_CHANCE_WASTED, 0);
  return KIT_MOVE_REVEALED;
}

/* The more ways there are to roll a total, the shorter its droughts. */
int
kit_streaks_find_best_total (const KitStreaksGame *game)
{
  double best_chance = 0;
  int best = 0;

  for (int i = 0; i < KIT_N_TOTALS; i++) {
    double chance = kit_total_luck (KIT_LOWEST_TOTAL + i, FALSE).p;

    if (!game->setup.is_taken[i] && chance > best_chance) {
      best_chance = chance;
      best = i;
    }
  }
  return best;
}

static KitMoveResult
apply_totals (KitStreaksGame *game, const KitMove *move, GError **error)
{
  int count = try_or_answer (game, move, KIT_N_TOTALS);

  if (game->picked >= 0 && game->setup.is_taken[game->picked])
    return KIT_MOVE_REFUSED;
  for (int turn = game->tracks[KIT_TOTALS_DICE].count; turn < count; turn++) {
    if (turn % KIT_DICE_PAIRS == 0) {
      for (int pair = 0; pair < KIT_DICE_PAIRS; pair++)
        game->pairs[pair] = pair;
      kit_random_shuffle (&game->random, game->pairs, KIT_DICE_PAIRS);
    }
    kit_track_add (&game->tracks[KIT_TOTALS_DICE], FALSE, kit_random_below (&game->random, KIT_DICE_PAIRS));
    kit_track_add (&game->tracks[KIT_TOTALS_DECK], FALSE, game->pairs[turn % KIT_DICE_PAIRS]);
  }
  if (game->picked < 0)
    return count < 0 ? KIT_MOVE_REFUSED : KIT_MOVE_REVEALED;
  game->answer = kit_streaks_find_best_total (game);
  return finish (game, game->picked == game->answer, 0);
}

/* The rates are in twelfths, so that the deck can have any of them. */
static void
make_new_rules (KitStreaksGame *game)
{
  int twelfths[KIT_MYSTERY_RULES] = { 3, 5, 7, 9 };
  int shared = 4 + 2 * kit_random_below (&game->random, 3);
  double strength = game->setup.rule_strength * kit_random_range (&game->random, 0.85, 1.15);
  double rates[KIT_MYSTERY_RULES];

  kit_random_shuffle (&game->random, twelfths, KIT_MYSTERY_RULES);
  for (int i = 0; i < KIT_MYSTERY_RULES; i++) {
    twelfths[i] = game->setup.rates_differ ? twelfths[i] : shared;
    rates[i] = (double) twelfths[i] / KIT_MYSTERY_DECK;
  }
  game->rules[0] = (KitLuck){ .kind = KIT_LUCK_DICE, .p = rates[0] };
  game->rules[1] = kit_luck_tune_pity (rates[1] * (1 - strength), 0, rates[1]);
  /* A sulk can keep to its rate only if it may fall below the rate × (1 − strength). */
  game->rules[2] =
      kit_luck_tune_pity (rates[2] + (1 - rates[2]) * strength, 0.7 * rates[2] * (1 - strength), rates[2]);
  game->rules[3] = (KitLuck){ .kind = KIT_LUCK_DECK, .size = KIT_MYSTERY_DECK, .wins = twelfths[3] };
}

/* Each rule wins half of the time in the long run, so counting wins alone tells the pupil nothing. They are
 * plain chance, a timer that rises with each loss, one that falls, and a deck. */
static void
start_mystery (KitStreaksGame *game)
{
  game->rules[0] = KIT_FAIR_COIN;
  game->rules[1] = kit_luck_tune_pity (0.3, 0, 0.5);
  game->rules[2] = kit_luck_tune_pity (0.68, 0.25, 0.5);
  game->rules[3] = (KitLuck){ .kind = KIT_LUCK_DECK, .size = KIT_MYSTERY_DECK, .wins = KIT_MYSTERY_DECK / 2 };
  if (game->setup.rule_strength > 0)
    make_new_rules (game);
  game->answer =
      game->setup.is_fresh ? game->setup.hidden_rule : kit_random_below (&game->random, KIT_MYSTERY_RULES);
  game->tracks[KIT_MAIN_TRACK].luck = game->rules[game->answer];
}

int
kit_streaks_likeliest_rule (const KitStreaksGame *game, double *share)
{
  const KitTrack *track = &game->tracks[KIT_MAIN_TRACK];
  double shares[KIT_MYSTERY_RULES];
  int likeliest = 0;

  kit_track_weigh_evidence (track, track->count, game->rules, KIT_MYSTERY_RULES, shares);
  for (int i = 1; i < KIT_MYSTERY_RULES; i++)
    if (shares[i] > shares[likeliest])
      likeliest = i;
  *share = shares[likeliest];
  return likeliest;
}

static KitMoveResult
apply_mystery (KitStreaksGame *game, const KitMove *move, GError **error)
{
  KitTrack *track = game->tracks;

  if (plays_of (move) >= 1 && track->count < game->trials) {
    draw_up_to (game, track, MIN (game->trials, track->count + plays_of (move)));
    return KIT_MOVE_REVEALED;
  }
  game->picked = value_of (move, KIT_STREAKS_PICK, KIT_MYSTERY_RULES);
  if (game->picked < 0)
    return KIT_MOVE_REFUSED;
  if (track->count < KIT_MYSTERY_MIN_PLAYS) {
    kit_demo_refuse (error, _ ("Try the machine a few more times before you name its rule."));
    return KIT_MOVE_REFUSED;
  }

  /* A lucky guess does not win, and a sound conclusion does even if chance has misled it. With no goes left,
   * the likeliest rule is the sound one. */
  double share;
  gboolean is_likeliest = game->picked == kit_streaks_likeliest_rule (game, &share);
  return finish (game, is_likeliest && (share >= KIT_ENOUGH_EVIDENCE || track->count == game->trials),
                 track->count);
}

static KitMoveResult
change_setting (KitStreaksGame *game, const KitMove *move)
{
  KitLuck luck = game->tracks[KIT_MAIN_TRACK].luck;
  double value = move->values[1];

  switch (kit_move_index (move, 0, KIT_SET_TRIALS + 1)) {
  case KIT_SET_LUCK:
    luck.kind = (KitLuckKind) CLAMP (value, 0, KIT_N_LUCKS - 1);
    break;
  case KIT_SET_P:
    luck.p = CLAMP (value, 0, 1);
    break;
  case KIT_SET_STEP:
    luck.step = CLAMP (value, 0, 1);
    break;
  case KIT_SET_SIZE:
    luck.size = (int) CLAMP (value, 1, KIT_MAX_DECK);
    break;
  case KIT_SET_WINS:
    luck.wins = (int) MAX (value, 0);
    break;
  case KIT_SET_TRIALS:
    game->trials = (int) CLAMP (value, 1, KIT_MAX_TRIALS);
    break;
  default:
    return KIT_MOVE_REFUSED;
  }
  luck.wins = MIN (luck.wins, luck.size);
  kit_track_reset (game->tracks, luck);
  game->n_players = 0;
  game->shows_own_tosses = FALSE;
  return KIT_MOVE_DONE;
}

static KitMoveResult
apply_sandbox (KitStreaksGame *game, const KitMove *move, GError **error)
{
  if (move->kind == KIT_STREAKS_SET)
    return change_setting (game, move);
  game->shows_own_tosses = move->kind == KIT_STREAKS_TYPE;
  if (move->kind == KIT_STREAKS_CLEAR) {
    kit_track_reset (&game->tracks[KIT_SANDBOX_OWN_TOSSES], KIT_FAIR_COIN);
    return KIT_MOVE_DONE;
  }
  if (game->shows_own_tosses) {
    const char *text = move->text != NULL ? move->text : "";

    return kit_track_parse (&game->tracks[KIT_SANDBOX_OWN_TOSSES], text, error) ? KIT_MOVE_DONE
                                                                                : KIT_MOVE_REFUSED;
  }
  if (plays_of (move) < 1)
    return set_mark (game, move);
  add_players (game, plays_of (move) - 1);
  add_shown_player (game);
  return KIT_MOVE_REVEALED;
}

static const struct {
  KitMoveResult (*apply) (KitStreaksGame *game, const KitMove *move, GError **error);
  void (*start) (KitStreaksGame *game);
} rules[KIT_N_GAMES] = {
  [KIT_GAME_TOSS] = { .apply = apply_toss },
  [KIT_GAME_FAKE] = { .apply = apply_fake },
  [KIT_GAME_SPOT] = { .apply = apply_spot, .start = deal_real_and_fake },
  [KIT_GAME_UNLUCKY] = { .apply = apply_unlucky },
  [KIT_GAME_DUE] = { .apply = apply_due, .start = play_until_losing_run },
  [KIT_GAME_KINDS] = { .apply = apply_kinds, .start = start_kinds },
  [KIT_GAME_FOREST] = { .apply = apply_forest, .start = start_forest },
  [KIT_GAME_TOTALS] = { .apply = apply_totals },
  [KIT_GAME_MYSTERY] = { .apply = apply_mystery, .start = start_mystery },
  [KIT_GAME_SANDBOX] = { .apply = apply_sandbox },
};

void
kit_streaks_start (gpointer state, const KitLevel *level, guint32 seed, int round)
{
  KitStreaksGame *game = state;

  game->setup = kit_game_setup_for_round (level->data, seed, round);
  game->random = kit_random_for_round (seed, round);
  game->trials = game->setup.trials;
  game->mark = level->sandbox ? SANDBOX_FIRST_MARK : FIRST_MARK;
  game->picked = game->answer = -1;
  for (int i = 0; i < KIT_N_LUCKS; i++)
    game->tracks[i].luck = game->setup.luck;
  if (rules[game->setup.kind].start != NULL)
    rules[game->setup.kind].start (game);
}

KitMoveResult
kit_streaks_apply (gpointer state, const KitMove *move, GError **error)
{
  KitStreaksGame *game = state;

  return game->outcome == KIT_PLAYING ? rules[game->setup.kind].apply (game, move, error) : KIT_MOVE_REFUSED;
}
