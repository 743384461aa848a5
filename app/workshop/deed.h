/* An order being carried out. Each handler checks its order and adds entries to the log; order.c saves them.
 */
#pragma once

#include "workshop/order.h"

typedef struct {
  const KitOrder *order;
  KitWorkshop *workshop;
  const KitRace *race;
  KitLog *log;
  KitNow now;
  char *message;
} KitDeed;

typedef gboolean KitDeedFunc (KitDeed *deed, GError **error);

/* In orders-class.c. */
KitDeedFunc kit_deed_add_team, kit_deed_number_teams, kit_deed_add_members, kit_deed_rename, kit_deed_set,
    kit_deed_assign, kit_deed_import, kit_deed_skip, kit_deed_go_to_phase, kit_deed_adjust_phase;

/* In orders-run.c. */
KitDeedFunc kit_deed_arm, kit_deed_mark, kit_deed_strike_passage, kit_deed_add_crossing,
    kit_deed_did_not_finish, kit_deed_amend;
