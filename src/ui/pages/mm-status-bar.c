/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-status-bar.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"
#include "ui/pages/mm-pips.h"
#include "ui/pages/mm-scores.h"
#include "ui/widgets/mm-control.h"

struct _MmStatusBar
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *figures;
  GtkWidget *progress;
  MmPips *pips;
  GtkLabel *moves;
  GtkLabel *clock;
  MmScores *scores;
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
  if (mm_round_clock_runs (self->round) && gtk_widget_get_visible (self->progress) &&
      gtk_widget_get_visible (GTK_WIDGET (self->clock)))
    self->clock_id = g_timeout_add_once (1000 - time_ms % 1000, update_clock, self);
}

static void
show_notice (MmStatusBar *self, const char *text, const char *button)
{
  gtk_label_set_text (self->notice_text, text);
  gtk_button_set_label (self->go_on, button);
}

static void
update (MmStatusBar *self, MmFigures figures)
{
  const MmGame *game = mm_round_get_game (self->round);
  gboolean waiting = mm_round_is_waiting (self->round);

  /* A shared game has its scores instead. */
  gtk_widget_set_visible (self->progress, mm_game_get_n_players (game) == 1);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), figures != MM_FIGURES_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->clock), figures == MM_FIGURES_ALL);

  mm_pips_show (self->pips, game);
  set_text (self->moves, mm_phrase_moves (mm_game_get_moves (game)));
  update_clock (self);
  mm_scores_show (self->scores, self->round);

  if (mm_game_is_paused (game))
    show_notice (self, _ ("Paused"), _ ("Resume"));
  else if (mm_round_is_previewing (self->round))
    show_notice (self, _ ("Preview"), _ ("I Am Ready"));
  else if (waiting)
    show_notice (self, _ ("Computer’s turn"), _ ("Let It Move"));

  gtk_stack_set_visible_child (self->stack, waiting ? self->notice : self->figures);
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

  g_type_ensure (MM_TYPE_PIPS);
  g_type_ensure (MM_TYPE_SCORES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, stack);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, figures);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MmStatusBar, pips);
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

  /* The notice has its height from the start, so that no card moves when it comes. */
  show_notice (self, _ ("Paused"), _ ("Resume"));
}

void
mm_status_bar_bind (MmStatusBar *self, MmSession *session)
{
  mm_control_bind (GTK_WIDGET (self->go_on), session, (MmCommand){ MM_VERB_RESUME_PLAY });
}

void
mm_status_bar_apply (MmStatusBar *self, const MmUpdate *change)
{
  g_set_object (&self->round, change->round);
  if (change->changes & (MM_CHANGE_BOARD | MM_CHANGE_CARDS | MM_CHANGE_PREFERENCES))
    update (self, change->preferences->figures);
}
