/* Keeps the picture in a cache. */
#include "ui/lessons/still-area.h"

#include "draw/cache.h"
#include "ui/shell/widgets.h"

typedef struct {
  KitStillFunc draw;
  gconstpointer data;
  KitRect box;
  KitCache cache;
} Still;

static void
still_free (gpointer data)
{
  Still *still = data;

  kit_cache_clear (&still->cache);
  g_free (still);
}

static void
draw_into_cache (cairo_t *cr, gconstpointer data)
{
  const Still *still = data;

  still->draw (cr, still->box, still->data);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Still *still = data;

  still->box = (KitRect){ 0, 0, width, height };
  kit_cache_set_monitor_scale (cr, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  kit_cache_paint (&still->cache, cr, still->box, 1, draw_into_cache, still);
}

GtkWidget *
kit_still_area_new (int width_px, int height_px, const char *name, KitStillFunc draw, gconstpointer data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width_px, "content-height",
                                  height_px, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  Still *still = g_new0 (Still, 1);

  still->draw = draw;
  still->data = data;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint, still, still_free);
  kit_widget_set_accessible_name (area, name);
  return area;
}
