/* Saves or prints a score sheet or certificates. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_EXPORT_DIALOG (kit_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KitExportDialog, kit_export_dialog, KIT, EXPORT_DIALOG, AdwWindow)

void kit_export_dialog_show (KitHost *host);

/* For a race other than the open one. */
void kit_export_dialog_show_for (KitHost *host, const KitRace *race);

/* The same, with the table cards chosen. */
void kit_export_dialog_show_for_cards (KitHost *host);
