/* towerkit-cli strike and restore: take an entry out of the scoring, and put it back. */
#include "cli/race-io.h"
#include "race/measure.h"

static gboolean
correct (KitOrderKind kind, char **operands, GError **error)
{
  KitOrder order = { kind };

  return kit_blame_option (kit_parse_count (operands[1], 1, G_MAXINT32, &order.id, error), "ID", error) &&
         kit_obey_once (operands[0], &order, error);
}

static gboolean
strike (char **operands, GError **error)
{
  return correct (KIT_ORDER_STRIKE, operands, error);
}

static gboolean
restore (char **operands, GError **error)
{
  return correct (KIT_ORDER_RESTORE, operands, error);
}

const KitCommand kit_command_strike = { "strike", "FILE ID", N_ ("Take an entry out of the scoring"),
                                        2,        NULL,      strike };
const KitCommand kit_command_restore = { "restore", "FILE ID", N_ ("Put an entry back"), 2, NULL, restore };
