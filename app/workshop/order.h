/* Everything that a leader can do to a workshop, from the window or from the shell. */
#pragma once

#include "race/intake.h"
#include "workshop/workshop.h"

/* Beside each kind, the fields that it uses. */
typedef enum {
  KIT_ORDER_ADD_TEAM,     /* text */
  KIT_ORDER_NUMBER_TEAMS, /* value: how many to add */
  KIT_ORDER_ADD_MEMBERS,  /* team, text: names between commas or on lines */
  KIT_ORDER_RENAME,       /* id, text */
  KIT_ORDER_SET,          /* key, and value or text */
  KIT_ORDER_ASSIGN,       /* id (the node), value (KitRole), team */
  KIT_ORDER_IMPORT,       /* intake */
  KIT_ORDER_ADD_RUN,      /* intake */
  KIT_ORDER_SKIP,         /* team */
  KIT_ORDER_GO_TO_PHASE,  /* value */
  KIT_ORDER_PAUSE_PHASE,  /* Or lets it run on. */
  KIT_ORDER_EXTEND_PHASE, /* value, in ms */

  KIT_ORDER_ARM,   /* text (the team, added if new), value (height in mm) or key (the car), options, id (the
                      transponder to follow), practice */
  KIT_ORDER_CROSS, /* A crossing by hand, now. */
  KIT_ORDER_DROP,  /* A drop by hand, now. */
  KIT_ORDER_STRIKE_LAST,    /* The latest run's last crossing. */
  KIT_ORDER_STRIKE_PASSAGE, /* id (the run), value (a crossing's entry) */
  KIT_ORDER_ADD_CROSSING,   /* id (the run), value (on the run's clock, in µs) */
  KIT_ORDER_DID_NOT_FINISH, /* id (the run) */
  KIT_ORDER_AMEND,          /* id (the run), key (height_mm, time_ms, drops, team or warm_up), value */

  KIT_ORDER_STRIKE,  /* id */
  KIT_ORDER_RESTORE, /* id */
  KIT_ORDER_UNDO,    /* id: the action meant, or 0 for the last */
  KIT_ORDER_REDO,
  KIT_ORDER_ERASE_NAMES,
  KIT_ORDER_SAVE_COPY, /* text: the path */
} KitOrderKind;

typedef struct {
  KitOrderKind kind;
  gint64 id, team, value;
  const char *key, *text;
  KitRunOptions options;
  gboolean practice;
  KitIntake *intake;
} KitOrder;

typedef struct {
  gint64 id;     /* The last entry that it made, or 0. */
  gint64 action; /* What would undo it, or 0. */
  char *message; /* For the user, if it is worth telling. */
} KitReceipt;

void kit_receipt_clear (KitReceipt *receipt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitReceipt, kit_receipt_clear)

/* Carries out ORDER and saves it, or changes nothing. RECEIPT may be NULL. */
gboolean kit_workshop_obey (KitWorkshop *workshop, const KitOrder *order, KitNow now, KitReceipt *receipt,
                            GError **error);
