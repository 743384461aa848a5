/* A card for each team's table, which folds to stand up and gives each pupil a job. */
#pragma once

#include "export/document.h"

/* A KitPaperFunc whose data is a KitDocument. */
void kit_print_table_cards (KitPaper *paper, gconstpointer document);
