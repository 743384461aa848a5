/* Keeps strokes in a stage's units, from its middle, so that they stay on the picture when that changes size.
 * It emits "changed" when a stroke begins. */
#include "ui/demos/pen.h"

#include <math.h>

#define LINE_WIDTH 5
#define EDGE_WIDTH 9
#define KEY_STEP 14
#define CIRCLE_POINTS 40
#define CIRCLE_GAP 10

typedef struct {
  KitPoint at;
  gboolean starts_stroke;
} PenPoint;

struct _KitPen {
  GtkDrawingArea parent_instance;
  GArray *points; /* Of PenPoint. */
  KitPoint nib;
  gboolean shows_nib, is_key_stroke;
};

G_DEFINE_FINAL_TYPE (KitPen, kit_pen, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static KitPoint
middle_of (KitPen *self)
{
  return (KitPoint){ gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                     gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };
}

static double
scale_of (KitPen *self)
{
  return 2 * MIN (middle_of (self).x / KIT_STAGE_WIDTH, middle_of (self).y / KIT_STAGE_HEIGHT);
}

static void
add_point (KitPen *self, KitPoint at, gboolean starts_stroke)
{
  PenPoint point = { .at = at, .starts_stroke = starts_stroke };

  g_array_append_val (self->points, point);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (starts_stroke)
    g_signal_emit (self, changed_signal, 0);
}

/* A bright line with a dark edge shows on any picture. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  static const KitColour edge = KIT_RGB (0x14141c), ink = KIT_RGB (0xff6ec7);
  KitPen *self = KIT_PEN (area);

  cairo_translate (cr, middle_of (self).x, middle_of (self).y);
  cairo_scale (cr, scale_of (self), scale_of (self));
  for (guint i = 0; i < self->points->len; i++) {
    const PenPoint *point = &g_array_index (self->points, PenPoint, i);

    if (point->starts_stroke)
      cairo_move_to (cr, point->at.x, point->at.y);
    cairo_line_to (cr, point->at.x, point->at.y);
  }
  if (self->shows_nib)
    kit_path_circle (cr, self->nib, EDGE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, EDGE_WIDTH);
  kit_set_colour (cr, edge);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, LINE_WIDTH);
  kit_set_colour (cr, ink);
  cairo_stroke (cr);
}

static void
add_pointer_point (KitPen *self, GtkGesture *gesture, gboolean starts_stroke)
{
  KitPoint at = { 0 }, middle = middle_of (self);

  self->shows_nib = self->is_key_stroke = FALSE;
  if (gtk_gesture_get_bounding_box_center (gesture, &at.x, &at.y))
    add_point (self, (KitPoint){ (at.x - middle.x) / scale_of (self), (at.y - middle.y) / scale_of (self) },
               starts_stroke);
}

static void
on_drag_begin (KitPen *self, double x, double y, GtkGesture *gesture)
{
  add_pointer_point (self, gesture, TRUE);
}

static void
on_drag_update (KitPen *self, double right, double down, GtkGesture *gesture)
{
  add_pointer_point (self, gesture, FALSE);
}

void
kit_pen_set_in_use (KitPen *self, gboolean in_use)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), in_use);
  self->shows_nib = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kit_pen_circle (KitPen *self, const KitStage *stage, KitRect box)
{
  KitPoint centre = kit_rect_centre (box);

  for (int i = 0; i <= CIRCLE_POINTS; i++) {
    double angle = 2 * G_PI * i / CIRCLE_POINTS;

    add_point (self,
               (KitPoint){ centre.x - stage->width / 2 + (box.width / 2 + CIRCLE_GAP) * cos (angle),
                           centre.y - stage->height / 2 + (box.height / 2 + CIRCLE_GAP) * sin (angle) },
               i == 0);
  }
}

gboolean
kit_pen_use_key (KitPen *self, guint key, gboolean shift)
{
  KitPoint way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                   (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  KitPoint reach = { middle_of (self).x / scale_of (self), middle_of (self).y / scale_of (self) };

  if (!gtk_widget_get_can_target (GTK_WIDGET (self)) || (way.x == 0 && way.y == 0))
    return FALSE;
  if (shift && !self->is_key_stroke)
    add_point (self, self->nib, TRUE);
  self->nib = (KitPoint){ CLAMP (self->nib.x + KEY_STEP * way.x, -reach.x, reach.x),
                          CLAMP (self->nib.y + KEY_STEP * way.y, -reach.y, reach.y) };
  if (shift)
    add_point (self, self->nib, FALSE);
  self->is_key_stroke = shift;
  self->shows_nib = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

gboolean
kit_pen_undo (KitPen *self)
{
  guint length = self->points->len;

  if (length == 0)
    return FALSE;
  while (!g_array_index (self->points, PenPoint, length - 1).starts_stroke)
    length--;
  g_array_set_size (self->points, length - 1);
  self->is_key_stroke = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

void
kit_pen_wipe (KitPen *self)
{
  while (kit_pen_undo (self))
    continue;
}

gboolean
kit_pen_has_drawn (KitPen *self)
{
  return self->points->len > 0;
}

static void
kit_pen_finalize (GObject *object)
{
  g_array_unref (KIT_PEN (object)->points);
  G_OBJECT_CLASS (kit_pen_parent_class)->finalize (object);
}

static void
kit_pen_class_init (KitPenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kit_pen_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
  changed_signal =
      g_signal_new ("changed", KIT_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kit_pen_init (KitPen *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->points = g_array_new (FALSE, FALSE, sizeof (PenPoint));
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
