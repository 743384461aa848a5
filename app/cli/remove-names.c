/* towerkit-cli remove-names: erases the pupils' names for good. */
#include "cli/race-io.h"

static gboolean
run (char **operands, GError **error)
{
  return kit_obey_once (operands[0], &(KitOrder){ KIT_ORDER_ERASE_NAMES }, error);
}

const KitCommand kit_command_remove_names = {
  "remove-names", "FILE", N_ ("Erase the pupils’ names for good"), 1, NULL, run
};
