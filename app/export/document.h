/* Which document is wanted, of which race. */
#pragma once

#include "draw/paper.h"
#include "race/scoring/race.h"

typedef enum {
  KIT_DOCUMENT_RESULTS,
  KIT_DOCUMENT_PUPIL_CERTIFICATES, /* A team with no pupils listed gets one of its own. */
  KIT_DOCUMENT_TEAM_CERTIFICATES,
  KIT_DOCUMENT_BLANK_SHEET,
  KIT_DOCUMENT_MARK_BOOK,
  KIT_DOCUMENT_TABLE_CARDS,
} KitDocumentKind;

typedef enum {
  KIT_PAPER_AS_RUNNING, /* The language that Towerkit is running in. */
  KIT_PAPER_ENGLISH,
  KIT_PAPER_WELSH,
  KIT_PAPER_BOTH,
} KitPaperLanguage;

/* What the leader adds to certificates. Any text may be NULL or empty. */
typedef struct {
  const char *school;
  const char *leader;
  const char *wording, *welsh_wording; /* What it is awarded for, in place of the usual words. */
  cairo_surface_t *logo;               /* An image, or NULL. */
  KitPaperLanguage language;
} KitCertificateStyle;

/* It borrows all that it points at. */
typedef struct {
  const KitRace *race;
  KitDocumentKind kind;
  gboolean team_names_only;
  KitCertificateStyle certificates;
} KitDocument;

/* The day on which the workshop was made, such as "25 March 2027". LANGUAGE is as for kit_paper_word. The
 * caller frees it. */
char *kit_race_format_date (const KitRace *race, const char *language);
