/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-progress.h"

#include <glib/gi18n.h>

#include "base/mm-files.h"
#include "game/mm-difficulty.h"
#include "speech/mm-phrases.h"
#include "store/mm-csv.h"
#include "ui/dialogs/mm-progress-rows.h"
#include "ui/widgets/mm-choose-files.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-text-row.h"

/* A view is a number of pairs, or this and a position in the decks; 0 is the empty one. */
#define FIRST_DECK_VIEW (MM_MAX_PAIRS + 1)

struct _MmProgress
{
  MmDialog parent_instance;

  GtkWidget *views_group;
  MmPicker *views;
  GtkBox *summary;
  AdwPreferencesGroup *details_group;
  GtkBox *details;
  GtkWidget *practise_group;
  GtkWidget *history_group;
  GtkWidget *games_group;
  GtkBox *games;

  MmStore *store;
  char *player;
  GPtrArray *decks;
  const MmDeck *deck; /* the one on show, or NULL */
};

G_DEFINE_FINAL_TYPE (MmProgress, mm_progress, MM_TYPE_DIALOG)

static gboolean
has_rows (GtkBox *box)
{
  return gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL;
}

static void
show_view (MmProgress *self, guint view)
{
  const GArray *history = mm_store_get_history (self->store);
  g_autofree char *unread = mm_store_describe_unread (self->store);

  mm_rows_empty (self->summary);
  mm_rows_empty (self->details);
  mm_rows_empty (self->games);

  self->deck = view >= FIRST_DECK_VIEW ? self->decks->pdata[view - FIRST_DECK_VIEW] : NULL;
  if (self->deck != NULL)
    mm_progress_add_deck (history, self->deck, self->summary, self->details);
  else if (view > 0)
    mm_progress_add_size (history, self->decks, view, self->summary, self->details, self->games);
  else
    gtk_box_append (self->summary,
                    mm_text_row_new (_ ("Win a game to see your progress here."), NULL));

  if (unread != NULL)
    gtk_box_append (self->summary, mm_text_row_new (unread, NULL));

  adw_preferences_group_set_title (self->details_group,
                                   self->deck != NULL ? _ ("Hardest Pairs") : _ ("Bests"));
  gtk_widget_set_visible (self->views_group, view > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->details_group), has_rows (self->details));
  gtk_widget_set_visible (self->practise_group, self->deck != NULL);
  gtk_widget_set_visible (self->history_group, history->len > 0 || unread != NULL);
  gtk_widget_set_visible (self->games_group, has_rows (self->games));
}

static void
view_changed_cb (MmProgress *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) view = g_action_get_state (action);

  show_view (self, g_variant_get_uint32 (view));
}

static void
practise_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))),
                              "win.practise", "s", mm_deck_get_id (MM_PROGRESS (widget)->deck));
  gtk_window_close (GTK_WINDOW (widget));
}

/* Takes TABLE. */
static void
write_table (MmProgress *self, const char *path, char *table)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (table, strlen (table));
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (mm_files_write (path, bytes, &error))
    mm_dialog_say (MM_DIALOG (self), _ ("Exported as “%s”."), name);
  else
    /* Translators: %s is a sentence that says why. */
    mm_dialog_say (MM_DIALOG (self), _ ("The table could not be exported. %s"), error->message);
}

static void
games_file_cb (gpointer data, const char *const *paths)
{
  MmProgress *self = data;

  write_table (self, paths[0],
               mm_csv_format_games (mm_store_get_history (self->store), self->player, self->decks));
}

static void
pairs_file_cb (gpointer data, const char *const *paths)
{
  MmProgress *self = data;

  write_table (self, paths[0],
               mm_csv_format_pairs (mm_store_get_history (self->store), self->player, self->decks));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean games = g_str_equal (action, "progress.export-games");
  /* Translators: the names of files; %s is a player's name. */
  g_autofree char *name = g_strdup_printf (games ? _ ("%s, games.csv") : _ ("%s, hard pairs.csv"),
                                           MM_PROGRESS (widget)->player);

  mm_choose_files (widget, MM_CHOOSE_TABLE, g_strdelimit (name, "/\\:*?\"<>|", '-'),
                   games ? games_file_cb : pairs_file_cb);
}

static void
clear_confirmed_cb (MmProgress *self, GtkWidget *button)
{
  mm_store_clear_history (self->store);
  show_view (self, 0);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->summary)));
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
}

/* A message dialog's body is not spoken, so the question is a row that has the focus. */
static void
clear_cb (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/memory-match/dialogs/mm-clear-history.ui");

  gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "question")),
                  mm_text_row_new (_ ("Every finished game, best time, star and hard pair will be "
                                      "forgotten. This cannot be undone."),
                                   NULL));
  g_signal_connect_object (gtk_builder_get_object (builder, "clear"), "clicked",
                           G_CALLBACK (clear_confirmed_cb), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (gtk_builder_get_object (builder, "dialog")), GTK_WINDOW (self),
                     NULL);
}

static void
mm_progress_finalize (GObject *object)
{
  MmProgress *self = MM_PROGRESS (object);

  g_object_unref (self->store);
  g_free (self->player);
  g_ptr_array_unref (self->decks);

  G_OBJECT_CLASS (mm_progress_parent_class)->finalize (object);
}

static void
mm_progress_class_init (MmProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_progress_finalize;

  gtk_widget_class_install_action (widget_class, "progress.practise", NULL, practise_cb);
  gtk_widget_class_install_action (widget_class, "progress.export-games", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "progress.export-pairs", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "progress.clear", NULL, clear_cb);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-progress.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProgress, views_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, views);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, summary);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, details_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, details);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, practise_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, history_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, games_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, games);
}

static void
mm_progress_init (MmProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Offers every size and deck that has been played, and returns the latest game's. */
static guint
add_views (MmProgress *self)
{
  const GArray *history = mm_store_get_history (self->store);
  gboolean played[MM_MAX_PAIRS + 1] = { FALSE };
  guint latest = self->decks->len > 0 ? FIRST_DECK_VIEW : 0;

  for (guint i = 0; i < history->len; i++)
    if (mm_record_counts (&g_array_index (history, MmRecord, i)))
      {
        latest = g_array_index (history, MmRecord, i).n_pairs;
        played[latest] = TRUE;
      }

  for (guint n_pairs = 1; n_pairs <= MM_MAX_PAIRS; n_pairs++)
    if (played[n_pairs])
      {
        g_autofree char *label = mm_phrase_size (n_pairs);

        mm_picker_add (self->views, g_variant_new_uint32 (n_pairs), label, NULL);
      }
  for (guint i = 0; i < self->decks->len; i++)
    mm_picker_add (self->views, g_variant_new_uint32 (FIRST_DECK_VIEW + i),
                   mm_deck_get_title (self->decks->pdata[i]), NULL);

  return latest;
}

MmDialog *
mm_progress_new (MmProfiles *profiles)
{
  MmProgress *self = g_object_new (MM_TYPE_PROGRESS, NULL);
  MmPlayer *player = mm_profiles_get_player (profiles);
  g_autoptr (GSimpleAction) action = NULL;
  g_autofree char *title = NULL;
  guint latest;

  self->store = g_object_ref (mm_player_get_store (player));
  self->player = g_strdup (mm_profiles_get_current (profiles)->name);
  self->decks = mm_store_open_played_decks (self->store, mm_player_get_library (player));
  latest = add_views (self);

  /* Translators: %s is a player's name. */
  title = g_strdup_printf (_ ("Progress of %s"), self->player);
  if (mm_profiles_get_n (profiles) > 1)
    gtk_window_set_title (GTK_WINDOW (self), title);

  action =
      g_simple_action_new_stateful ("view", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (latest));
  g_signal_connect_object (action, "notify::state", G_CALLBACK (view_changed_cb), self,
                           G_CONNECT_SWAPPED);
  mm_picker_set_action (self->views, G_ACTION (action));
  show_view (self, latest);

  return MM_DIALOG (self);
}
