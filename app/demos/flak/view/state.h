/* What Flak's view remembers from one frame to the next. Every part of the view is given it. */
#pragma once

#include "demos/flak/model/game.h"
#include "demos/flak/view/camera.h"
#include "demos/frame/stage.h"

#define KIT_STAR_KINDS 6
/* Sprites that point some way are cached for this many directions. */
#define KIT_DIRECTIONS 48
#define KIT_BURST_FRAMES 30
#define KIT_RING_FRAMES 24
#define KIT_DANGER_GRADES 5
/* Each of the computer's guesses takes this long to appear. */
#define KIT_GUESS_S 0.8
/* Between a panel and the edge of the stage. */
#define KIT_FLAK_MARGIN 14.0
#define KIT_FLAK_PANEL_CORNER 12
/* A velocity's arrow shows how far it goes in this long. */
#define KIT_ARROW_S 1.0
#define KIT_ARROW_WIDTH 2.2

/* This holds nothing but caches, so that they can be cleared as an array. */
typedef struct {
  KitCache backdrop, charts, grid;
  KitCache stars[KIT_STAR_KINDS];
  KitCache bodies[KIT_LEVEL_BODIES], shadows[KIT_LEVEL_BODIES];
  KitCache shells[KIT_N_SHELL_KINDS][KIT_DIRECTIONS];
  KitCache rings[KIT_N_SHELL_KINDS][KIT_RING_FRAMES];
  KitCache bursts[2][KIT_BURST_FRAMES]; /* For a miss, and for a hit. */
  KitCache field[KIT_DIRECTIONS], danger[KIT_DANGER_GRADES];
  KitCache halos[KIT_N_HUES], dots[KIT_N_HUES];
} KitFlakCaches;

typedef struct {
  KitStage *stage;
  const KitFlak *game;
  guint layers; /* A bit for each KitLayer that is on. */

  KitCamera camera;
  double following; /* From 0, when the whole level is in view, to 1, when the camera follows the ship. */
  KitVec pan;
  double zoom;
  double shake_s; /* For how much longer the picture shakes after a hit. */
  double nose;    /* The angle at which the pilot's ship is drawn. It turns smoothly towards the thrust. */
  double guesses_age_s; /* Since the computer was asked to aim. */

  /* kit_flak_update_projection sets these. */
  KitVec centre;
  double scale;  /* Stage units to a kilometre. */
  double lead_s; /* The time since the last tick. */

  KitVec sight; /* Where the live gun of a wave or a duel is pointing. */
  gboolean pressing;
  KitPoint pointer;
  gboolean tape_moved; /* Until it is moved, the tape joins the first two craft. */
  KitVec tape[2];
  int salvo_size;
  int hits_heard, creak_tick;
  GArray *labels; /* Of KitRect: those drawn so far in this frame, which later ones keep clear of. */
  KitFlakCaches caches;
} KitFlakView;

static inline gboolean
kit_flak_shows (const KitFlakView *view, KitLayer layer)
{
  return (view->layers & ~view->game->setup.hidden_layers) >> layer & 1;
}

/* For large text: how many times their usual size the labels are, and the panels that hold them. */
static inline double
kit_flak_label_zoom (const KitFlakView *view)
{
  const double typical_text_size = 16;

  return 1 + view->stage->palette->text_growth / typical_text_size;
}

static inline double
kit_flak_label_size (const KitFlakView *view)
{
  const double usual_size = 13;

  return usual_size * kit_flak_label_zoom (view);
}

/* Sets ENDS to the ends of the measuring tape. */
static inline void
kit_flak_tape_ends (const KitFlakView *view, KitVec ends[2])
{
  for (int i = 0; i < 2; i++)
    ends[i] = view->tape_moved ? view->tape[i] : view->game->craft[i].motion.place;
}
