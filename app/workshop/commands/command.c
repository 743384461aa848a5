/* Copies and frees what a command points at. */
#include "workshop/commands/command.h"

#define MAX_TEXTS 2

/* Where a command keeps its pointers. */
typedef struct {
  const char **texts[MAX_TEXTS];
  const KitImportData **import_data;
} Pointers;

static Pointers
find_pointers (KitCommand *command)
{
  switch (command->kind) {
  case KIT_COMMAND_ADD_TEAM:
    return (Pointers){ .texts = { &command->add_team.name } };
  case KIT_COMMAND_ADD_MEMBERS:
    return (Pointers){ .texts = { &command->add_members.names } };
  case KIT_COMMAND_RENAME:
    return (Pointers){ .texts = { &command->rename.name } };
  case KIT_COMMAND_SET:
    return (Pointers){ .texts = { &command->set.text } };
  case KIT_COMMAND_USE_PRESET:
    return (Pointers){ .texts = { &command->use_preset.name } };
  case KIT_COMMAND_IMPORT:
    return (Pointers){ .import_data = &command->import.data };
  case KIT_COMMAND_ADD_RUN:
    return (Pointers){ .texts = { &command->add_run.team, &command->add_run.car } };
  case KIT_COMMAND_ARM:
    return (Pointers){ .texts = { &command->arm.team, &command->arm.car } };
  case KIT_COMMAND_CLAIM_RUN:
    return (Pointers){ .texts = { &command->claim_run.team } };
  case KIT_COMMAND_SAVE_COPY:
    return (Pointers){ .texts = { &command->save_copy.path } };

  /* These hold only numbers. */
  case KIT_COMMAND_NUMBER_TEAMS:
  case KIT_COMMAND_MOVE:
  case KIT_COMMAND_MARK_ABSENT:
  case KIT_COMMAND_KEEP_APART:
  case KIT_COMMAND_SHUFFLE:
  case KIT_COMMAND_SKIP:
  case KIT_COMMAND_START_FINAL:
  case KIT_COMMAND_MEASURE:
  case KIT_COMMAND_KEEP_HEIGHTS:
  case KIT_COMMAND_REVEAL:
  case KIT_COMMAND_NAME_FILE:
  case KIT_COMMAND_ASSIGN:
  case KIT_COMMAND_GO_TO_PHASE:
  case KIT_COMMAND_TOGGLE_PAUSE:
  case KIT_COMMAND_EXTEND_PHASE:
  case KIT_COMMAND_CROSS:
  case KIT_COMMAND_DROP:
  case KIT_COMMAND_STRIKE_LAST:
  case KIT_COMMAND_STRIKE_CROSSING:
  case KIT_COMMAND_ADD_CROSSING:
  case KIT_COMMAND_DID_NOT_FINISH:
  case KIT_COMMAND_AMEND:
  case KIT_COMMAND_ACCEPT:
  case KIT_COMMAND_MEND:
  case KIT_COMMAND_USE_TRUE_START:
  case KIT_COMMAND_STRIKE:
  case KIT_COMMAND_RESTORE:
  case KIT_COMMAND_UNDO:
  case KIT_COMMAND_REDO:
  case KIT_COMMAND_STEP_BACK:
  case KIT_COMMAND_ERASE_NAMES:
    break;
  }
  return (Pointers){ 0 };
}

void
kit_command_copy_contents (KitCommand *command)
{
  Pointers pointers = find_pointers (command);

  for (int i = 0; i < MAX_TEXTS && pointers.texts[i] != NULL; i++)
    *pointers.texts[i] = g_strdup (*pointers.texts[i]);
  if (pointers.import_data != NULL)
    *pointers.import_data = kit_import_data_copy (*pointers.import_data);
}

void
kit_command_free_contents (KitCommand *command)
{
  Pointers pointers = find_pointers (command);

  for (int i = 0; i < MAX_TEXTS && pointers.texts[i] != NULL; i++)
    g_free ((char *) *pointers.texts[i]);
  if (pointers.import_data != NULL)
    kit_import_data_free ((KitImportData *) *pointers.import_data);
}
