/* Makes up a run's lap times and drops, at random. */
#include "tower/drive.h"

#define LAP_VARIATION 0.04

/* Returns a number from 0 up to 1, by SplitMix64. GRand will not do, since an environment variable changes
 * its sequence. */
static double
random_unit (guint64 *state)
{
  guint64 bits = *state += 0x9E3779B97F4A7C15U;

  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return (double) ((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

KitTowerDrive *
kit_tower_drive_new (const KitTowerDesign *design, int laps, int min_lap_ms, guint32 seed)
{
  KitTowerForecast forecast = kit_tower_forecast (design);
  gint64 drop_ms = (gint64) (forecast.drop_cost_s * 1000);
  KitTowerDrive *drive = g_new0 (KitTowerDrive, 1);
  int n_corners = kit_tower_corners_per_lap (design);
  guint64 random_state = seed;

  drive->laps = laps;
  drive->crossings_ms = g_new0 (gint64, laps + 1);
  drive->drops = g_new0 (KitTowerDrop, (gsize) laps * n_corners);
  for (int lap = 0; lap < laps; lap++) {
    double variation = 2 * random_unit (&random_state) - 1;
    /* The lower limit varies too, or else a car that is held to it would have laps that are all alike. */
    gint64 driving_ms = (gint64) MAX (forecast.clean_lap_s * 1000 * (1 + LAP_VARIATION * variation),
                                      min_lap_ms * (1 + LAP_VARIATION * (variation + 1)));
    gint64 stopped_ms = 0;

    for (int corner = 0; corner < n_corners; corner++) {
      double fraction = (corner + 0.5) / n_corners;
      gint64 at_ms = drive->crossings_ms[lap] + stopped_ms + (gint64) (fraction * driving_ms);

      if (random_unit (&random_state) < forecast.drop_chance) {
        drive->drops[drive->n_drops++] =
            (KitTowerDrop){ .off_ms = at_ms, .back_ms = at_ms + drop_ms, .laps = lap + fraction };
        stopped_ms += drop_ms;
      }
    }
    drive->crossings_ms[lap + 1] = drive->crossings_ms[lap] + driving_ms + stopped_ms;
  }
  return drive;
}

void
kit_tower_drive_free (KitTowerDrive *drive)
{
  g_free (drive->crossings_ms);
  g_free (drive->drops);
  g_free (drive);
}

KitTowerPlace
kit_tower_drive_get_place (const KitTowerDrive *drive, gint64 time_ms)
{
  gint64 stopped_so_far_ms = 0;
  gint64 stopped_ms = 0;
  int lap = 0;

  time_ms = MAX (time_ms, 0);
  while (lap < drive->laps && time_ms >= drive->crossings_ms[lap + 1])
    lap++;
  if (lap == drive->laps)
    return (KitTowerPlace){ .laps = lap, .ball_on = TRUE };

  for (const KitTowerDrop *drop = drive->drops; drop < drive->drops + drive->n_drops; drop++) {
    if ((int) drop->laps != lap)
      continue;
    if (time_ms >= drop->off_ms && time_ms < drop->back_ms)
      return (KitTowerPlace){ .laps = drop->laps, .ball_on = FALSE };
    stopped_ms += drop->back_ms - drop->off_ms;
    if (time_ms >= drop->back_ms)
      stopped_so_far_ms += drop->back_ms - drop->off_ms;
  }

  double driven_ms = time_ms - drive->crossings_ms[lap] - stopped_so_far_ms;
  double driving_ms = drive->crossings_ms[lap + 1] - drive->crossings_ms[lap] - stopped_ms;
  return (KitTowerPlace){ .laps = lap + driven_ms / driving_ms, .ball_on = TRUE };
}
