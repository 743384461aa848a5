/* Exact distributions and every level's busiest frame, in reference frames. */
#include <math.h>

#include "bench/bench.h"
#include "demos/list.h"
#include "demos/picture.h"
#include "demos/streaks/exact.h"

#define ROUNDS 41
#define FRAME_S (1 / 60.0)
/* A level's frames are taken in stretches of this many, with a reference frame after each.
 * The stretch with the highest median counts. */
#define STRETCH 15

typedef struct {
  KitLuck luck;
  int trials;
} Question;

static void
answer (gpointer data)
{
  const Question *question = data;

  g_array_unref (kit_streak_longest (&question->luck, question->trials, NULL));
}

static double
cost_of (Question question, int rounds)
{
  return kit_bench_ratio (answer, &question, kit_bench_reference_frame, NULL, rounds);
}

static double
time_frame_s (KitStage *stage, cairo_surface_t *surface, gboolean *moving)
{
  double start_s = kit_bench_cpu_s ();
  cairo_t *cr = cairo_create (surface);

  *moving = kit_stage_advance (stage, FRAME_S);
  kit_stage_draw (stage, cr);
  cairo_destroy (cr);
  return kit_bench_cpu_s () - start_s;
}

static KitStage *
new_stage (const KitDemo *demo, const KitLevel *level)
{
  if (!level->sandbox)
    return kit_stage_new_solving (demo, level, 0, NULL, NULL);
  KitStage *stage = kit_stage_new (demo, level, 1, NULL, NULL);
  g_autoptr (GArray) script =
      kit_entries_parse (demo->model, "set 5 1000; play 100; play 100; play 100; play 100", 1, NULL);
  kit_stage_set_script (stage, script);
  return stage;
}

/* Returns the cost of its slowest single frame after the first. */
static double
report_level (const KitDemo *demo, const KitLevel *level)
{
  g_autoptr (KitStage) stage = new_stage (demo, level);
  g_autoptr (GArray) references_s = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *what = g_strdup_printf ("Streaks, %s: busiest 1920×1080 frames", level->title);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  double busiest_s = 0, slowest_s = 0, frames_s[STRETCH];
  gboolean moving;

  kit_stage_set_size (stage, 1920, 1080);
  time_frame_s (stage, surface, &moving);
  while (moving) {
    for (int i = 0; i < STRETCH; i++)
      frames_s[i] = time_frame_s (stage, surface, &moving);
    busiest_s = fmax (busiest_s, kit_bench_quantile (frames_s, STRETCH, 0.5));
    slowest_s = fmax (slowest_s, kit_bench_quantile (frames_s, STRETCH, 1));

    double start_s = kit_bench_cpu_s ();
    kit_bench_reference_frame (NULL);
    g_array_append_vals (references_s, &(double){ kit_bench_cpu_s () - start_s }, 1);
  }
  double reference_s = kit_bench_quantile ((double *) references_s->data, references_s->len, 0.5);
  kit_bench_report_at_most (what, busiest_s / reference_s, "reference frames", 0.3);
  cairo_surface_destroy (surface);
  return slowest_s / reference_s;
}

int
main (void)
{
  const KitDemo *demo = kit_demo_find ("streaks", NULL);
  double slowest = 0;

  kit_bench_report_at_most ("Exact streaks, 1,000 rolls of a die for a six",
                            cost_of ((Question){ { KIT_LUCK_DICE, 1 / 6.0 }, 1000 }, ROUNDS),
                            "reference frames", 0.05);
  kit_bench_report_at_most ("Exact streaks, 1,000 trials at 1 in 100",
                            cost_of ((Question){ { KIT_LUCK_DICE, 0.01 }, 1000 }, ROUNDS), "reference frames",
                            0.05);
  double worst_deck = 0;
  for (int wins = 1; wins < 36; wins++) {
    double cost = cost_of ((Question){ { KIT_LUCK_DECK, .size = 36, .wins = wins }, 1000 }, ROUNDS / 8);

    worst_deck = MAX (worst_deck, cost);
  }
  kit_bench_report_at_most ("Exact streaks, 1,000 cards from the slowest deck of 36", worst_deck,
                            "reference frames", 0.2);
  kit_bench_report ("Exact streaks, 10,000 trials on a very faint pity timer (off the UI thread)",
                    cost_of ((Question){ { KIT_LUCK_PITY, 0.0001, 1e-8 }, 10000 }, 1), "reference frames");
  for (int i = 0; i < demo->n_levels; i++)
    slowest = fmax (slowest, report_level (demo, &demo->levels[i]));
  kit_bench_report ("Streaks: the slowest single frame, in which a reveal is worked out and cached", slowest,
                    "reference frames");
  return 0;
}
