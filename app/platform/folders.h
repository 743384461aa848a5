/* Where Towerkit's data lies, found from where the program is, so that an installation can be moved. */
#pragma once

#include <glib.h>

/* In KIT_FOLDER_FIRMWARE. */
#define KIT_FIRMWARE_IMAGE "towerkit-node.hex"

typedef enum {
  KIT_FOLDER_SOUNDS,
  KIT_FOLDER_LESSONS,
  KIT_FOLDER_MANUAL,
  KIT_FOLDER_FIRMWARE,
  KIT_FOLDER_MICROBIT, /* gate.py, car.py and bridge.py. */
  KIT_FOLDER_LOCALE,
  KIT_FOLDER_SCHEMAS, /* Shared with other programs, and with any overrides. */
  KIT_FOLDER_SPARE_SCHEMAS,
  KIT_FOLDER_MODULES
} KitFolder;

/* Returns the path of FILE in one of the shipped folders, or of the folder itself if FILE is NULL. */
char *kit_folder_path (KitFolder folder, const char *file);

/* Returns the path of NAME in the user's own Towerkit data folder, which it makes if need be. */
char *kit_user_data_path (const char *name);

/* Returns the path of NAME, which may be NULL, in the Towerkit folder of the user's documents. */
char *kit_documents_path (const char *name);
