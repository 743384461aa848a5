/* What each level's recording costs to draw. Any arguments are the ids of the demos to measure. */
#include "bench/bench.h"
#include "bench/play/frames.h"
#include "demos/catalogue/list.h"
#include "demos/frame/stage-playback.h"

#define TARGET_FRAMES 0.5

static void
measure (const KitDemo *demo)
{
  g_autofree char *slowest_name = g_strdup_printf ("%s: the slowest single frame", demo->title);
  double slowest = 0;

  for (const KitLevel *level = demo->levels; level < demo->levels + demo->n_levels; level++) {
    g_autoptr (KitStage) stage =
        level->sandbox ? NULL : kit_stage_new_solving (demo, level, level->seed, NULL, NULL);
    g_autofree char *what = g_strdup_printf ("%s, %s: busiest 1920×1080 frames", demo->title, level->title);

    if (stage == NULL)
      continue;

    KitFrameCosts costs = kit_bench_play (stage);
    kit_bench_report_at_most (what, costs.busiest, "reference frames", TARGET_FRAMES);
    slowest = MAX (slowest, costs.slowest);
  }
  kit_bench_report (slowest_name, slowest, "reference frames");
}

int
main (int argc, char **argv)
{
  const KitDemo *demo;

  for (int i = 0; (demo = kit_demo_at (i)) != NULL; i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, demo->id))
      measure (demo);
  return 0;
}
