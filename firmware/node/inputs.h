/* The three inputs: stamped in an interrupt, debounced afterwards, and queued as edges. */
#pragma once

#include <stdbool.h>

typedef enum {
  INPUT_A,
  INPUT_B,
  INPUT_BALL,
  N_INPUTS
} Input;

/* The pull-ups must have had time to raise the pins. */
void inputs_start (void);

/* Adds to the queue every change that has now lasted long enough to be believed. */
void inputs_poll (void);

/* The level as of the newest edge: true for a line seen or a ball present. */
bool inputs_level (Input input);
