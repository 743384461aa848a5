/* A pseudo-terminal, by which a simulated board looks like a serial port. */
#pragma once

#include "sim/board.h"

typedef struct KitPty KitPty;

KitPty *kit_pty_new (GError **error);
void kit_pty_free (KitPty *pty);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitPty, kit_pty_free)

const char *kit_pty_get_path (KitPty *pty);

/* Waits up to TIMEOUT_MS for bytes. Returns whether any program has the port open. */
gboolean kit_pty_wait (KitPty *pty, int timeout_ms);

/* The speed that the port was last set to; 0 if it is not one that an Arduino uses. */
int kit_pty_get_baud (KitPty *pty);

/* Passes on what has come from either side, without waiting. Unless CONNECTED, it is thrown away instead. */
void kit_pty_exchange (KitPty *pty, KitBoard *board, gboolean connected);
