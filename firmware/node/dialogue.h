/* What the node says to the app, and when. */
#pragma once

#include <stdbool.h>

/* SLOW is for a 9600-baud link. */
void dialogue_start (bool slow);

/* Answers at most one frame, and sends whatever is due. Returns true if more may be waiting. */
bool dialogue_poll (void);
