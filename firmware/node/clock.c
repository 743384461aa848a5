/* Timer 1 runs free for the stamps; timer 0 ticks each millisecond. */
#include "clock.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

volatile uint32_t clock_overflows;
static volatile uint16_t milliseconds;

ISR (TIMER1_OVF_vect)
{
  clock_overflows++;
}

ISR (TIMER0_COMPA_vect)
{
  milliseconds++;
}

void
clock_start (void)
{
  TCCR1A = 0;
  TCCR1B = _BV (CS11); /* ÷ 8 */
  TIMSK1 = _BV (TOIE1);

  TCCR0A = _BV (WGM01);
  TCCR0B = _BV (CS01) | _BV (CS00); /* ÷ 64 */
  OCR0A = F_CPU / 64 / 1000 - 1;
  TIMSK0 = _BV (OCIE0A);
}

uint64_t
clock_stamp_to_us (const Stamp *stamp)
{
  return ((uint64_t) stamp->overflows << 16 | stamp->ticks) / TICKS_PER_US;
}

uint16_t
clock_ms (void)
{
  uint16_t now = 0;

  ATOMIC_BLOCK (ATOMIC_RESTORESTATE)
  {
    now = milliseconds;
  }
  return now;
}
