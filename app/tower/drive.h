/* One run of a design, with its luck drawn from a seed. Times count from the first crossing of the line. */
#pragma once

#include "tower/model.h"

typedef struct {
  gint64 off_ms, back_ms; /* When the ball falls, and when it is back on. The car stands still in between. */
  double laps;            /* How far it had gone: 1.25 is a quarter of the way round the second lap. */
} KitTowerDrop;

typedef struct {
  int laps;
  gint64 *crossings_ms; /* LAPS + 1 of them: the first is 0, and the last is the run's time. */
  int n_drops;
  KitTowerDrop *drops;
} KitTowerDrive;

typedef struct {
  double laps; /* How far the car has gone. */
  gboolean ball_on;
} KitTowerPlace;

/* The driving in each lap varies by up to 4 %, but is never quicker than MIN_LAP_MS. Corner k of n, from 0,
 * lies (k + ½) ÷ n of the way round. The caller frees the result. */
KitTowerDrive *kit_tower_drive_new (const KitTowerDesign *design, int laps, int min_lap_ms, guint32 seed);
void kit_tower_drive_free (KitTowerDrive *drive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitTowerDrive, kit_tower_drive_free)

/* Before the start and after the finish, the car is at the line. */
KitTowerPlace kit_tower_drive_get_place (const KitTowerDrive *drive, gint64 time_ms);
