/* A simulated Arduino Uno that takes and gives bytes. It has no clock but its own, and is for one thread. */
#pragma once

#include <glib.h>

typedef struct KitBoard KitBoard;

/* The board is blank and switched off. */
KitBoard *kit_board_new (void);
void kit_board_free (KitBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitBoard, kit_board_free)

/* Adds an Intel HEX file to the flash. If it lies in the boot section, the board will start there. */
gboolean kit_board_load (KitBoard *board, const char *path, GError **error);

/* Starts afresh at time 0, as after the reset button, keeping flash, EEPROM and wiring. */
void kit_board_restart (KitBoard *board);

/* Runs until TIME_US after the restart. Returns FALSE if the processor has crashed. */
gboolean kit_board_run_until (KitBoard *board, gint64 time_us);
gint64 kit_board_get_time_us (KitBoard *board);

/* PIN is the Arduino's number for it, from 2 to 13. A pin that is not grounded is high. */
void kit_board_ground_pin (KitBoard *board, int pin, gboolean grounded);
gboolean kit_board_get_lamp (KitBoard *board);

/* BYTES reach the board one by one as it runs, at its own baud rate. */
void kit_board_send (KitBoard *board, const void *bytes, gsize length);
int kit_board_get_baud (KitBoard *board);

/* What the board has sent. The caller removes what it has used. */
GString *kit_board_get_output (KitBoard *board);

/* The simulator's own state, for tests that look inside the chip. It lasts until the next restart. */
struct avr_t *kit_board_get_chip (KitBoard *board);
