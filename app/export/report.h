/* The score sheet on paper, filled in or blank. */
#pragma once

#include "export/document.h"

/* Each is a KitPaperFunc whose data is a KitDocument. */
void kit_print_report (KitPaper *paper, gconstpointer document);
void kit_print_mark_book (KitPaper *paper, gconstpointer document);
void kit_print_blank_sheet (KitPaper *paper, gconstpointer document);
