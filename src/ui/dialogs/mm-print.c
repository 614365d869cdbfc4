/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-print.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "ui/board/mm-art.h"
#include "ui/board/mm-look.h"
#include "ui/dialogs/mm-print-job.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-job-bar.h"
#include "ui/widgets/mm-picker.h"

typedef enum
{
  BACKS_LIGHT,
  BACKS_FULL,
  BACKS_NONE,
} Backs;

struct _MmPrint
{
  MmDialog parent_instance;

  MmArt *preview;
  MmPicker *size;
  MmPicker *sheet;
  MmPicker *backs;

  MmPaper paper;
  gboolean printing;
  gboolean previewed;
};

G_DEFINE_FINAL_TYPE (MmPrint, mm_print, MM_TYPE_DIALOG)

/* The first sheet, with its reverse beside it. */
static void
draw_preview (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  const MmPaper *paper = data;
  guint n_pages = paper->with_backs ? 2 : 1;
  double gap = 12;
  MmSize sheet = { (size.height - gap) * paper->sheet.width / paper->sheet.height,
                   size.height - gap };

  cairo_translate (cr, (size.width + gap - n_pages * (sheet.width + gap)) / 2, gap / 2);
  for (guint page = 0; page < n_pages; page++)
    {
      cairo_rectangle (cr, 0, 0, sheet.width, sheet.height);
      cairo_set_source_rgba (cr, 0, 0, 0, 0.2);
      cairo_stroke_preserve (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill (cr);
      brush->unfinished |= !mm_paper_draw_page (paper, cr, brush->pictures, page, sheet.width);
      cairo_translate (cr, sheet.width + gap, 0);
    }
}

static MmSize
get_sheet (gboolean letter)
{
  return letter ? MM_PAPER_LETTER : MM_PAPER_A4;
}

static void
offer_sheet (MmPrint *self, gboolean letter, const char *label)
{
  MmPaper paper = self->paper;
  g_autofree char *count = NULL;
  guint n_sheets;

  paper.sheet = get_sheet (letter);
  n_sheets = mm_paper_count_sheets (&paper);
  count =
      g_strdup_printf (ngettext ("%u sheet of paper", "%u sheets of paper", n_sheets), n_sheets);
  mm_picker_add (self->sheet, g_variant_new_boolean (letter), label, count);
}

static void
show_choices (MmPrint *self)
{
  const char *size = g_variant_get_string (mm_picker_get_value (self->size), NULL);
  Backs backs = g_variant_get_uint32 (mm_picker_get_value (self->backs));

  self->paper.card_size = mm_paper_card_sizes[mm_option_find (mm_paper_card_sizes, size)].amount;
  self->paper.sheet = get_sheet (g_variant_get_boolean (mm_picker_get_value (self->sheet)));
  self->paper.with_backs = backs != BACKS_NONE;
  self->paper.full_backs = backs == BACKS_FULL;
  mm_art_show (self->preview, draw_preview, &self->paper, NULL);

  mm_picker_clear (self->sheet);
  /* Translators: a size of paper. */
  offer_sheet (self, FALSE, _ ("A4"));
  /* Translators: a size of paper. */
  offer_sheet (self, TRUE, _ ("US Letter"));
}

static void
chosen_cb (gpointer self, const char *const *paths)
{
  g_autoptr (MmJob) job = mm_print_save_pdf (&MM_PRINT (self)->paper, paths[0]);

  mm_job_bar_show (self, job, _ ("Saving the PDF"), _ ("The PDF was saved."),
                   _ ("The PDF could not be saved."));
  gtk_window_close (self);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name =
      mm_files_name_for (mm_deck_get_title (MM_PRINT (widget)->paper.deck), "pdf");

  mm_choose_files (widget, MM_CHOOSE_PDF, name, chosen_cb);
}

static gboolean
preview_cb (MmPrint *self)
{
  self->previewed = TRUE;

  return GDK_EVENT_PROPAGATE;
}

/* It waits for the operation, since GTK tells of a portal's refusal in no other way. Nothing says
 * that the cards were sent, as a portal does not tell its own preview from printing. */
static void
print_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmPrint) self = g_object_ref (MM_PRINT (widget));
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result;

  if (self->printing)
    return;

  operation = mm_print_operation_new (&self->paper);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (preview_cb), self);
  self->previewed = FALSE;
  self->printing = TRUE;
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (self), &error);
  self->printing = FALSE;

  if (!gtk_widget_get_visible (widget))
    return;

  mm_message_bar_dismiss (mm_dialog_get_messages (MM_DIALOG (self)));
  if (error != NULL)
    {
      g_dbus_error_strip_remote_error (error);
      /* Translators: %s is a sentence that says why. */
      mm_dialog_show_message_printf (MM_DIALOG (self), _ ("The cards could not be printed. %s"),
                                     error->message);
    }
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !self->previewed)
    {
      gtk_window_close (GTK_WINDOW (self));
    }
}

/* It stays open while it prints, so that no failure goes untold. */
static gboolean
mm_print_close_request (GtkWindow *window)
{
  if (!MM_PRINT (window)->printing)
    return GTK_WINDOW_CLASS (mm_print_parent_class)->close_request (window);

  mm_dialog_show_message_printf (MM_DIALOG (window), _ ("Finish or cancel the printing first."));
  return GDK_EVENT_STOP;
}

static void
mm_print_finalize (GObject *object)
{
  mm_deck_unref (MM_PRINT (object)->paper.deck);

  G_OBJECT_CLASS (mm_print_parent_class)->finalize (object);
}

static void
mm_print_class_init (MmPrintClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_print_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_print_close_request;

  gtk_widget_class_install_action (widget_class, "print.print", NULL, print_cb);
  gtk_widget_class_install_action (widget_class, "print.save", NULL, save_cb);

  g_type_ensure (MM_TYPE_ART);
  g_type_ensure (MM_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/dialogs/mm-print.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPrint, preview);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, size);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, sheet);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, backs);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
}

static void
mm_print_init (MmPrint *self)
{
  gboolean letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);
  const char *how = _ ("Print on both sides, and turn on the long edge");

  gtk_widget_init_template (GTK_WIDGET (self));

  mm_picker_add_table (self->size, mm_paper_card_sizes);
  /* Translators: these three are the backs of printed cards. */
  mm_picker_add (self->backs, g_variant_new_uint32 (BACKS_LIGHT), _ ("Light on Ink"), how);
  mm_picker_add (self->backs, g_variant_new_uint32 (BACKS_FULL), _ ("Full Colour"), how);
  mm_picker_add (self->backs, g_variant_new_uint32 (BACKS_NONE), _ ("Blank"),
                 _ ("Print on one side"));

  mm_picker_set_value (self->size, g_variant_new_string (mm_paper_card_sizes->nick));
  mm_picker_set_value (self->sheet, g_variant_new_boolean (letter));
  mm_picker_set_value (self->backs, g_variant_new_uint32 (BACKS_LIGHT));
}

void
mm_print_deck (GtkWindow *parent, MmDeck *deck)
{
  MmPrint *self = g_object_new (MM_TYPE_PRINT, NULL);

  self->paper.deck = mm_deck_ref (deck);
  self->paper.colors =
      mm_palette_resolve (mm_look_get_palette (mm_look_for (parent)), FALSE, FALSE);
  show_choices (self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
}
