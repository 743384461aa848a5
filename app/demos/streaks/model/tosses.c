/* Records, reads and counts trials. */
#include "demos/streaks/model/tosses.h"

#include <math.h>

#include "demos/frame/model.h"

/* The mind-reader compares up to this many tosses. */
#define MIND_READER_MEMORY 5

void
kit_track_reset (KitTrack *track, KitLuck luck)
{
  track->luck = luck;
  track->state = (KitLuckState){ 0 };
  track->count = 0;
}

void
kit_track_add (KitTrack *track, gboolean won, int face)
{
  if (track->count == KIT_MAX_TRIALS)
    return;
  track->trials[track->count++] = (guint8) (face | (won ? KIT_TRIAL_WON : 0));
  kit_luck_note (&track->luck, &track->state, won);
}

void
kit_track_draw (KitTrack *track, KitRandom *random)
{
  KitLuckState state = track->state;
  gboolean won = kit_luck_draw (&track->luck, &state, random);
  int winning = (int) round (track->luck.p * KIT_DIE_FACES);
  int losing = KIT_DIE_FACES - winning;
  int face = 0;

  if (track->luck.kind == KIT_LUCK_DICE && winning > 0 && losing > 0)
    face = won ? KIT_DIE_FACES - kit_random_below (random, winning) : 1 + kit_random_below (random, losing);
  kit_track_add (track, won, face);
}

gboolean
kit_track_parse (KitTrack *track, const char *text, GError **error)
{
  /* The first match is taken, so a word must come before any shorter word that it begins with. */
  static const struct {
    const char *word;
    gboolean heads;
  } words[] = {
    { .word = "heads", .heads = TRUE },  { .word = "head", .heads = TRUE },
    { .word = "h", .heads = TRUE },      { .word = "pen", .heads = TRUE },
    { .word = "p", .heads = TRUE },      { .word = "1", .heads = TRUE },
    { .word = "tails", .heads = FALSE }, { .word = "tail", .heads = FALSE },
    { .word = "t", .heads = FALSE },     { .word = "cynffon", .heads = FALSE },
    { .word = "c", .heads = FALSE },     { .word = "0", .heads = FALSE },
  };

  kit_track_reset (track, KIT_FAIR_COIN);
  while (*text != '\0') {
    gunichar character = g_utf8_get_char (text);
    gsize i = 0;

    while (i < G_N_ELEMENTS (words) && g_ascii_strncasecmp (text, words[i].word, strlen (words[i].word)) != 0)
      i++;
    if (i < G_N_ELEMENTS (words)) {
      if (track->count == KIT_MAX_TRIALS)
        return kit_demo_refuse (error, _ ("There are more tosses than the limit of %d."), KIT_MAX_TRIALS);
      kit_track_add (track, words[i].heads, 0);
      text += strlen (words[i].word);
    } else if (g_unichar_isalnum (character)) {
      return kit_demo_refuse (error, _ ("Toss %d is “%.*s”. Use H and T, or 1 and 0."), track->count + 1,
                              (int) (g_utf8_next_char (text) - text), text);
    } else {
      text = g_utf8_next_char (text);
    }
  }
  if (track->count == 0)
    return kit_demo_refuse (error, _ ("There are no tosses there. Use H and T, or 1 and 0."));
  return TRUE;
}

int
kit_track_run_from (const KitTrack *track, int start, int count)
{
  int end = start + 1;

  while (end < count && kit_track_won (track, end) == kit_track_won (track, start))
    end++;
  return end - start;
}

KitTally
kit_track_tally (const KitTrack *track, int count)
{
  KitTally tally = { 0 };

  for (int i = 0, run = 0; i < count; i++) {
    gboolean won = kit_track_won (track, i);

    run = i > 0 && won == kit_track_won (track, i - 1) ? run + 1 : 1;
    kit_luck_note (&track->luck, &tally.state, won);
    tally.wins += won;
    tally.runs += run == 1;
    tally.longest = MAX (tally.longest, run);
    tally.longest_losing = MAX (tally.longest_losing, tally.state.losses);
  }
  return tally;
}

KitWinRate
kit_track_win_rate_after (const KitTrack *track, int count, int losses)
{
  /* 95% of a normal distribution lies within z standard deviations of its mean. */
  const double z_squared = 1.959964 * 1.959964;
  KitWinRate rate = { .high = 1 };

  for (int i = 0, run = 0; i < count; i++) {
    gboolean won = kit_track_won (track, i);

    rate.cases += run == losses;
    rate.wins += run == losses && won;
    run = won ? 0 : run + 1;
  }
  if (rate.cases == 0)
    return rate;
  double wins = rate.wins;
  double cases = rate.cases;
  double reach = sqrt (z_squared * (wins * (cases - wins) / cases + z_squared / 4));
  rate.low = (wins + z_squared / 2 - reach) / (cases + z_squared);
  rate.high = (wins + z_squared / 2 + reach) / (cases + z_squared);
  return rate;
}

void
kit_track_weigh_evidence (const KitTrack *track, int count, const KitLuck *candidates, int n_candidates,
                          double *shares)
{
  g_autofree KitLuckState *states = g_new0 (KitLuckState, n_candidates);

  for (int candidate = 0; candidate < n_candidates; candidate++)
    shares[candidate] = 1.0 / n_candidates;
  for (int i = 0; i < count; i++) {
    gboolean won = kit_track_won (track, i);
    double total = 0;

    for (int candidate = 0; candidate < n_candidates; candidate++) {
      double chance = kit_luck_chance (&candidates[candidate], &states[candidate]);

      shares[candidate] *= won ? chance : 1 - chance;
      total += shares[candidate];
      kit_luck_note (&candidates[candidate], &states[candidate], won);
    }
    for (int candidate = 0; candidate < n_candidates && total > 0; candidate++)
      shares[candidate] /= total;
  }
}

gboolean
kit_track_guess_next (const KitTrack *track, KitRandom *random)
{
  int count = track->count;
  int vote = 0;

  /* Each earlier toss votes for its own face. Its weight is the cube of how many of the tosses before it
   * match the latest ones. */
  for (int i = 1; i < count; i++) {
    int matched = 0;

    while (matched < MIN (i, MIND_READER_MEMORY) &&
           kit_track_won (track, i - 1 - matched) == kit_track_won (track, count - 1 - matched))
      matched++;
    vote += (kit_track_won (track, i) ? 1 : -1) * matched * matched * matched;
  }
  return vote != 0 ? vote > 0 : kit_random_below (random, 2);
}

char *
kit_track_format (const KitTrack *track)
{
  const int tosses_in_line = 50;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < track->count; i++) {
    g_string_append_c (text, kit_track_won (track, i) ? 'H' : 'T');
    if ((i + 1) % tosses_in_line == 0 || i + 1 == track->count)
      g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}
