/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-status-bar.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"

struct _MmStatusBar
{
  AdwBin parent_instance;

  GtkLabel *pairs;
  GtkLabel *moves;
  GtkLabel *clock;
  GtkBox *scores;
  GtkWidget *notice;
  GtkLabel *notice_text;
  GtkButton *go_on;

  MmRound *round;
  guint clock_id;
};

G_DEFINE_FINAL_TYPE (MmStatusBar, mm_status_bar, ADW_TYPE_BIN)

/* Takes TEXT. */
static void
set_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

/* Wakes once a second, on the second, and only while there is a running clock to see. */
static void
update_clock (gpointer data)
{
  MmStatusBar *self = data;
  gint64 time_ms;

  g_clear_handle_id (&self->clock_id, g_source_remove);
  if (self->round == NULL)
    return;

  time_ms = mm_round_get_time_ms (self->round);
  set_text (self->clock, mm_phrase_clock (time_ms));
  if (mm_round_clock_runs (self->round) && gtk_widget_get_visible (GTK_WIDGET (self->clock)))
    self->clock_id = g_timeout_add_once (1000 - time_ms % 1000, update_clock, self);
}

static void
update_scores (MmStatusBar *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->scores));

  gtk_widget_set_visible (GTK_WIDGET (self->scores), mm_game_get_n_players (game) > 1);

  for (guint player = 0; label != NULL; player++, label = gtk_widget_get_next_sibling (label))
    {
      g_autofree char *name = mm_phrase_player (mm_round_get_setup (self->round), player);

      /* The number is the one on the cards that the player took. */
      set_text (GTK_LABEL (label),
                g_strdup_printf ("%s %s: %u", (const char *[]){ "❶", "❷", "❸", "❹" }[player], name,
                                 mm_game_get_score (game, player)));
      if (player == mm_game_get_turn (game) && !mm_game_is_won (game))
        gtk_widget_add_css_class (label, "turn");
      else
        gtk_widget_remove_css_class (label, "turn");
    }
}

static void
show_notice (MmStatusBar *self, const char *text, const char *button)
{
  gtk_label_set_text (self->notice_text, text);
  gtk_button_set_label (self->go_on, button);
}

static void
update (MmStatusBar *self)
{
  const MmGame *game = mm_round_get_game (self->round);
  gboolean waiting = mm_round_is_waiting (self->round);

  set_text (self->pairs, mm_phrase_pairs_found (game));
  set_text (self->moves, mm_phrase_moves (mm_game_get_moves (game)));
  update_clock (self);
  update_scores (self);

  if (mm_game_is_paused (game))
    show_notice (self, _ ("Paused"), _ ("Resume"));
  else if (mm_round_is_previewing (self->round))
    show_notice (self, _ ("Preview"), _ ("I Am Ready"));
  else if (waiting)
    show_notice (self, _ ("Computer’s turn"), _ ("Let It Move"));

  gtk_widget_set_visible (self->notice, waiting);
}

static void
mm_status_bar_dispose (GObject *object)
{
  MmStatusBar *self = MM_STATUS_BAR (object);

  g_clear_handle_id (&self->clock_id, g_source_remove);
  g_clear_object (&self->round);

  G_OBJECT_CLASS (mm_status_bar_parent_class)->dispose (object);
}

static void
mm_status_bar_class_init (MmStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_status_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, moves);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, clock);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, scores);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, notice);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, notice_text);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, go_on);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_status_bar_init (MmStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->clock, "notify::visible", G_CALLBACK (update_clock), self,
                           G_CONNECT_SWAPPED);
}

void
mm_status_bar_bind (MmStatusBar *self, GSettings *settings)
{
  g_settings_bind (settings, "show-clock", self->clock, "visible", G_SETTINGS_BIND_GET);
}

void
mm_status_bar_apply (MmStatusBar *self, const MmUpdate *change)
{
  guint n_players = mm_round_get_setup (change->round)->n_players;
  GtkWidget *label;

  if (change->changes & MM_CHANGE_CARDS && !(change->changes & MM_CHANGE_BOARD))
    update (self);
  if (!(change->changes & MM_CHANGE_BOARD))
    return;

  g_set_object (&self->round, change->round);
  while ((label = gtk_widget_get_first_child (GTK_WIDGET (self->scores))) != NULL)
    gtk_box_remove (self->scores, label);
  for (guint player = 0; n_players > 1 && player < n_players; player++)
    gtk_box_append (self->scores,
                    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));

  update (self);
}
