/* Replays laid-out pages onto a printer. */
#include "ui/shell/print.h"

#include <glib/gi18n.h>

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int number, GPtrArray *pages)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  cairo_rectangle_t page;

  cairo_recording_surface_get_extents (pages->pdata[number], &page);
  double scale = MIN (gtk_print_context_get_width (context) / page.width,
                      gtk_print_context_get_height (context) / page.height);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, pages->pdata[number], 0, 0);
  cairo_paint (cr);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, KitWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    kit_window_alert (window, _ ("That Did Not Work"), error->message);
}

void
kit_print_pages (KitWindow *window, const char *job_name, GPtrArray *pages)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *a4 = gtk_paper_size_new (GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, a4);
  gtk_paper_size_free (a4);
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", job_name, "default-page-setup", setup,
                    "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) g_ptr_array_unref);
  if (pages->len == 0) {
    kit_window_toast (window, _ ("There is nothing to print."));
    return;
  }
  gtk_print_operation_set_n_pages (operation, (int) pages->len);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), pages);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, kit_window_get_front (window),
                           NULL);
}
