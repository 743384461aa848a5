/* Two rings. In the received one, each line feed is followed by the stamp of its arrival. */
#include "serial.h"

#include <avr/interrupt.h>

#define RING_BYTES 128
#define DIVISOR(baud) ((F_CPU / 8 + (baud) / 2) / (baud) -1)

typedef struct {
  uint8_t written, read;
  uint8_t bytes[RING_BYTES];
} Ring;

typedef union {
  Stamp stamp;
  uint8_t bytes[sizeof (Stamp)];
} StampBytes;

static volatile Ring received, sending;

static inline __attribute__ ((always_inline)) uint8_t
room_in (volatile Ring *ring)
{
  return RING_BYTES - (uint8_t) (ring->written - ring->read);
}

static inline __attribute__ ((always_inline)) void
put (volatile Ring *ring, uint8_t byte)
{
  uint8_t place = ring->written;

  ring->bytes[place % RING_BYTES] = byte;
  ring->written = place + 1;
}

static inline __attribute__ ((always_inline)) uint8_t
take (volatile Ring *ring)
{
  uint8_t place = ring->read, byte = ring->bytes[place % RING_BYTES];

  ring->read = place + 1;
  return byte;
}

ISR (USART_RX_vect)
{
  uint8_t byte = UDR0;

  if (room_in (&received) <= sizeof (Stamp))
    return;
  put (&received, byte);
  if (byte == '\n') {
    Stamp now = clock_stamp ();

    /* Unrolled: an edge's stamp may be waiting for this handler to end. */
    put (&received, now.ticks);
    put (&received, now.ticks >> 8);
    put (&received, now.overflows);
    put (&received, now.overflows >> 8);
    put (&received, now.overflows >> 16);
    put (&received, now.overflows >> 24);
  }
}

ISR (USART_UDRE_vect)
{
  if (sending.read != sending.written)
    UDR0 = take (&sending);
  else
    UCSR0B &= ~_BV (UDRIE0);
}

void
serial_start (bool slow)
{
  UCSR0A = _BV (U2X0);
  UCSR0C = _BV (UCSZ01) | _BV (UCSZ00);
  UBRR0 = slow ? DIVISOR (9600) : DIVISOR (115200);
  UCSR0B = _BV (RXEN0) | _BV (TXEN0) | _BV (RXCIE0);
}

bool
serial_read (char *byte, Stamp *arrived)
{
  if (received.read == received.written)
    return false;
  *byte = take (&received);
  if (*byte == '\n') {
    StampBytes copy;

    for (unsigned i = 0; i < sizeof copy; i++)
      copy.bytes[i] = take (&received);
    *arrived = copy.stamp;
  }
  return true;
}

bool
serial_write (const char *bytes, uint8_t length)
{
  if (room_in (&sending) < length)
    return false;
  while (length-- > 0)
    put (&sending, *bytes++);
  UCSR0B |= _BV (UDRIE0);
  return true;
}
