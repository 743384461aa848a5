/* The node's number and its count of power-ons, which are kept in EEPROM. */
#pragma once

#include <stdint.h>

typedef struct {
  uint8_t node;
  uint16_t boot;
} Identity;

/* Counts this power-on. */
Identity identity_start (void);
void identity_store_node (uint8_t node);
