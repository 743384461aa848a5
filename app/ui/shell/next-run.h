/* The run that the leader is getting ready: the height as it has been typed, and whether it is a warm-up. The
 * Race page and the projector both show it and both change it. It emits "changed" (). */
#pragma once

#include "race/scoring/next-step.h"
#include "ui/shell/host.h"

#define KIT_TYPE_NEXT_RUN (kit_next_run_get_type ())
G_DECLARE_FINAL_TYPE (KitNextRun, kit_next_run, KIT, NEXT_RUN, GObject)

/* HOST's own, which is made when it is first asked for. */
KitNextRun *kit_next_run_of (KitHost *host);

/* Never NULL. It is emptied when the running order moves on. */
const char *kit_next_run_get_text (KitNextRun *self);
void kit_next_run_set_text (KitNextRun *self, const char *text);

/* Adds a character to the text, or with '\b' takes the last one off. */
void kit_next_run_type (KitNextRun *self, char character);

/* Whether a height has been typed since the last run, even if it was then deleted. Until then, Backspace is
 * the race's. */
gboolean kit_next_run_is_typed (KitNextRun *self);

/* The height that is used if none is typed; or 0. */
gint64 kit_next_run_get_known_height_mm (KitNextRun *self);

/* Why the last attempt to use the height failed, or NULL. */
const char *kit_next_run_get_problem (KitNextRun *self);

gboolean kit_next_run_get_warm_up (KitNextRun *self);
void kit_next_run_set_warm_up (KitNextRun *self, gboolean warm_up);

/* Whether the leader has begun on a run, by typing a height or choosing a team. */
gboolean kit_next_run_is_wanted (KitNextRun *self);

/* What the clicker's forward button does now. */
KitStep kit_next_run_get_step (KitNextRun *self);

/* Arms the run. */
void kit_next_run_get_ready (KitNextRun *self);

/* Gives the laps that nobody armed for to the team, with that height. */
void kit_next_run_claim_laps (KitNextRun *self);

/* Keeps any typed height for the team's turn, and chooses the team that is STEP further along the running
 * order. */
void kit_next_run_choose_another (KitNextRun *self, int step);

void kit_next_run_skip (KitNextRun *self);
