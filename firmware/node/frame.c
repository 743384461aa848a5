/* Framing, the checksum and decimal numbers. */
#include "frame.h"

#include <string.h>

#define CRC_DIGITS 4
#define MAX_DIGITS 15

/* Subtracting these is ten times quicker than 64-bit division on an 8-bit processor. */
static const __flash uint64_t powers_of_ten[MAX_DIGITS] = {
  1,         10,         100,         1000,         10000,         100000,         1000000,         10000000,
  100000000, 1000000000, 10000000000, 100000000000, 1000000000000, 10000000000000, 100000000000000,
};

/* CRC-16/XMODEM, a byte at a time. */
static void
write_crc (const char *body, uint8_t length, char *digits)
{
  uint16_t crc = 0;

  while (length-- > 0) {
    uint8_t folded = (crc >> 8) ^ (uint8_t) *body++;

    folded ^= folded >> 4;
    crc = (crc << 8) ^ ((uint16_t) folded << 12) ^ ((uint16_t) folded << 5) ^ folded;
  }
  for (int8_t i = CRC_DIGITS - 1; i >= 0; i--, crc >>= 4)
    digits[i] = (crc & 0xF) + ((crc & 0xF) < 10 ? '0' : 'A' - 10);
}

char *
frame_receive (Frame *frame, char byte)
{
  uint8_t length = frame->length;
  char expected[CRC_DIGITS];

  if (byte != '\n') {
    if (byte == '$')
      frame->length = 0;
    if (byte == '$' || (length > 0 && length < FRAME_MAX_BYTES - 1))
      frame->bytes[frame->length++] = byte;
    else
      frame->length = 0;
    return NULL;
  }

  frame->length = 0;
  if (length > 0 && frame->bytes[length - 1] == '\r')
    length--;
  if (length < CRC_DIGITS + 2)
    return NULL;

  uint8_t star = length - CRC_DIGITS - 1;
  write_crc (frame->bytes + 1, star - 1, expected);
  if (frame->bytes[star] != '*' || memcmp (expected, frame->bytes + star + 1, CRC_DIGITS) != 0)
    return NULL;
  frame->bytes[star] = '\0';
  return frame->bytes + 1;
}

char *
frame_next_field (char **body)
{
  char *field = *body;

  while (**body != '\0' && **body != ',')
    ++*body;
  if (**body == ',')
    *(*body)++ = '\0';
  return field;
}

bool
frame_parse_number (const char *field, uint32_t *number)
{
  *number = 0;
  do {
    uint8_t digit = *field - '0';

    if (digit > 9 || *number > UINT32_MAX / 10 || *number * 10 > UINT32_MAX - digit)
      return false;
    *number = *number * 10 + digit;
  } while (*++field != '\0');
  return true;
}

static void
append (Frame *frame, char separator, const char *text)
{
  frame->bytes[frame->length++] = separator;
  while (*text != '\0')
    frame->bytes[frame->length++] = *text++;
}

void
frame_begin (Frame *frame, const char *type)
{
  frame->length = 0;
  append (frame, '$', type);
}

void
frame_add_text (Frame *frame, const char *text)
{
  append (frame, ',', text);
}

void
frame_add_number (Frame *frame, uint64_t number, uint8_t min_digits)
{
  uint8_t n_digits = min_digits;

  while (n_digits < MAX_DIGITS && number >= powers_of_ten[n_digits])
    n_digits++;
  frame->bytes[frame->length++] = ',';
  while (n_digits-- > 0) {
    char digit = '0';

    for (; number >= powers_of_ten[n_digits]; digit++)
      number -= powers_of_ten[n_digits];
    frame->bytes[frame->length++] = digit;
  }
}

void
frame_end (Frame *frame)
{
  char ending[] = "0000\r\n";

  write_crc (frame->bytes + 1, frame->length - 1, ending);
  append (frame, '*', ending);
}
