/* A figure that is drawn from numbers: axes to plot on, a squared grid, a graph to colour, or a box to sketch
 * in. docs/lesson-format.md describes how one is written. */
#pragma once

#include "draw/draw.h"
#include "lessons/numbers/graph-text.h"
#include "lessons/numbers/scope.h"

typedef enum {
  KIT_DIAGRAM_POINT,
  KIT_DIAGRAM_LINE,
  KIT_DIAGRAM_DASHES,
  KIT_DIAGRAM_ARROW,
  KIT_DIAGRAM_BAR,
  KIT_DIAGRAM_BLOCK,
  KIT_DIAGRAM_LABEL,
  KIT_DIAGRAM_COINS,
  KIT_DIAGRAM_GRAPH,
  KIT_DIAGRAM_COLOURING
} KitDiagramMarkKind;

typedef struct {
  KitDiagramMarkKind kind;
  int layer; /* How many clicks come before it. */
  KitColour colour;
  KitPoint at;
  KitPoint to; /* The other end of a line, or the opposite corner of a block. */
  double size; /* A bar's width, or a graph's radius. */
  char *label; /* Or NULL. */
  KitLetteredGraph *graph;
} KitDiagramMark;

typedef struct {
  double min, max, step; /* The step is 0 if there is no such axis. */
  char *title;
} KitDiagramAxis;

typedef struct {
  double width_cm, height_cm; /* On paper. Without axes, places are in centimetres from the bottom left. */
  KitDiagramAxis across, up;
  gboolean framed;
  double square_cm; /* The side of its squares, or 0. */
  int n_clicks;
  GArray *marks; /* Of KitDiagramMark. */
} KitDiagram;

/* Reads the diagram that is headed [NAME] in TEXT. On failure, LINE says where, or is 0 if there is no such
 * diagram. */
KitDiagram *kit_diagram_read (KitScope *scope, const char *text, const char *name, int *line, GError **error);

/* An empty one, which is HEIGHT_CM high and as wide as a page. */
KitDiagram *kit_diagram_new (double height_cm);
void kit_diagram_free (KitDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitDiagram, kit_diagram_free)

#define KIT_DIAGRAM_MAX_CM 22
