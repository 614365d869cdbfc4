/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-play-page.h"

#include "base/mm-text.h"
#include "ui/pages/mm-finale.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-status-bar.h"

/* Making the result must not keep the screen reader from asking for the last card's name. */
#define RESULT_DELAY_MS 350

struct _MmPlayPage
{
  AdwBin parent_instance;

  GtkWidget *table;
  MmStatusBar *status;
  GtkScrolledWindow *scroller;
  GtkLabel *caption;
  GtkWidget *undo;
  GtkWidget *show_result;
  MmBoard *board;
  MmFinale *finale;

  GSettings *settings;
  MmDealer *dealer;
  MmSession *session;
  guint result_id;
  guint guard_id;
};

G_DEFINE_FINAL_TYPE (MmPlayPage, mm_play_page, ADW_TYPE_BIN)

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
show_result (gpointer data)
{
  MmPlayPage *self = data;
  MmResult *result =
      mm_result_new (mm_dealer_get_round (self->dealer), mm_dealer_get_outcome (self->dealer),
                     mm_figures_from_settings (self->settings));

  self->result_id = 0;
  if (mm_session_make_scan (self->session).switches != MM_SCANNING_OFF)
    mm_result_offer_start_page (result);
  mm_finale_begin (self->finale, result, gtk_label_get_text (self->caption));
}

static void
go_on_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_session_run (MM_PLAY_PAGE (widget)->session, (MmCommand){ MM_VERB_GO_ON });
}

static void
mm_play_page_dispose (GObject *object)
{
  MmPlayPage *self = MM_PLAY_PAGE (object);

  g_clear_handle_id (&self->result_id, g_source_remove);
  g_clear_handle_id (&self->guard_id, g_source_remove);
  g_clear_object (&self->session);
  g_clear_object (&self->dealer);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mm_play_page_parent_class)->dispose (object);
}

static void
mm_play_page_class_init (MmPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_play_page_dispose;
  gtk_widget_class_install_action (widget_class, "page.go-on", NULL, go_on_cb);

  g_type_ensure (MM_TYPE_PAGE);
  g_type_ensure (MM_TYPE_STATUS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, undo);
  gtk_widget_class_bind_template_child (widget_class, MmPlayPage, show_result);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_play_page_init (MmPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmPlayPage *
mm_play_page_new (MmSession *session)
{
  MmDealer *dealer = mm_session_get_dealer (session);
  GSettings *settings = mm_dealer_get_settings (dealer);
  MmPlayPage *self = g_object_new (MM_TYPE_PLAY_PAGE, NULL);

  self->settings = g_object_ref (settings);
  self->dealer = g_object_ref (dealer);
  self->session = g_object_ref (session);
  self->board = mm_board_new (session);
  self->finale = mm_finale_new (self->table, GTK_WIDGET (mm_board_get_grid (self->board)));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->finale));
  g_object_bind_property (self->finale, "reviewing", self->show_result, "visible",
                          G_BINDING_SYNC_CREATE);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->board));
  mm_status_bar_bind (self->status, settings);

  return self;
}

static void
show_caption (MmPlayPage *self, const char *caption)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  g_autofree char *text = mirrored ? mm_mark_right_to_left (caption) : g_strdup (caption);

  gtk_label_set_text (self->caption, text);
}

void
mm_play_page_apply (MmPlayPage *self, const MmUpdate *update)
{
  if (update->changes & MM_CHANGE_BOARD)
    g_clear_handle_id (&self->result_id, g_source_remove);
  if (update->changes & MM_CHANGE_BOARD && mm_finale_end (self->finale))
    mm_play_page_ignore_double_click (self);

  /* The notice's button is about to go, and would take the focus with it. */
  if (focus_is_in (self->status) && !mm_round_is_waiting (update->round))
    focus_board (self);

  mm_status_bar_apply (self->status, update);
  gtk_widget_set_visible (self->undo, mm_dealer_has_just_replaced (self->dealer));

  /* The introduction is for the ear where a notice shows as much, or the player cannot read. */
  if (update->changes & MM_CHANGE_BOARD && (mm_game_is_paused (mm_round_get_game (update->round)) ||
                                            g_settings_get_boolean (self->settings, "simple")))
    gtk_label_set_text (self->caption, "");
  else if (update->changes & MM_CHANGE_CAPTION)
    show_caption (self, update->caption);
  if (update->changes & MM_CHANGE_WON)
    self->result_id = g_timeout_add_once (RESULT_DELAY_MS, show_result, self);
}

MmBoard *
mm_play_page_get_board (MmPlayPage *self)
{
  return self->board;
}

gboolean
mm_play_page_intercept (MmPlayPage *self, MmVerb verb)
{
  return mm_finale_intercept (self->finale, verb);
}

gboolean
mm_play_page_toggle_focus (MmPlayPage *self)
{
  if (mm_finale_toggle (self->finale))
    return TRUE;
  if (focus_is_in (self->board))
    return FALSE;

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
