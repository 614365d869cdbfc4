/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-progress.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "game/mm-par.h"
#include "library/mm-library.h"
#include "speech/mm-phrases.h"
#include "speech/mm-verdict.h"
#include "ui/dialogs/mm-chart.h"
#include "ui/widgets/mm-picker.h"
#include "ui/widgets/mm-row.h"

struct _MmProgress
{
  MmDialog parent_instance;

  GtkWidget *size_group;
  MmPicker *size;
  GtkBox *trend;
  GtkWidget *bests_group;
  GtkBox *bests;
  GtkWidget *games_group;
  GtkBox *games;
  GtkWidget *clear;

  MmStore *store;
  GListModel *decks; /* the dealer's */
};

G_DEFINE_FINAL_TYPE (MmProgress, mm_progress, MM_TYPE_DIALOG)

static void
empty (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

static void
add_bests (MmProgress *self, guint n_pairs)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->decks); i++)
    for (MmRules rules = 0; mm_rule_sets[rules].nick != NULL; rules++)
      {
        g_autoptr (MmDeckItem) deck = g_list_model_get_item (self->decks, i);
        MmBest best =
            mm_store_get_best (self->store, mm_deck_item_get_cover (deck), n_pairs, rules);
        g_autofree char *title = g_strdup_printf ("%s, %s", mm_deck_item_get_title (deck),
                                                  _ (mm_rule_sets[rules].title));
        g_autofree char *figures = mm_verdict_best (best, TRUE);

        if (best.time_ms > 0)
          gtk_box_append (self->bests, mm_row_new_text (title, figures));
      }
}

static void
add_game (MmProgress *self, const MmRecord *record)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_unix_local (record->finished);
  /* Translators: the day of a game, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *day = g_date_time_format (finished, _ ("%-d %B %Y"));
  g_autoptr (GString) figures = g_string_new (NULL);

  mm_add_item (figures, ", ", mm_phrase_moves (record->moves));
  mm_add_item (figures, ", ", mm_verdict_slips (record->slips));
  mm_add_item (figures, ", ", mm_phrase_duration (record->time_ms));
  gtk_box_prepend (self->games, mm_row_new_text (day, figures->str));
}

static void
show_size (MmProgress *self, guint n_pairs)
{
  g_autoptr (GArray) games = mm_trend_select (mm_store_get_history (self->store), n_pairs);
  g_autofree char *trend = games->len > 0 ? mm_verdict_trend (games, n_pairs) : NULL;
  g_autofree char *unread = mm_store_describe_unread (self->store);

  empty (self->trend);
  empty (self->bests);
  empty (self->games);

  if (games->len > 0)
    {
      gtk_box_append (self->trend, mm_row_new_text (trend, NULL));
      gtk_box_append (self->trend, mm_chart_new (games, mm_par (n_pairs)));
      gtk_box_append (self->trend,
                      mm_row_new (NULL,
                                  _ ("Dots are moves, the broken line is par, and bars are slips."),
                                  NULL));
      add_bests (self, n_pairs);
    }
  else
    {
      gtk_box_append (
          self->trend,
          mm_row_new_text (_ ("Win a game by yourself, without an aid, to see your progress here."),
                           NULL));
    }

  if (unread != NULL)
    gtk_box_append (self->trend, mm_row_new_text (unread, NULL));

  for (guint i = 0; i < games->len; i++)
    add_game (self, &g_array_index (games, MmRecord, i));

  gtk_widget_set_visible (self->size_group, games->len > 0);
  gtk_widget_set_visible (self->games_group, games->len > 0);
  gtk_widget_set_visible (self->bests_group,
                          gtk_widget_get_first_child (GTK_WIDGET (self->bests)) != NULL);
  gtk_widget_set_visible (self->clear,
                          mm_store_get_history (self->store)->len > 0 || unread != NULL);
}

static void
size_changed_cb (MmProgress *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) size = g_action_get_state (action);

  show_size (self, g_variant_get_uint32 (size));
}

static void
clear_confirmed_cb (MmProgress *self, GtkWidget *button)
{
  mm_store_clear_history (self->store);
  show_size (self, 0);
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->trend)));
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
}

/* A message dialog's body is not spoken, so the question is a row that has the focus. */
static void
clear_cb (MmProgress *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/memory-match/dialogs/mm-clear-history.ui");

  gtk_box_append (
      GTK_BOX (gtk_builder_get_object (builder, "question")),
      mm_row_new_text (
          _ ("Every finished game and every best time will be forgotten. This cannot be undone."),
          NULL));
  g_signal_connect_object (gtk_builder_get_object (builder, "clear"), "clicked",
                           G_CALLBACK (clear_confirmed_cb), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (gtk_builder_get_object (builder, "dialog")), GTK_WINDOW (self),
                     NULL);
}

static void
mm_progress_finalize (GObject *object)
{
  g_object_unref (MM_PROGRESS (object)->store);

  G_OBJECT_CLASS (mm_progress_parent_class)->finalize (object);
}

static void
mm_progress_class_init (MmProgressClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_progress_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-progress.ui");
  gtk_widget_class_bind_template_child (widget_class, MmProgress, size_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, size);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, trend);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, bests_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, bests);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, games_group);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, games);
  gtk_widget_class_bind_template_child (widget_class, MmProgress, clear);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
}

static void
mm_progress_init (MmProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Offers every size that has been played, and returns the latest. */
static guint
add_sizes (MmProgress *self)
{
  const GArray *history = mm_store_get_history (self->store);
  gboolean played[MM_MAX_PAIRS + 1] = { FALSE };
  guint latest = 0;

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

        mm_picker_add (self->size, g_variant_new_uint32 (n_pairs), label, NULL);
      }

  return latest;
}

MmDialog *
mm_progress_new (MmDealer *dealer)
{
  MmProgress *self = g_object_new (MM_TYPE_PROGRESS, NULL);
  g_autoptr (GSimpleAction) action = NULL;
  guint latest;

  self->decks = G_LIST_MODEL (mm_dealer_get_library (dealer));
  self->store = g_object_ref (mm_dealer_get_store (dealer));
  latest = add_sizes (self);

  action =
      g_simple_action_new_stateful ("size", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (latest));
  g_signal_connect_object (action, "notify::state", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  mm_picker_set_action (self->size, G_ACTION (action));
  show_size (self, latest);

  return MM_DIALOG (self);
}
