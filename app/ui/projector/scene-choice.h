/* Which scene the projector shows, and how far the leader has clicked through it. It emits "changed" (). */
#pragma once

#include "ui/shell/host.h"

/* The arrow keys go round these in order. They pass over the teams, since that scene has pupils' names. */
typedef enum {
  KIT_SCENE_AUTO,
  KIT_SCENE_RULES,
  KIT_SCENE_CLOCK,
  KIT_SCENE_RUN,
  KIT_SCENE_BOARD,
  KIT_SCENE_DAY,
  KIT_SCENE_CHART,
  KIT_SCENE_REVEAL,
  KIT_SCENE_PODIUM,
  KIT_SCENE_TEAMS,
  KIT_N_SCENES
} KitSceneId;

#define KIT_TYPE_SCENE_CHOICE (kit_scene_choice_get_type ())
G_DECLARE_FINAL_TYPE (KitSceneChoice, kit_scene_choice, KIT, SCENE_CHOICE, GObject)

/* Makes HOST's choice, and adds the actions that change it. All that choose a scene also activate
 * "projector". */
void kit_scene_actions_add (KitHost *host);
KitSceneChoice *kit_scene_choice_of (KitHost *host);

/* The scene to show now, which is never KIT_SCENE_AUTO. */
KitSceneId kit_scene_choice_get_scene (KitSceneChoice *self);

/* A result gives way to the next scene after a while. Call this now and then while one is on show. */
void kit_scene_choice_follow_time (KitSceneChoice *self);

/* Translated, for a screen reader. */
const char *kit_scene_title (KitSceneId scene);

/* From 0. */
int kit_scene_choice_get_step (KitSceneChoice *self);

/* 0 if the clicker does not work the scene. */
int kit_scene_choice_count_steps (KitSceneChoice *self);

/* The id of the team that the leader has picked out in the debrief, or 0. */
gint64 kit_scene_choice_get_picked_team (KitSceneChoice *self);

/* The day's table, which is not NULL while that is the scene. */
const KitRace *kit_scene_choice_get_day (KitSceneChoice *self);
