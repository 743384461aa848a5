/* A scene is how one of the games looks. Each is defined in a scene-*.c file, and only view.c calls them. */
#pragma once

#include "demos/streaks/view/state.h"

typedef struct {
  /* Optional. Works out the view's distributions, at the start and after each change. */
  void (*prepare) (KitStreaksView *view);
  /* Plays a move's sound, and returns for how many seconds the move is animated. */
  double (*react) (KitStreaksView *view, const KitMove *move);
  /* Adds the spots, starting with the one that the ghost hand should tap. It is not called once the game is
   * over. */
  void (*list_spots) (KitStreaksView *view);
  /* Draws what stands still. This is cached until the number of buttons or the optional key changes. */
  void (*draw_backdrop) (KitStreaksView *view, cairo_t *cr);
  guint64 (*backdrop_key) (KitStreaksView *view);
  void (*draw) (KitStreaksView *view, cairo_t *cr);
  /* These are as in a KitView, and the second is optional. */
  char *(*describe) (KitStreaksView *view);
  char *(*caption) (KitStreaksView *view);
  /* For a scene whose spots are on a chart: sets the view's chart. */
  void (*place_chart) (KitStreaksView *view);
} KitStreaksScene;

extern const KitStreaksScene kit_streaks_scene_toss, kit_streaks_scene_fake, kit_streaks_scene_spot,
    kit_streaks_scene_unlucky, kit_streaks_scene_due, kit_streaks_scene_kinds, kit_streaks_scene_forest,
    kit_streaks_scene_totals, kit_streaks_scene_mystery, kit_streaks_scene_sandbox, kit_streaks_scene_class;
