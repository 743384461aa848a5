/* What the foot of the projector says: who is next, the height as it is typed, and which key does what. */
#pragma once

#include "ui/projector/frame.h"
#include "ui/shell/host.h"

/* NOTICE is a passing message for the leader, or NULL. No pupil is named. The caller clears the result. */
KitPrompt kit_prompt_now (KitHost *host, const char *notice);
