/* The built image on a simulated board, with the app's end of the conversation. */
#pragma once

#include "node/pins.h"
#include "sim/board.h"

#define MS G_TIME_SPAN_MILLISECOND

typedef struct {
  char input[5];
  int seq, level;
  gint64 us;
} RigEdge;

/* Has started and has said HELLO as node 0, boot 1. */
KitBoard *rig_new (void);
void rig_restart (KitBoard *board, const char *expected_hello);
void rig_wait (KitBoard *board, gint64 us);

/* Frames the body and sends it. */
void rig_say (KitBoard *board, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The next frame's body, after checking its CRC; "" if none comes in time. It lasts until the next call. */
const char *rig_hear (KitBoard *board, int within_ms);

/* Sets the pin, waits, and returns when it was set. */
gint64 rig_hold (KitBoard *board, int pin, gboolean grounded, gint64 for_us);

/* Acknowledges, as node 0 on boot 1, until the queue is empty. Returns how many edges there were. */
int rig_drain (KitBoard *board, RigEdge *edges, int max);
