/* A lesson's figure: a picture from its folder, a diagram, a demo's level, or a scene of the projector. It
 * has a layer for each click, after layer 0. On a worksheet, the later layers are the answer. */
#pragma once

#include "demos/frame/demo.h"
#include "lessons/figures/diagram.h"
#include "lessons/figures/picture-file.h"

#define KIT_LAST_LAYER G_MAXINT
#define KIT_DIAGRAMS_FILE "diagrams.txt"

typedef enum {
  KIT_FIGURE_PICTURE,
  KIT_FIGURE_DIAGRAM,
  KIT_FIGURE_LEVEL,
  KIT_FIGURE_DEBRIEF
} KitFigureKind;

/* What a lesson's figures are made from. It must outlive them. */
typedef struct {
  char *folder;
  KitScope *scope;
  KitRace *race; /* The class's results, or else an example. The manual has neither this nor a scope. */
  gboolean race_is_example;
} KitFigureSources;

typedef struct {
  KitFigureKind kind;
  double aspect; /* Width over height. */
  int n_clicks;

  /* Only those that suit its kind are set. */
  KitPictureFile *picture;
  KitDiagram *diagram;
  const KitDemo *demo;
  const KitLevel *level;
  char *moves;            /* Those that set the level up, as in a move log; or NULL. */
  gboolean is_for_screen; /* A level may then have a dark ground, which would waste ink on a worksheet. */
  const KitFigureSources *sources;
} KitIllustration;

/* ADDRESS is "demo:flak/3", "diagram:NAME", "box:5", "grid:5", "scene:debrief", or the name of an SVG or PNG
 * file. LABELS are its words, in the lesson's language. Returns NULL, with an error, if it cannot be read. */
KitIllustration *kit_illustration_open (const KitFigureSources *sources, const char *address,
                                        const char *const *labels, GError **error);

/* Takes PICTURE. Returns NULL if that is. */
KitIllustration *kit_illustration_of_picture (KitPictureFile *picture);
void kit_illustration_free (KitIllustration *illustration);

/* The largest part of BOX, in its middle, that has the figure's shape. */
KitRect kit_illustration_fit (const KitIllustration *illustration, KitRect box);

/* Draws the layers from FIRST to LAST there. A level is drawn as it starts. Each layer of the debrief covers
 * the one before. */
void kit_illustration_draw (const KitIllustration *illustration, cairo_t *cr, KitRect box, int first,
                            int last);

/* Returns the level that an ADDRESS such as "demo:flak/3" names, and sets DEMO. The address must begin with
 * "demo:". Returns NULL, with an error, if there is no such level. */
const KitLevel *kit_find_linked_level (const char *address, const KitDemo **demo, GError **error);

/* Reads NAME, a text file in a lesson's FOLDER. The caller frees it. */
char *kit_read_lesson_text (const char *folder, const char *name, GError **error);
