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

extern const KitCommand kit_command_new, kit_command_import, kit_command_add_run, kit_command_time,
    kit_command_log, kit_command_strike, kit_command_restore, kit_command_standings, kit_command_score,
    kit_command_day, kit_command_export, kit_command_remove_names, kit_command_assign, kit_command_ports,
    kit_command_flash, kit_command_simulate, kit_command_streaks, kit_command_flak, kit_command_graph,
    kit_command_render, kit_command_replay, kit_command_lesson;
