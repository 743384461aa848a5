/* A race as tables. The caller frees each. */
#pragma once

#include "export/table.h"
#include "race/scoring/race.h"

typedef enum {
  /* With the pupils' names. */
  KIT_TABLE_NAMES = 1 << 0,
  /* For paper and screens: a run's laps share a column, the standings have none, and a name is not split. */
  KIT_TABLE_COMPACT = 1 << 1,
  /* With void and unfinished runs too, so that the rows match the race's runs. */
  KIT_TABLE_EVERY_RUN = 1 << 2,
} KitTableOptions;

KitTable *kit_standings_table (const KitRace *race, KitTableOptions options);

/* Every run that has ended and is not void, oldest first. */
KitTable *kit_runs_table (const KitRace *race, KitTableOptions options);

/* A row for each pupil, for the mark book. */
KitTable *kit_pupils_table (const KitRace *race, KitTableOptions options);

/* The scored tower runs, team by team: team, height, and time with any penalty. */
KitTable *kit_chart_data_table (const KitRace *race);

/* A form to fill in by hand. */
KitTable *kit_blank_table (const KitRace *race);
