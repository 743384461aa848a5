/* A show of hands on a question. The class votes, the vote is held for discussion, an answer is chosen, and
 * then the truth is shown beside the votes. */
#pragma once

#include "demos/frame/question.h"

#define KIT_MAX_HANDS 99 /* For one answer. */

typedef enum {
  KIT_POLL_ASKED,
  KIT_POLL_COUNTING,
  KIT_POLL_HELD,
  KIT_POLL_ANSWERED, /* Whoever shows the poll now plays the game, if there is one, and then reveals. */
  KIT_POLL_REVEALED,
} KitPollPhase;

/* Anyone may read these. */
typedef struct {
  KitQuestion *question;
  KitPollPhase phase;
  int hands[KIT_MAX_ANSWERS];
  /* The answer whose hands are being counted, and afterwards the one that is chosen. While the vote is held
   * it may be one past the last, which stands for counting again. */
  int chosen;
  gboolean has_typed; /* A digit has been typed for this answer, so the next one goes after it. */
} KitPoll;

/* Takes QUESTION. */
KitPoll *kit_poll_new (KitQuestion *question);
void kit_poll_free (KitPoll *poll);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitPoll, kit_poll_free)

static inline gboolean
kit_poll_is_open (const KitPoll *poll)
{
  return poll->phase < KIT_POLL_ANSWERED;
}

/* A clicker's press. Forward goes on, to the next answer or phase. Back changes what is picked out: it adds a
 * hand while counting, and chooses another answer while the vote is held. Returns FALSE if the press has no
 * use, which is so for back before the count begins, and for both once the poll is not open. */
gboolean kit_poll_click (KitPoll *poll, gboolean forward);

/* The rest are for a pointer and a keyboard, and do nothing unless the poll is open. The first two begin the
 * count, or go back to it. COUNT may be negative. */
void kit_poll_add_hands (KitPoll *poll, int answer, int count);
void kit_poll_type_digit (KitPoll *poll, int digit);
void kit_poll_pick_out (KitPoll *poll, int answer);
void kit_poll_hold (KitPoll *poll);
void kit_poll_count_again (KitPoll *poll);

void kit_poll_reveal (KitPoll *poll);

int kit_poll_count_hands (const KitPoll *poll);

/* The answer with most hands or, among numbers, the median. */
int kit_poll_favourite (const KitPoll *poll);
