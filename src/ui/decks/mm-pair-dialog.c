/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-pair-dialog.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "speech/mm-deck-phrases.h"
#include "ui/decks/mm-paste.h"
#include "ui/decks/mm-side-editor.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-dialog.h"

struct _MmPairDialog
{
  MmDialog parent_instance;

  MmSideEditor *first;
  MmSideEditor *second;

  MmDeckEdit *edit;
  MmPairTask task;
  MmPairForm *form;
};

G_DEFINE_FINAL_TYPE (MmPairDialog, mm_pair_dialog, MM_TYPE_DIALOG)

static guint saved_signal;

static gboolean
wants_name (MmPairDialog *self, guint side)
{
  return !mm_pair_form_is_empty (self->form, side) &&
         (mm_pair_form_get_side (self->form, side)->name == NULL ||
          mm_side_lacks_name (mm_pair_form_get_side (self->form, side)));
}

static void
load (MmPairDialog *self, MmPairId id)
{
  g_clear_object (&self->form);
  self->form = mm_pair_form_new (self->edit, id);
  g_signal_connect_object (self->form, "told", G_CALLBACK (mm_dialog_tell), self,
                           G_CONNECT_SWAPPED);
  mm_side_editor_load (self->first, self->form);
  mm_side_editor_load (self->second, self->form);
  mm_side_editor_focus (wants_name (self, 1) && !wants_name (self, 0) ? self->second : self->first);
}

static char *
describe (MmPairDialog *self, MmPairId id)
{
  const MmDeck *deck = mm_deck_edit_get_deck (self->edit);
  guint pair;

  return mm_deck_find_pair (deck, id, &pair) ? mm_pair_describe (deck, pair) : g_strdup ("");
}

static void
go_on (MmPairDialog *self, MmPairId saved)
{
  MmPairId next = self->task == MM_PAIR_TASK_NAME
                      ? mm_deck_find_unnamed (mm_deck_edit_get_deck (self->edit), saved)
                      : 0;
  g_autofree char *description = describe (self, next != 0 ? next : saved);

  if (self->task != MM_PAIR_TASK_ADD && next == 0)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  load (self, next);
  /* If the disk failed, this says so once more, here. */
  if (!mm_deck_edit_save (self->edit))
    return;

  if (next != 0)
    /* Translators: %s is the next pair that needs a name. */
    mm_dialog_say (MM_DIALOG (self), _ ("Saved. Next is %s."), description);
  else
    /* Translators: %s is a pair, such as "dog and Hund". */
    mm_dialog_say (MM_DIALOG (self), _ ("Added %s."), description);
}

static void
save (MmPairDialog *self)
{
  MmPairId id = mm_pair_form_get_id (self->form);
  g_autoptr (GError) error = NULL;
  guint side;

  if (mm_pair_form_save (self->form, &side, &error))
    {
      g_signal_emit (self, saved_signal, 0, id);
      go_on (self, id);
      return;
    }

  mm_side_editor_focus (side == 0 ? self->first : self->second);
  mm_dialog_tell (MM_DIALOG (self), error->message);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save (MM_PAIR_DIALOG (widget));
}

static gboolean
is_empty (MmPairDialog *self)
{
  return mm_pair_form_is_empty (self->form, 0) && mm_pair_form_is_empty (self->form, 1);
}

static void
first_entered_cb (MmPairDialog *self)
{
  if (self->task == MM_PAIR_TASK_ADD && is_empty (self))
    gtk_window_close (GTK_WINDOW (self));
  else if (self->task == MM_PAIR_TASK_NAME && !wants_name (self, 1))
    save (self);
  else
    mm_side_editor_focus (self->second);
}

static guint
get_focused_side (MmPairDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->second));
}

void
mm_pair_dialog_add_picture (MmPairDialog *self, GBytes *png)
{
  mm_pair_form_add_bytes (self->form, get_focused_side (self), MM_MEDIA_PICTURE, png);
}

static void
take_picture (gpointer self, GBytes *png)
{
  mm_pair_dialog_add_picture (self, png);
}

void
mm_pair_dialog_add_file (MmPairDialog *self, const char *path)
{
  gboolean sound = mm_media_guess_kind (path) == MM_MEDIA_SOUND;

  mm_pair_form_add_file (self->form, get_focused_side (self),
                         sound ? MM_MEDIA_SOUND : MM_MEDIA_PICTURE, path);
}

static void
take_files (gpointer self, const char *const *paths)
{
  mm_pair_dialog_add_file (self, paths[0]);
}

static void
add_and_close (MmPairDialog *self)
{
  save (self);
  if (is_empty (self))
    gtk_window_destroy (GTK_WINDOW (self));
}

/* Adding has no Cancel button, so closing is not a wish to lose a word or a recording. */
static gboolean
mm_pair_dialog_close_request (GtkWindow *window)
{
  MmPairDialog *self = MM_PAIR_DIALOG (window);

  if (self->task != MM_PAIR_TASK_ADD || is_empty (self))
    return GDK_EVENT_PROPAGATE;

  mm_alert_present (self, _ ("Add the Pair?"), NULL, _ ("The last pair is not in the deck yet."),
                    (const MmAlertButton[]){
                        { _ ("_Add"), G_CALLBACK (add_and_close) },
                        { _ ("_Discard"), G_CALLBACK (gtk_window_destroy), TRUE },
                        { NULL },
                    });

  return GDK_EVENT_STOP;
}

static void
mm_pair_dialog_finalize (GObject *object)
{
  g_object_unref (MM_PAIR_DIALOG (object)->form);

  G_OBJECT_CLASS (mm_pair_dialog_parent_class)->finalize (object);
}

static void
mm_pair_dialog_class_init (MmPairDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_pair_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_pair_dialog_close_request;
  saved_signal = g_signal_new ("saved", MM_TYPE_PAIR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT64);

  g_type_ensure (MM_TYPE_SIDE_EDITOR);
  gtk_widget_class_install_action (widget_class, "pair.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "pair.save",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/decks/mm-pair-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPairDialog, first);
  gtk_widget_class_bind_template_child (widget_class, MmPairDialog, second);
}

static void
mm_pair_dialog_init (MmPairDialog *self)
{
  static const MmPasteFuncs paste = { take_files, take_picture };

  gtk_widget_init_template (GTK_WIDGET (self));
  mm_paste_install (MM_DIALOG (self), &paste);
  g_signal_connect_swapped (self->first, "entered", G_CALLBACK (first_entered_cb), self);
  g_signal_connect_swapped (self->second, "entered", G_CALLBACK (save), self);
}

MmPairDialog *
mm_pair_dialog_present (GtkWindow *parent,
                        GSettings *settings,
                        MmDeckEdit *edit,
                        MmPairTask task,
                        MmPairId id)
{
  static const char *const titles[] = { N_ ("Edit Pair"), N_ ("Add Pairs"), N_ ("Give Names") };
  MmPairDialog *self = g_object_new (MM_TYPE_PAIR_DIALOG, "title", _ (titles[task]), NULL);
  g_autoptr (MmSounds) sounds = mm_sounds_new ();
  MmPreferences preferences = { 0 };

  /* The form keeps it alive. */
  self->edit = edit;
  self->task = task;
  if (task == MM_PAIR_TASK_EDIT)
    mm_dialog_add_cancel (MM_DIALOG (self));
  mm_dialog_add_action (MM_DIALOG (self), task == MM_PAIR_TASK_ADD ? _ ("_Add") : _ ("_Save"),
                        "pair.save");

  mm_preferences_read (&preferences, settings, &(MmLaunchOptions){ 0 });
  mm_sounds_set_preferences (sounds, &preferences);
  mm_preferences_clear (&preferences);

  g_signal_connect_object (edit, "told", G_CALLBACK (mm_dialog_tell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sounds, "card-failed", G_CALLBACK (mm_dialog_tell), self,
                           G_CONNECT_SWAPPED);
  mm_side_editor_set_up (self->first, 0, sounds);
  mm_side_editor_set_up (self->second, 1, sounds);
  mm_dialog_present (MM_DIALOG (self), parent, NULL);
  load (self, id);

  return self;
}
