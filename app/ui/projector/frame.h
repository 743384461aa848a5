/* What surrounds every scene: the title and the phase clock above, and the leader's prompt below. */
#pragma once

#include "ui/projector/scene.h"

/* Any of these may be NULL. */
typedef struct {
  char *call;          /* "Up next: Team 3" */
  const KitTeam *team; /* Whose marker goes before that. */
  char *height;        /* "38.5 cm", as far as it has been typed. */
  char *hint;          /* Which key does what, or else something that the leader must know. */
  gboolean is_notice;  /* It is the second of those. */
} KitPrompt;

void kit_prompt_clear (KitPrompt *prompt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KitPrompt, kit_prompt_clear)

/* Sets the scene's unit and box for a screen of that size, and paints its background. */
void kit_scene_begin (KitScene *scene, double width, double height);

/* Draws the frame, and takes its room out of the box. */
void kit_scene_draw_frame (KitScene *scene, const KitPrompt *prompt, gboolean with_clock);

/* PAGE counts from 0. If there is more than one, this takes its room from the bottom of BOX. */
void kit_scene_draw_page_number (KitScene *scene, KitRect *box, int page, int n_pages);
