/* The Towerkit node: start-up, the watchdog, the status lamp and the main loop. */
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stddef.h>
#include <util/delay.h>

#include "dialogue.h"
#include "pins.h"
#include "queue.h"

#define PULL_UP_MS 1
#define BLINK_MS 64
#define IDLE_BLINK_PERIOD_MS 2048
#define WAITING_BLINK_PERIOD_MS 512

/* The old Nano bootloader never gets out of a watchdog reset, so a stuck loop is restarted from here instead.
 * The reset proper follows only if interrupts are stuck too. */
ISR (WDT_vect, ISR_NAKED)
{
  __asm__ volatile("jmp 0");
}

static void
feed_watchdog (void)
{
  __asm__ volatile("wdr");
}

static void
start_watchdog (void)
{
  MCUSR = 0;
  feed_watchdog ();
  /* The second write must follow within four cycles. It sets one second. */
  WDTCSR = _BV (WDCE) | _BV (WDE);
  WDTCSR = _BV (WDIE) | _BV (WDE) | _BV (WDP2) | _BV (WDP1);
}

/* Steady while a line is seen, which helps to aim a beam. Otherwise it blinks, faster while edges are
 * waiting. */
static void
show_status (void)
{
  uint16_t period_ms = queue_oldest () != NULL ? WAITING_BLINK_PERIOD_MS : IDLE_BLINK_PERIOD_MS;

  if (inputs_level (INPUT_A) || inputs_level (INPUT_B) || (clock_ms () & (period_ms - 1)) < BLINK_MS)
    PORTB |= _BV (PIN_B_LED);
  else
    PORTB &= ~_BV (PIN_B_LED);
}

int
main (void)
{
  start_watchdog ();
  clock_start ();
  PORTD = (uint8_t) ~_BV (PD1); /* Pull-ups on all but the UART's output. */
  PORTB = _BV (PIN_B_STRAP_INVERT_BALL);
  DDRB = _BV (PIN_B_LED);
  _delay_ms (PULL_UP_MS);
  dialogue_start (bit_is_clear (PIND, PIN_STRAP_9600));
  inputs_start ();
  set_sleep_mode (SLEEP_MODE_IDLE);
  sei ();

  for (;;) {
    feed_watchdog ();
    inputs_poll ();
    show_status ();
    /* Whatever arrives just before the sleep waits for the next tick, a millisecond at most. */
    if (!dialogue_poll ())
      sleep_mode ();
  }
}
