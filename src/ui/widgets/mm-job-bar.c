/* SPDX-License-Identifier: MIT */

#include "ui/widgets/mm-job-bar.h"

#include <glib/gi18n.h>

#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/widgets/mm-widget-utils.h"

/* A job that is over sooner is never seen. */
#define TICK_MS 250

#define TICKS_BETWEEN_ANNOUNCEMENTS 16

struct _MmJobBar
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (MmJobBar, mm_job_bar, GTK_TYPE_BOX)

static guint ended_signal;

/* Owned by its row. */
typedef struct
{
  MmJob *job;
  GtkWidget *row;
  GtkProgressBar *progress;
  char *title;
  char *done;
  char *failed;
  guint tick_id;
  guint n_ticks;
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_handle_id (&entry->tick_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (entry->job, entry);
  g_object_unref (entry->job);
  g_free (entry->title);
  g_free (entry->done);
  g_free (entry->failed);
  g_free (entry);
}

static gboolean
tick_cb (gpointer data)
{
  Entry *entry = data;
  double progress = mm_job_get_progress (entry->job);
  /* Translators: how much of some long work is done. */
  g_autofree char *share = g_strdup_printf (_ ("%d percent"), (int) (progress * 100));

  if (entry->n_ticks++ % TICKS_BETWEEN_ANNOUNCEMENTS == 0 && !mm_announce_is_pending (entry->row))
    mm_announce (entry->row, gtk_widget_get_visible (entry->row) ? share : entry->title);
  gtk_widget_set_visible (entry->row, TRUE);
  gtk_progress_bar_set_fraction (entry->progress, progress);

  return G_SOURCE_CONTINUE;
}

static void
done_cb (Entry *entry, const GError *error)
{
  GtkWidget *bar = gtk_widget_get_parent (entry->row);
  gboolean failed = error != NULL && entry->failed != NULL &&
                    !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *message = failed ? g_strjoin (" ", entry->failed, error->message, NULL)
                                    : g_strdup (error == NULL ? entry->done : NULL);

  if (gtk_widget_get_focus_child (bar) == entry->row)
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (bar)), GTK_DIR_TAB_BACKWARD);
  gtk_box_remove (GTK_BOX (bar), entry->row);
  g_signal_emit (bar, ended_signal, 0, message, failed);
}

static void
mm_job_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_job_bar_parent_class)->root (widget);

  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), "mm-job-bar", widget);
}

static void
mm_job_bar_class_init (MmJobBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = mm_job_bar_root;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  ended_signal = g_signal_new ("ended", MM_TYPE_JOB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
mm_job_bar_init (MmJobBar *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

static void
fill_row (Entry *entry)
{
  GtkBox *row = GTK_BOX (entry->row);
  GtkWidget *cancel =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Cancel"), "focus-on-click", FALSE, NULL);
  /* Translators: %s is what is being done, such as "Saving the PDF". */
  g_autofree char *cancel_name = g_strdup_printf (_ ("Cancel: %s"), entry->title);

  entry->progress =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  entry->tick_id = g_timeout_add (TICK_MS, tick_cb, entry);
  g_signal_connect_object (cancel, "clicked", G_CALLBACK (mm_job_cancel), entry->job,
                           G_CONNECT_SWAPPED);

  mm_set_spoken_name (cancel, cancel_name);
  mm_set_spoken_name (GTK_WIDGET (entry->progress), entry->title);
  gtk_widget_add_css_class (entry->row, "mm-message");
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", entry->title, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (row, GTK_WIDGET (entry->progress));
  gtk_box_append (row, cancel);
}

void
mm_job_bar_show (GtkWidget *widget,
                 MmJob *job,
                 const char *title,
                 const char *done,
                 const char *failed)
{
  GtkWindow *window = mm_get_main_window (widget);
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){
    .job = g_object_ref (job),
    .row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, NULL),
    .title = g_strdup (title),
    .done = g_strdup (done),
    .failed = g_strdup (failed),
  };
  g_object_set_data_full (G_OBJECT (entry->row), "mm-job", entry, entry_free);
  g_signal_connect_swapped (job, "done", G_CALLBACK (done_cb), entry);
  if (title != NULL)
    fill_row (entry);

  gtk_box_append (g_object_get_data (G_OBJECT (window), "mm-job-bar"), entry->row);
}

gboolean
mm_job_bar_is_busy (MmJobBar *self)
{
  return gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL;
}
