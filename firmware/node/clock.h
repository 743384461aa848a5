/* The node's time: half-microsecond stamps for edges, and a millisecond count for everything else. */
#pragma once

#include <avr/io.h>
#include <stdint.h>

#define TICKS_PER_US 2

/* 48 bits, which last four years. */
typedef struct {
  uint16_t ticks;
  uint32_t overflows;
} Stamp;

extern volatile uint32_t clock_overflows;

void clock_start (void);

/* Interrupts must be off. Inline, so that an interrupt handler need not save every register to call it. */
static inline __attribute__ ((always_inline)) Stamp
clock_stamp (void)
{
  Stamp now;

  now.ticks = TCNT1;
  now.overflows = clock_overflows;
  /* An overflow whose handler has not run yet counts only if it came before the ticks were read. */
  if ((TIFR1 & _BV (TOV1)) && now.ticks < 0x8000)
    now.overflows++;
  return now;
}

uint64_t clock_stamp_to_us (const Stamp *stamp);

/* Wraps after 65 s. Each step wakes the processor. */
uint16_t clock_ms (void);
