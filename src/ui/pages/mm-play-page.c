/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-play-page.h"

#include <glib/gi18n.h>

#include "ui/board/mm-board-keys.h"
#include "ui/pages/mm-result.h"
#include "ui/pages/mm-status-bar.h"
#include "ui/widgets/mm-split.h"

struct _MmPlayPage
{
  GtkBox parent_instance;

  MmStatusBar *status;
  GtkScrolledWindow *scroller;
  AdwBin *result_slot;
  GtkLabel *caption;
  GtkWidget *undo;
  MmBoard *board;

  GSettings *settings;
  MmDealer *dealer;
  MmRound *round;
  MmVoice *voice;
  MmBoardKeys *keys;
  guint guard_id;
};

G_DEFINE_FINAL_TYPE (MmPlayPage, mm_play_page, GTK_TYPE_BOX)

static gboolean
focus_is_in (gpointer widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

static void
focus_board (MmPlayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (mm_board_get_grid (self->board)));
}

static void
show_result (MmPlayPage *self)
{
  MmResult *result = g_object_new (MM_TYPE_RESULT, NULL);

  mm_result_set (result, self->round, mm_dealer_get_outcome (self->dealer),
                 mm_figures_from_settings (self->settings));
  adw_bin_set_child (self->result_slot, GTK_WIDGET (result));
  gtk_widget_show (GTK_WIDGET (self->result_slot));
  mm_play_page_ignore_double_click (self);
}

static void
round_event_cb (MmPlayPage *self, const MmEvent *event)
{
  /* The notice's button is about to go, and would take the focus with it. */
  if (focus_is_in (self->status) && !mm_round_is_waiting (self->round))
    focus_board (self);

  if (event->kind == MM_EVENT_CHOICE && event->choice != MM_CHOICE_REFUSED_NO_CARD)
    mm_board_reveal (self->board, event->index);
  if (event->kind == MM_EVENT_CHOICE && event->choice == MM_CHOICE_WON)
    show_result (self);
}

static void
go_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_round_go_on (MM_PLAY_PAGE (widget)->round);
}

static void
mm_play_page_unmap (GtkWidget *widget)
{
  MmPlayPage *self = MM_PLAY_PAGE (widget);

  if (self->voice != NULL)
    mm_voice_hush (self->voice);

  GTK_WIDGET_CLASS (mm_play_page_parent_class)->unmap (widget);
}

static void
mm_play_page_dispose (GObject *object)
{
  MmPlayPage *self = MM_PLAY_PAGE (object);

  g_clear_handle_id (&self->guard_id, g_source_remove);
  g_clear_object (&self->keys);
  g_clear_object (&self->voice);
  g_clear_object (&self->round);
  g_clear_object (&self->dealer);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mm_play_page_parent_class)->dispose (object);
}

static void
mm_play_page_class_init (MmPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_play_page_dispose;
  widget_class->unmap = mm_play_page_unmap;
  gtk_widget_class_install_action (widget_class, "page.go-on", NULL, go_on_cb);

  g_type_ensure (MM_TYPE_SPLIT);
  g_type_ensure (MM_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, result_slot);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, undo);
}

static void
mm_play_page_init (MmPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmPlayPage *
mm_play_page_new (MmDealer *dealer)
{
  GSettings *settings = mm_dealer_get_settings (dealer);
  MmPlayPage *self = g_object_new (MM_TYPE_PLAY_PAGE, NULL);

  self->settings = g_object_ref (settings);
  self->dealer = g_object_ref (dealer);
  self->board = mm_board_new (settings);
  self->voice = mm_voice_new (settings, dealer, mm_board_get_grid (self->board), self->caption);
  self->keys = mm_board_keys_new (settings, mm_board_get_grid (self->board), self->voice);

  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->board));
  mm_status_bar_bind (self->status, settings);

  return self;
}

void
mm_play_page_show_round (MmPlayPage *self)
{
  MmRound *round = mm_dealer_get_round (self->dealer);

  if (gtk_widget_get_visible (GTK_WIDGET (self->result_slot)))
    mm_play_page_ignore_double_click (self);

  if (self->round != NULL)
    g_signal_handlers_disconnect_by_data (self->round, self);
  g_set_object (&self->round, round);
  g_signal_connect_object (round, "event", G_CALLBACK (round_event_cb), self, G_CONNECT_SWAPPED);

  mm_board_set_round (self->board, round);
  mm_voice_set_round (self->voice, round, mm_dealer_has_just_replaced (self->dealer));
  mm_status_bar_set_round (self->status, round);

  gtk_widget_set_visible (self->undo, mm_dealer_can_undo (self->dealer));
  gtk_widget_hide (GTK_WIDGET (self->result_slot));
  adw_bin_set_child (self->result_slot, NULL);
}

MmBoard *
mm_play_page_get_board (MmPlayPage *self)
{
  return self->board;
}

void
mm_play_page_refuse (MmPlayPage *self, const char *why)
{
  mm_voice_refuse (self->voice, why);
}

void
mm_play_page_toggle_pause (MmPlayPage *self)
{
  const MmGame *game = mm_round_get_game (self->round);

  if (mm_game_is_paused (game))
    mm_round_go_on (self->round);
  else if (mm_game_is_under_way (game))
    mm_round_pause (self->round);
  else
    mm_voice_refuse (self->voice, _ ("Nothing to pause: the clock is not running"));
}

void
mm_play_page_zoom (MmPlayPage *self, int step)
{
  int zoom =
      step == 0 ? 0 : CLAMP (g_settings_get_int (self->settings, "zoom") + step, 0, MM_MAX_ZOOM);
  g_autofree char *text = g_strdup_printf (_ ("Zoom %d of %d"), zoom, MM_MAX_ZOOM);

  g_settings_set_int (self->settings, "zoom", zoom);
  mm_voice_answer (self->voice, zoom == 0 ? _ ("Whole board") : text);
}

gboolean
mm_play_page_toggle_focus (MmPlayPage *self)
{
  if (focus_is_in (self->board))
    return gtk_widget_child_focus (GTK_WIDGET (self->result_slot), GTK_DIR_TAB_FORWARD);

  focus_board (self);
  return TRUE;
}

static void
lift_guard_cb (gpointer data)
{
  MmPlayPage *self = data;

  self->guard_id = 0;
  gtk_widget_set_can_target (GTK_WIDGET (self), TRUE);
}

void
mm_play_page_ignore_double_click (MmPlayPage *self)
{
  int double_click_ms;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                &double_click_ms, NULL);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  g_clear_handle_id (&self->guard_id, g_source_remove);
  self->guard_id = g_timeout_add_once (double_click_ms, lift_guard_cb, self);
}
