/* What the colouring demo costs to draw at 1920×1080, above all while its globe turns. */
#include <math.h>

#include "bench/bench.h"
#include "demos/catalogue/list.h"
#include "demos/frame/stage-input.h"
#include "demos/frame/stage-playback.h"
#include "demos/frame/stage.h"

#define WIDTH_PX 1920
#define HEIGHT_PX 1080
#define ROUNDS 200

typedef struct {
  KitStage *stage;
  cairo_surface_t *surface;
  KitPoint hand;
} Screen;

static void
draw_frame (gpointer data)
{
  Screen *screen = data;
  cairo_t *cr = cairo_create (screen->surface);

  screen->hand = (KitPoint){ screen->hand.x + 9, screen->hand.y + 2 };
  kit_stage_input (screen->stage, (KitInput){ .kind = KIT_INPUT_DRAG, .at = screen->hand });
  kit_stage_advance (screen->stage, 1 / 60.0);
  kit_stage_draw (screen->stage, cr);
  cairo_destroy (cr);
}

static double
cost_of (const KitDemo *demo, const KitLevel *level, int rounds)
{
  g_autoptr (KitStage) stage = kit_stage_new_solving (demo, level, level->seed, NULL, NULL);
  Screen screen = { .stage = stage,
                    .surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH_PX, HEIGHT_PX),
                    .hand = { WIDTH_PX / 3.0, HEIGHT_PX / 3.0 } };

  kit_stage_set_size (stage, WIDTH_PX, HEIGHT_PX);
  kit_stage_pose (stage, 1);
  kit_stage_input (stage, (KitInput){ .kind = KIT_INPUT_PRESS, .at = screen.hand });
  double cost = kit_bench_ratio (draw_frame, &screen, kit_bench_reference_frame, NULL, rounds);
  cairo_surface_destroy (screen.surface);
  return cost;
}

int
main (void)
{
  const KitDemo *demo = kit_demo_find ("colouring", NULL);
  double costliest = 0;

  kit_bench_report_at_most ("Colouring: the globe, dragged round",
                            cost_of (demo, kit_demo_find_level (demo, "globe", NULL), ROUNDS),
                            "reference frames", 0.5);
  for (const KitLevel *level = demo->levels; !level->sandbox; level++)
    costliest = fmax (costliest, cost_of (demo, level, ROUNDS / 20));
  kit_bench_report_at_most ("Colouring: the dearest level, fully coloured", costliest, "reference frames",
                            0.5);
  return 0;
}
