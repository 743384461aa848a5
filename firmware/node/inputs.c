/* A burst of changes is one edge, stamped at the burst's start, if the pin then rests at the other level. */
#include "inputs.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "clock.h"
#include "pins.h"
#include "queue.h"

#define INPUT_PINS (_BV (PIN_LINE_A) | _BV (PIN_LINE_B) | _BV (PIN_BALL))
#define TICKS(us) (TICKS_PER_US * (uint32_t) (us))
/* A pin that is back at its old level for this long has only had a spike. */
#define SPIKE_OVER_TICKS TICKS (2000)
#define N_SAMPLES 16

/* A line is believed at once, since a fast car is over a tape in 3 ms. It is let go slowly, so that neither
 * spokes nor the flicker of mains lighting can flood the queue. */
static const struct {
  uint8_t mask;
  uint32_t rest_ticks[2]; /* To reach level 0, and level 1. */
} wiring[N_INPUTS] = {
  [INPUT_A] = { _BV (PIN_LINE_A), { TICKS (30000), TICKS (500) } },
  [INPUT_B] = { _BV (PIN_LINE_B), { TICKS (30000), TICKS (500) } },
  [INPUT_BALL] = { _BV (PIN_BALL), { TICKS (50000), TICKS (50000) } },
};

typedef struct {
  Stamp at;
  uint8_t pins;
  uint8_t restless_pins; /* Those whose changes before this sample were lost. */
} Sample;

static volatile Sample samples[N_SAMPLES];
static volatile uint8_t samples_written, samples_read;
static uint8_t inverted_pins;

static struct {
  bool level, raw, in_burst;
  Stamp burst_start;
  uint32_t changed_ticks;
} inputs[N_INPUTS];

ISR (PCINT2_vect)
{
  uint8_t pins = PIND;
  Stamp now = clock_stamp ();
  bool full = (uint8_t) (samples_written - samples_read) == N_SAMPLES;
  /* When full, the newest is overwritten: where the pins end up matters more than how they got there. */
  volatile Sample *sample = &samples[(uint8_t) (full ? samples_written - 1 : samples_written++) % N_SAMPLES];

  sample->at.ticks = now.ticks;
  sample->at.overflows = now.overflows;
  sample->restless_pins = full ? sample->restless_pins | (sample->pins ^ pins) : 0;
  sample->pins = pins;
}

static bool
level_in (uint8_t pins, Input input)
{
  return (pins ^ inverted_pins) & wiring[input].mask;
}

static uint32_t
low_ticks (const Stamp *stamp)
{
  return stamp->overflows << 16 | stamp->ticks;
}

static void
end_bursts (uint32_t now_ticks, uint8_t restless_pins)
{
  for (Input i = 0; i < N_INPUTS; i++) {
    bool moved = inputs[i].raw != inputs[i].level;

    if (!inputs[i].in_burst || (restless_pins & wiring[i].mask) ||
        now_ticks - inputs[i].changed_ticks <
            (moved ? wiring[i].rest_ticks[inputs[i].raw] : SPIKE_OVER_TICKS))
      continue;
    inputs[i].in_burst = false;
    inputs[i].level = inputs[i].raw;
    if (moved)
      queue_add (i, inputs[i].level, &inputs[i].burst_start);
  }
}

static void
follow (const Sample *sample)
{
  uint32_t ticks = low_ticks (&sample->at);

  end_bursts (ticks, sample->restless_pins);
  for (Input i = 0; i < N_INPUTS; i++) {
    bool raw = level_in (sample->pins, i);

    if (raw == inputs[i].raw && !(sample->restless_pins & wiring[i].mask))
      continue;
    if (!inputs[i].in_burst)
      inputs[i].burst_start = sample->at;
    inputs[i].in_burst = true;
    inputs[i].raw = raw;
    inputs[i].changed_ticks = ticks;
  }
}

void
inputs_start (void)
{
  if (bit_is_set (PIND, PIN_STRAP_INVERT_A))
    inverted_pins |= _BV (PIN_LINE_A);
  if (bit_is_set (PIND, PIN_STRAP_INVERT_B))
    inverted_pins |= _BV (PIN_LINE_B);
  if (bit_is_clear (PINB, PIN_B_STRAP_INVERT_BALL))
    inverted_pins |= _BV (PIN_BALL);

  PCMSK2 = INPUT_PINS;
  PCICR = _BV (PCIE2);
  for (Input i = 0; i < N_INPUTS; i++)
    inputs[i].level = inputs[i].raw = level_in (PIND, i);
}

void
inputs_poll (void)
{
  Stamp now = { 0 };
  uint8_t end = 0;

  /* Only the samples so far, so that an input which never rests cannot starve the serial link. */
  ATOMIC_BLOCK (ATOMIC_FORCEON)
  {
    now = clock_stamp ();
    end = samples_written;
  }
  if (samples_read == end)
    end_bursts (low_ticks (&now), 0);
  while (samples_read != end) {
    Sample sample;

    ATOMIC_BLOCK (ATOMIC_FORCEON)
    {
      sample = samples[samples_read++ % N_SAMPLES];
    }
    follow (&sample);
  }
}

bool
inputs_level (Input input)
{
  return inputs[input].level;
}
