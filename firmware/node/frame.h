/* Frames, in and out: $BODY*CRC and a line end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define FRAME_MAX_BYTES 80

typedef struct {
  char bytes[FRAME_MAX_BYTES];
  uint8_t length;
} Frame;

/* Takes one received byte. When that ends a sound frame, returns its body, which lasts until the next call.
 */
char *frame_receive (Frame *frame, char byte);

/* Cuts the next field off *BODY. After the last one, the fields are empty. */
char *frame_next_field (char **body);

/* Returns false unless FIELD is a decimal number below 2^32. */
bool frame_parse_number (const char *field, uint32_t *number);

/* The caller keeps within FRAME_MAX_BYTES. NUMBER is below 10^15, and is padded with zeros to MIN_DIGITS. */
void frame_begin (Frame *frame, const char *type);
void frame_add_text (Frame *frame, const char *text);
void frame_add_number (Frame *frame, uint64_t number, uint8_t min_digits);
void frame_end (Frame *frame);
