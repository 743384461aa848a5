/* The UART, buffered both ways. Nothing here waits. */
#pragma once

#include <stdbool.h>

#include "clock.h"

void serial_start (bool slow);

/* Returns false if nothing has come. For a line feed, it also sets ARRIVED. */
bool serial_read (char *byte, Stamp *arrived);

/* Queues all of BYTES or, if there is no room, none. */
bool serial_write (const char *bytes, uint8_t length);
