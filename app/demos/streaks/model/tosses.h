/* A record of trials, and what can be counted in one. */
#pragma once

#include "demos/streaks/model/luck.h"
#define KIT_DIE_FACES 6

/* A trial is one byte. This bit is set for a win, and the rest is the face that the dice or the card showed,
 * if any. */
#define KIT_TRIAL_WON 0x80

/* The trials that one kind of luck has dealt, in order. With coins, heads is a win. */
typedef struct {
  KitLuck luck;
  KitLuckState state;
  int count;
  guint8 trials[KIT_MAX_TRIALS];
} KitTrack;

static inline gboolean
kit_track_won (const KitTrack *track, int index)
{
  return (track->trials[index] & KIT_TRIAL_WON) != 0;
}

static inline int
kit_track_face (const KitTrack *track, int index)
{
  return track->trials[index] & ~KIT_TRIAL_WON;
}

void kit_track_reset (KitTrack *track, KitLuck luck);

/* These two do nothing once the track is full. Drawing with dice also rolls a face, the highest faces being
 * the ones that win. */
void kit_track_add (KitTrack *track, gboolean won, int face);
void kit_track_draw (KitTrack *track, KitRandom *random);

/* Reads H and T (or heads and tails, or the Welsh P and C), or 1 and 0, in any case and spacing. TEXT must be
 * UTF-8. Fails, naming the toss, at any other letter or digit; and if there are no tosses or too many. */
gboolean kit_track_parse (KitTrack *track, const char *text, GError **error);

/* Writes H and T, fifty to a line. The caller frees it. */
char *kit_track_format (const KitTrack *track);

typedef struct {
  int wins, runs;
  int longest; /* The longest run of wins or of losses. */
  int longest_losing;
  KitLuckState state;
} KitTally;

/* This and the next three look only at the first COUNT trials. */
KitTally kit_track_tally (const KitTrack *track, int count);

/* The length of the run of like trials that begins at START. */
int kit_track_run_from (const KitTrack *track, int start, int count);

typedef struct {
  int cases;        /* How often there was such a run of losses with a trial after it. */
  int wins;         /* How often that trial was a win. */
  double low, high; /* Wilson's 95% interval for the chance. */
} KitWinRate;

/* Counts the wins that came after exactly LOSSES losses in a row. */
KitWinRate kit_track_win_rate_after (const KitTrack *track, int count, int losses);

/* Sets SHARES to the chance that each candidate made these trials, by Bayes' rule, if all were equally likely
 * at first. */
void kit_track_weigh_evidence (const KitTrack *track, int count, const KitLuck *candidates, int n_candidates,
                               double *shares);

/* The mind-reader. It guesses whether the next toss is heads from what followed the same last few tosses
 * before. */
gboolean kit_track_guess_next (const KitTrack *track, KitRandom *random);
