/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-print.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "ui/board/mm-art.h"
#include "ui/board/mm-look.h"
#include "ui/dialogs/mm-print-job.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"

struct _MmPrint
{
  MmDialog parent_instance;

  MmArt *preview;
  MmPicker *size;
  MmPicker *sheet;
  GtkSwitch *backs;

  GSimpleAction *size_action;
  GSimpleAction *sheet_action;
  MmPaper paper;
  guint n_saving;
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
choice_changed_cb (MmPrint *self)
{
  g_autoptr (GVariant) size = g_action_get_state (G_ACTION (self->size_action));
  g_autoptr (GVariant) letter = g_action_get_state (G_ACTION (self->sheet_action));
  int row = mm_option_find (mm_paper_card_sizes, g_variant_get_string (size, NULL));

  self->paper.card_size = mm_paper_card_sizes[row].amount;
  self->paper.sheet = get_sheet (g_variant_get_boolean (letter));
  self->paper.with_backs = gtk_switch_get_active (self->backs);
  mm_art_show (self->preview, draw_preview, &self->paper, NULL);

  mm_picker_clear (self->sheet);
  /* Translators: a size of paper. */
  offer_sheet (self, FALSE, _ ("A4"));
  /* Translators: a size of paper. */
  offer_sheet (self, TRUE, _ ("US Letter"));
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MmDialog) self = data;
  g_autoptr (GError) error = NULL;

  MM_PRINT (self)->n_saving--;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (mm_print_save_finish (result, &error))
    mm_dialog_say (self, _ ("The PDF was saved."));
  else
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (self, _ ("The PDF could not be saved. %s"), error->message);
}

static void
chosen_cb (gpointer self, const char *const *paths)
{
  MM_PRINT (self)->n_saving++;
  mm_print_save_async (&MM_PRINT (self)->paper, paths[0], saved_cb, g_object_ref (self));
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name =
      mm_files_name_for (mm_deck_get_title (MM_PRINT (widget)->paper.deck), "pdf");

  mm_choose_files (widget, MM_CHOOSE_PDF, name, chosen_cb);
}

static void
done_cb (MmDialog *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (self, _ ("The cards could not be printed. %s"), error->message);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    mm_dialog_say (self, _ ("The cards were sent to be printed."));
}

static void
print_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkPrintOperation) operation = mm_print_operation_new (&MM_PRINT (widget)->paper);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), widget, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (widget),
                           NULL);
}

/* It stays open while it saves, so that no failure goes untold. */
static gboolean
mm_print_close_request (GtkWindow *window)
{
  if (MM_PRINT (window)->n_saving == 0)
    return GTK_WINDOW_CLASS (mm_print_parent_class)->close_request (window);

  mm_dialog_say (MM_DIALOG (window), _ ("The PDF is still being saved."));
  return GDK_EVENT_STOP;
}

static void
mm_print_finalize (GObject *object)
{
  MmPrint *self = MM_PRINT (object);

  mm_deck_unref (self->paper.deck);
  g_object_unref (self->size_action);
  g_object_unref (self->sheet_action);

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
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/dialogs/mm-print.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPrint, preview);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, size);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, sheet);
  gtk_widget_class_bind_template_child (widget_class, MmPrint, backs);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed_cb);
}

static GSimpleAction *
offer_choice (MmPrint *self, MmPicker *picker, GVariant *first)
{
  GSimpleAction *action =
      g_simple_action_new_stateful ("choice", g_variant_get_type (first), first);

  mm_picker_set_action (picker, G_ACTION (action));
  g_signal_connect_object (action, "notify::state", G_CALLBACK (choice_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return action;
}

static void
mm_print_init (MmPrint *self)
{
  gboolean letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_dialog_add_action (MM_DIALOG (self), _ ("_Print…"), "print.print");

  mm_picker_add_table (self->size, mm_paper_card_sizes);
  self->size_action =
      offer_choice (self, self->size, g_variant_new_string (mm_paper_card_sizes->nick));
  self->sheet_action = offer_choice (self, self->sheet, g_variant_new_boolean (letter));
}

void
mm_print_deck (GtkWindow *parent, MmDeck *deck)
{
  MmPrint *self = g_object_new (MM_TYPE_PRINT, NULL);

  self->paper.deck = mm_deck_ref (deck);
  self->paper.colors =
      mm_palette_resolve (mm_look_get_palette (mm_look_for (parent)), FALSE, FALSE);
  choice_changed_cb (self);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
}
