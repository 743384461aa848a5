/* Draws the chart, and lets the "what if" point be moved. */
#include "ui/results/debrief-view.h"

#include <glib/gi18n.h>

#include "race/scoring/debrief.h"
#include "ui/results/what-if.h"
#include "ui/shell/watch.h"
#include "ui/shell/widgets.h"

#define TEXT_PX 15
#define MAX_TEXT_SCALE 1.5 /* With larger text than this there would be no room for the chart. */
#define MARGIN_PX 10
#define CORNER_RADIUS_PX 12

struct _KitDebriefView {
  AdwBin parent_instance;
  GtkWidget *canvas;
  GtkLabel *remarks;
  GtkLabel *hint;

  KitHost *host;
  KitWhatIfChart chart;
};

G_DEFINE_FINAL_TYPE (KitDebriefView, kit_debrief_view, ADW_TYPE_BIN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KitDebriefView *self = user_data;
  const KitPalette *palette = kit_style_palette ();
  KitRect whole = { .width = width, .height = height };
  double text_px = TEXT_PX * MIN (kit_text_scale (), MAX_TEXT_SCALE);

  kit_draw_rounded (cr, whole, CORNER_RADIUS_PX, palette->background);

  KitWhatIf point = kit_what_if_get_point (self->host);
  KitDebriefChart debrief = { .race = kit_host_get_race (self->host),
                              .palette = palette,
                              .bounds = kit_rect_inset (whole, MARGIN_PX),
                              .text_size = text_px,
                              .step = KIT_DEBRIEF_ALL_AT_ONCE,
                              .what_if = &point };
  kit_what_if_draw (&self->chart, cr, &debrief);
}

static void
show_what_if (KitDebriefView *self)
{
  const KitWhatIf *what_if = kit_host_get_what_if (self->host);
  g_autofree char *spoken =
      what_if != NULL ? kit_what_if_format (what_if, kit_host_get_race (self->host)) : NULL;

  kit_widget_set_accessible_name (self->canvas, spoken != NULL ? spoken : _ ("Time against height"));
  gtk_widget_queue_draw (self->canvas);
}

static void
refresh (KitDebriefView *self)
{
  const KitRace *race = kit_host_get_race (self->host);
  g_auto (GStrv) remarks = kit_debrief_remarks (race);
  g_autofree char *text = g_strjoinv (" ", remarks);

  kit_label_show (self->remarks, text);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !kit_race_is_drag (race));
  show_what_if (self);
}

static void
kit_debrief_view_class_init (KitDebriefViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/towerkit/Towerkit/ui/results/debrief-view.ui");
  gtk_widget_class_bind_template_child (widget_class, KitDebriefView, canvas);
  gtk_widget_class_bind_template_child (widget_class, KitDebriefView, remarks);
  gtk_widget_class_bind_template_child (widget_class, KitDebriefView, hint);
}

static void
kit_debrief_view_init (KitDebriefView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kit_debrief_view_new (KitHost *host)
{
  KitDebriefView *self = g_object_new (KIT_TYPE_DEBRIEF_VIEW, NULL);

  self->host = host;
  self->chart.host = host;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw, self, NULL);
  kit_what_if_follow_pointer (&self->chart, self->canvas);
  kit_what_if_follow_keys (&self->chart, self->canvas);
  kit_watch_while_shown (host, "notify::race", G_CALLBACK (refresh), self);
  kit_watch_while_shown (host, "notify::what-if", G_CALLBACK (show_what_if), self);
  return GTK_WIDGET (self);
}
