/* Draws shells, their fuse rings and their bursts, all as stamped sprites. */
#include "demos/flak/view/draw-shells.h"

#include "demos/flak/view/marks.h"
#include "demos/flak/view/projection.h"

#define TAIL_LENGTH 26.0
#define FLASH_RADII 1.7
/* Past this, a burst's sprite would take too much memory, and only its ring grows. */
#define MAX_BURST_RADIUS 70.0
#define MIN_BURST_RADIUS 6
#define BURST_SEED 5
#define PUFFS 7
/* Points that are each this angle round from the last spread evenly, as a sunflower's seeds do. */
#define GOLDEN_ANGLE 2.4
/* With more shells than this in flight, their rings fade so as not to hide everything else. */
#define MAX_BRIGHT_RINGS 24.0
#define MIN_RING_OPACITY 0.15

static const KitPoint origin = { 0 };
static const KitColour white = KIT_RGB (0xffffff);
static const KitColour gold = KIT_RGB (0xffcf5a);
static const KitColour flame = KIT_RGB (0xff7a2e);
static const KitColour smoke = KIT_RGB (0x8a8fa8);

KitHue
kit_flak_shell_hue (KitShellKind kind)
{
  static const KitHue hues[] = {
    [KIT_SHELL_OWN] = KIT_SKY,
    [KIT_SHELL_SOLVED] = KIT_GREEN,
    [KIT_SHELL_ENEMY] = KIT_VERMILION,
  };
  return hues[kind];
}

/* The sprite is centred half-way along the tail, to keep it small. */
static void
draw_shell (cairo_t *cr, gconstpointer data)
{
  const double tail_half_width = 2.6;
  const double marker_radius = 3.6;
  const double core_radius = 1.7;
  const KitFlakSprite *shell = data;
  KitHue hue = kit_flak_shell_hue ((KitShellKind) shell->index);
  KitColour colour = shell->palette->hues[hue];
  KitPoint head = { TAIL_LENGTH / 3, 0 };
  cairo_pattern_t *tail = cairo_pattern_create_linear (head.x, 0, head.x - TAIL_LENGTH, 0);

  cairo_rotate (cr, -shell->angle);
  kit_gradient_add (tail, 0, colour);
  kit_gradient_add (tail, 1, kit_colour_fade (colour, 0));
  cairo_move_to (cr, head.x, -tail_half_width);
  cairo_line_to (cr, head.x - TAIL_LENGTH, 0);
  cairo_line_to (cr, head.x, tail_half_width);
  cairo_set_source (cr, tail);
  cairo_fill (cr);
  cairo_pattern_destroy (tail);
  kit_draw_glow (cr, head, TAIL_LENGTH / 3, colour);
  kit_draw_marker (cr, shell->palette, (int) hue, head, marker_radius);
  kit_draw_disc (cr, head, core_radius, white);
}

void
kit_flak_draw_shells (KitFlakView *view, cairo_t *cr)
{
  for (const KitShell *shell = view->game->shells; shell < view->game->shells + view->game->n_shells;
       shell++) {
    int direction = kit_flak_direction (shell->motion.velocity);
    double angle = kit_flak_direction_angle (direction);
    KitPoint at = kit_flak_point (view, kit_flak_place_now (view, shell->motion) -
                                            kit_vec_polar (TAIL_LENGTH / 3 / view->scale, angle));

    kit_flak_stamp (view, cr, &view->caches.shells[shell->kind][direction], at, TAIL_LENGTH * 2 / 3, 1,
                    draw_shell, (KitFlakSprite){ .angle = angle, .index = (int) shell->kind });
  }
}

/* The blast's edge, with the fuse burning round it. */
static void
draw_fuse_ring (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *ring = data;
  KitColour colour = ring->palette->hues[kit_flak_shell_hue ((KitShellKind) ring->index)];
  double burnt = (ring->frame + 1.0) / KIT_RING_FRAMES;

  kit_draw_disc (cr, origin, ring->size, kit_colour_fade (colour, 0.05 + 0.17 * burnt));
  kit_draw_ring (cr, origin, ring->size, 1, kit_colour_fade (colour, 0.6));
  cairo_arc (cr, 0, 0, ring->size, -G_PI / 2, KIT_TURN * burnt - G_PI / 2);
  cairo_set_line_width (cr, 2.4);
  kit_set_colour (cr, colour);
  cairo_stroke (cr);
}

void
kit_flak_draw_fuse_rings (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  double radius = game->blast * view->scale;
  double opacity = CLAMP (MAX_BRIGHT_RINGS / MAX (1, game->n_shells), MIN_RING_OPACITY, 1);

  for (const KitShell *shell = game->shells; shell < game->shells + game->n_shells; shell++) {
    int frame = (shell->fuse_ticks - shell->ticks_left) * KIT_RING_FRAMES / (shell->fuse_ticks + 1);
    /* A pilot needs to see where the shell will burst. A gunner needs to see what it would reach now. */
    KitPoint at = kit_flak_point (view, kit_flak_is_pilot (game) || kit_flak_has_live_gun (game)
                                            ? shell->aimed_at
                                            : kit_flak_place_now (view, shell->motion));

    if (radius > MAX_BURST_RADIUS)
      kit_draw_ring (cr, at, radius, 1,
                     kit_colour_fade (view->stage->palette->hues[kit_flak_shell_hue (shell->kind)], opacity));
    else
      kit_flak_stamp (view, cr, &view->caches.rings[shell->kind][frame], at, radius + 2, opacity,
                      draw_fuse_ring,
                      (KitFlakSprite){ .size = radius, .index = (int) shell->kind, .frame = frame });
  }
}

/* How a burst looks if it missed, and if it hit. */
typedef struct {
  double cooling_rate; /* How quickly its flame turns to smoke. */
  int n_sparks;
  double spark_reach; /* In blast radii. */
} BurstLook;

static const BurstLook miss_look = { .cooling_rate = 2.4, .n_sparks = 14, .spark_reach = 1.25 };
static const BurstLook hit_look = { .cooling_rate = 1.3, .n_sparks = 34, .spark_reach = 1.62 };

/* AGE runs from 0 to 1, here and below. */
static void
draw_smoke (cairo_t *cr, KitRandom *random, const BurstLook *look, double radius, double age)
{
  double spread = kit_ease_out (age);
  KitColour colour = kit_colour_mix (flame, smoke, MIN (1, age * look->cooling_rate));

  for (int i = 0; i < PUFFS; i++) {
    KitVec at = kit_vec_polar (radius * spread * kit_random_range (random, 0.25, 0.7), GOLDEN_ANGLE * i);

    kit_draw_glow (cr, (KitPoint){ at[0], at[1] }, radius * (0.5 + 0.45 * spread),
                   kit_colour_fade (colour, 0.75 * (1 - age)));
  }
}

static void
draw_sparks (cairo_t *cr, KitRandom *random, const BurstLook *look, double radius, double age)
{
  double spread = kit_ease_out (age);
  double life_left = 1 - age;
  double width = 0.6 + 1.2 * life_left;
  KitColour colour = kit_colour_fade (kit_colour_mix (gold, flame, age), MIN (1, 1.5 * life_left));

  for (int i = 0; i < look->n_sparks; i++) {
    KitVec end =
        kit_vec_polar (radius * spread * kit_random_range (random, 0.6, look->spark_reach), GOLDEN_ANGLE * i);
    KitVec start = end * (1 - 0.3 * life_left);

    kit_draw_line (cr, (KitPoint){ start[0], start[1] }, (KitPoint){ end[0], end[1] }, width, colour);
  }
}

/* The sprite's index says whether the burst hit. */
static void
draw_burst (cairo_t *cr, gconstpointer data)
{
  const KitFlakSprite *burst = data;
  const BurstLook *look = burst->index ? &hit_look : &miss_look;
  double age = (burst->frame + 0.5) / KIT_BURST_FRAMES;
  double life_left = 1 - age;
  double radius = burst->size;
  KitRandom random = kit_random_new (BURST_SEED);

  draw_smoke (cr, &random, look, radius, age);
  draw_sparks (cr, &random, look, radius, age);
  /* A ring races out to the edge of the blast in the first fifth of its life. */
  kit_draw_ring (cr, origin, radius * kit_ease_out (5 * age), 0.5 + 2.5 * life_left,
                 kit_colour_fade (burst->palette->dark ? gold : flame, life_left * life_left));
  /* The flash is gold with a white heart, and is gone before half-way. */
  kit_draw_glow (cr, origin, radius * FLASH_RADII, kit_colour_fade (gold, MAX (0, 1 - 2.5 * age)));
  kit_draw_glow (cr, origin, radius, kit_colour_fade (white, MAX (0, 1 - 3.5 * age)));
}

void
kit_flak_draw_bursts (KitFlakView *view, cairo_t *cr)
{
  const KitFlak *game = view->game;
  double radius = CLAMP (game->blast * view->scale, MIN_BURST_RADIUS, MAX_BURST_RADIUS);

  for (const KitBurst *burst = game->bursts; burst < game->bursts + MIN (game->n_bursts, KIT_MAX_BURSTS);
       burst++) {
    int frame = (game->tick - burst->tick) * KIT_BURST_FRAMES / KIT_BURST_TICKS;

    if (frame >= KIT_BURST_FRAMES)
      continue;
    /* Under reduced motion a burst is one still picture, from after its flash. */
    if (view->stage->reduced_motion)
      frame = KIT_BURST_FRAMES * 2 / 5;
    kit_flak_stamp (view, cr, &view->caches.bursts[burst->hit][frame], kit_flak_point (view, burst->place),
                    radius * FLASH_RADII, 1, draw_burst,
                    (KitFlakSprite){ .size = radius, .index = burst->hit, .frame = frame });
  }
}
