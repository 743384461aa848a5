/* What every command of towerkit-cli has in common. */
#pragma once

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct {
  const char *name;
  const char *operands; /* As --help shows them: "FILE OUT". */
  const char *summary;  /* Marked with N_(). */
  int n_operands;       /* How many there must be, or KIT_ANY_OPERANDS. */
  const GOptionEntry *options;
  /* OPERANDS ends with NULL. An error in G_OPTION_ERROR is wrong usage (status 2), any other a refusal (1).
   */
  gboolean (*run) (char **operands, GError **error);
} KitCommand;

#define KIT_ANY_OPERANDS (-1)

/* Fails as wrong usage if VALUE is NULL. OPTION is its name: "--team". */
gboolean kit_command_require (const char *option, gconstpointer value, GError **error);

/* Prints what BUILDER holds as one line. */
void kit_command_print_json (JsonBuilder *builder);

#define KIT_OPTIONAL __attribute__ ((weak))
extern const KitCommand kit_command_new KIT_OPTIONAL, kit_command_import KIT_OPTIONAL,
    kit_command_add_run KIT_OPTIONAL, kit_command_time KIT_OPTIONAL, kit_command_log KIT_OPTIONAL,
    kit_command_strike KIT_OPTIONAL, kit_command_restore KIT_OPTIONAL, kit_command_standings KIT_OPTIONAL,
    kit_command_score KIT_OPTIONAL, kit_command_export KIT_OPTIONAL, kit_command_ports KIT_OPTIONAL,
    kit_command_flash KIT_OPTIONAL, kit_command_simulate KIT_OPTIONAL, kit_command_streaks KIT_OPTIONAL,
    kit_command_flak KIT_OPTIONAL, kit_command_graph KIT_OPTIONAL, kit_command_render KIT_OPTIONAL,
    kit_command_replay KIT_OPTIONAL, kit_command_lesson KIT_OPTIONAL;
extern const KitCommand kit_command_day, kit_command_remove_names, kit_command_assign;
