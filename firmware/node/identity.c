/* Both are stored inverted, so that erased EEPROM (all ones) reads as node 0, never started. */
#include "identity.h"

#include <avr/eeprom.h>

/* Fixed, so that new firmware finds what the old one stored. */
#define NODE_ADDRESS ((uint8_t *) 1)
#define BOOT_ADDRESS ((uint16_t *) 2)

Identity
identity_start (void)
{
  Identity identity = { ~eeprom_read_byte (NODE_ADDRESS), ~eeprom_read_word (BOOT_ADDRESS) + 1 };

  eeprom_update_word (BOOT_ADDRESS, ~identity.boot);
  return identity;
}

void
identity_store_node (uint8_t node)
{
  eeprom_update_byte (NODE_ADDRESS, ~node);
}
