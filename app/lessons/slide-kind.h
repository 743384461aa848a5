/* What a slide is for. Its heading says so, as in "### Which wins? {check}". */
#pragma once

#include <glib.h>

typedef enum {
  KIT_SLIDE_PLAIN,
  KIT_SLIDE_TITLE,
  KIT_SLIDE_AIM,
  KIT_SLIDE_WORDS,
  KIT_SLIDE_THINK,
  KIT_SLIDE_EXPLAIN,
  KIT_SLIDE_EXAMPLE,
  KIT_SLIDE_TRY,
  KIT_SLIDE_CHECK,
  KIT_SLIDE_VOTE,
  KIT_SLIDE_PLAY,
  KIT_SLIDE_TASK,
  KIT_SLIDE_SAFETY,
  KIT_SLIDE_RACE, /* The next click hands the screen to the race's projector. */
  KIT_SLIDE_SUMMARY,
  KIT_SLIDE_EXIT,
  KIT_N_SLIDE_KINDS
} KitSlideKind;

/* Returns FALSE if NAME is not the word for one. */
gboolean kit_slide_kind_find (const char *name, KitSlideKind *kind);

/* The translated words above the slide's title, or NULL. */
const char *kit_slide_kind_label (KitSlideKind kind);

/* Whether its list is on show from the start, as instructions should be. */
gboolean kit_slide_kind_shows_all (KitSlideKind kind);

/* Whether its tick boxes are the choices of a class vote. */
gboolean kit_slide_kind_is_question (KitSlideKind kind);
