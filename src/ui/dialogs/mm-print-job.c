/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-print-job.h"

typedef struct
{
  MmPaper paper;
  char *path;
} Order;

static Order *
order_new (const MmPaper *paper, const char *path)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ *paper, g_strdup (path) };
  mm_deck_ref (order->paper.deck);

  return order;
}

static void
order_free (gpointer data)
{
  Order *order = data;

  mm_deck_unref (order->paper.deck);
  g_free (order->path);
  g_free (order);
}

static gboolean
save (MmJob *job, gpointer data, GError **error)
{
  const Order *order = data;

  return mm_paper_save_pdf (&order->paper, order->path, job, error);
}

MmJob *
mm_print_save_pdf (const MmPaper *paper, const char *path)
{
  return mm_job_start (save, order_new (paper, path), order_free);
}

/* The system's dialog has the last word on the paper. */
static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Order *order)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);

  order->paper.sheet = (MmSize){ gtk_page_setup_get_paper_width (setup, GTK_UNIT_MM),
                                 gtk_page_setup_get_paper_height (setup, GTK_UNIT_MM) };
  gtk_print_operation_set_n_pages (operation, (int) mm_paper_count_pages (&order->paper));
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Order *order)
{
  mm_paper_draw_page (&order->paper, gtk_print_context_get_cairo_context (context), NULL, page,
                      gtk_print_context_get_width (context));
}

/* It leaves duplex alone: "horizontal" is the long edge to CUPS, and the short one to KDE's portal.
 */
GtkPrintOperation *
mm_print_operation_new (const MmPaper *paper)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *sheet = gtk_paper_size_new (
      paper->sheet.width == MM_PAPER_A4.width ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  Order *order = order_new (paper, NULL);

  gtk_page_setup_set_paper_size (setup, sheet);
  gtk_print_settings_set_paper_size (settings, sheet);
  gtk_paper_size_free (sheet);

  /* The whole page, since a printer's margins are seldom the same on the left and on the right. */
  g_object_set (operation, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "default-page-setup",
                setup, "print-settings", settings, "job-name", mm_deck_get_title (paper->deck),
                NULL);
  g_object_set_data_full (G_OBJECT (operation), "order", order, order_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), order);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), order);

  return operation;
}
