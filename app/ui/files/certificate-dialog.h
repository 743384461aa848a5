/* What the leader adds to certificates, beside a picture of how one will look. */
#pragma once

#include "ui/shell/host.h"

#define KIT_TYPE_CERTIFICATE_DIALOG (kit_certificate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KitCertificateDialog, kit_certificate_dialog, KIT, CERTIFICATE_DIALOG, AdwWindow)

/* The picture has RACE's title, date and activity, and gives none of its results away. */
void kit_certificate_dialog_show (KitHost *host, GtkWindow *parent, const KitRace *race);
