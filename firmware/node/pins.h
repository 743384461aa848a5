/* The wiring. Inputs and straps are on port D, whose bit numbers are the Arduino's pin numbers.
 * All are pulled up. A strap is a wire to ground, and is read once, at power-on. */
#pragma once

enum {
  PIN_LINE_A = 2, /* Low while the line is seen. */
  PIN_LINE_B = 3,
  PIN_BALL = 4, /* Low while the ball is off. */
  PIN_STRAP_9600 = 5,
  PIN_STRAP_INVERT_A = 6,
  PIN_STRAP_INVERT_B = 7,
};

/* On port B, whose bit 0 is the Arduino's pin 8. */
enum {
  PIN_B_STRAP_INVERT_BALL = 0,
  PIN_B_LED = 5,
};
