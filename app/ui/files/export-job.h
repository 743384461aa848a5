/* Exports and prints with the leader's certificate details, and remembers the folder. */
#pragma once

#include "export/document.h"
#include "ui/shell/host.h"

/* Where the copy of the school's logo is kept, whether or not there is one. The caller frees it. */
char *kit_logo_path (void);

/* The details in the preferences. The caller clears them. */
KitCertificateStyle kit_certificate_style_load (void);
void kit_certificate_style_clear (KitCertificateStyle *style);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitCertificateStyle, kit_certificate_style_clear)

/* The folder that was last exported to, if it is still there, or else Towerkit's own. The caller frees it. */
char *kit_export_folder (void);
void kit_remember_export_folder (const char *folder);

/* These add the details to DOCUMENT. They return at once, and the window says how it went. */
void kit_export_to_file (KitHost *host, const KitDocument *document, const char *path);
void kit_export_everything_of (KitHost *host, const KitDocument *document);
void kit_export_to_printer (KitHost *host, const KitDocument *document);

/* Asks about any held runs, and then exports everything of the open workshop. */
void kit_export_everything_now (KitHost *host);
