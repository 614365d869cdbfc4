/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-private.h"

#include <glib/gi18n.h>

#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/board/mm-look.h"
#include "ui/decks/mm-decks-dialog.h"
#include "ui/shell/mm-window-keys.h"

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_pause_button (MmWindow *self, const MmEvent *event, MmRound *round)
{
  gboolean paused = mm_game_is_paused (mm_round_get_game (round));
  const char *name = paused ? _ ("Resume") : _ ("Pause");
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";

  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (self->pause))) == 0)
    return;

  gtk_button_set_icon_name (GTK_BUTTON (self->pause), icon);
  mm_name_icon_button (self->pause, name);
}

static void
problem_cb (MmWindow *self, const char *message)
{
  if (self->start_page == NULL && self->play_page == NULL)
    self->early_problem = g_strdup (message);
  else
    mm_message_bar_show (self->messages, message, NULL, NULL, NULL);
}

static void
finish_page_change (MmWindow *self, gpointer old_page)
{
  gtk_widget_set_visible (self->back, self->play_page != NULL);
  gtk_widget_set_visible (self->pause, self->play_page != NULL);
  gtk_widget_set_visible (self->new_game, self->play_page != NULL);
  mm_message_bar_dismiss (self->messages);
  mm_window_update_actions (self);

  /* Last, when the new page has the focus; GTK would otherwise send it somewhere else. */
  if (old_page != NULL)
    gtk_box_remove (self->pages, old_page);
}

void
mm_window_show_start_page (MmWindow *self)
{
  mm_attention_set_round (self->attention, NULL);
  mm_dealer_leave (self->dealer);
  mm_announce_new_page (GTK_WIDGET (self));

  self->start_page = mm_start_page_new (self->profiles);
  gtk_box_append (self->pages, GTK_WIDGET (self->start_page));
  mm_start_page_enter (self->start_page);

  adw_window_title_set_title (self->title, _ ("Memory Match"));
  adw_window_title_set_subtitle (self->title, "");
  finish_page_change (self, g_steal_pointer (&self->play_page));
}

void
mm_window_show_round (MmWindow *self)
{
  MmRound *round = mm_dealer_get_round (self->dealer);
  g_autofree char *size = mm_phrase_size (mm_game_get_n_pairs (mm_round_get_game (round)));

  if (self->play_page == NULL)
    {
      self->play_page = mm_play_page_new (self->dealer);
      gtk_box_append (self->pages, GTK_WIDGET (self->play_page));
    }
  if (self->start_page != NULL)
    mm_play_page_ignore_double_click (self->play_page);
  if (self->show_fps)
    mm_canvas_show_fps (mm_board_get_canvas (mm_play_page_get_board (self->play_page)));

  mm_announce_new_page (GTK_WIDGET (self));
  mm_play_page_show_round (self->play_page);
  mm_attention_set_round (self->attention, round);
  g_signal_handlers_disconnect_by_data (round, self);
  g_signal_connect_object (round, "event", G_CALLBACK (update_pause_button), self,
                           G_CONNECT_SWAPPED);

  adw_window_title_set_title (self->title, size);
  adw_window_title_set_subtitle (self->title, mm_deck_get_title (mm_round_get_deck (round)));
  update_pause_button (self, NULL, round);
  finish_page_change (self, g_steal_pointer (&self->start_page));
}

static gboolean
drop_cb (MmWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    g_ptr_array_add (files, item->data);
  mm_window_import (self, (GFile **) files->pdata, files->len);

  return TRUE;
}

static gboolean
mm_window_close_request (GtkWindow *window)
{
  MmWindow *self = MM_WINDOW (window);
  GSettings *settings = mm_dealer_get_settings (self->dealer);
  int width;
  int height;

  mm_dealer_leave (self->dealer);

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  /* A default is not stored, and a later release must know whose settings these are. */
  g_settings_set_int (settings, "version", g_settings_get_int (settings, "version"));

  return GTK_WINDOW_CLASS (mm_window_parent_class)->close_request (window);
}

static void
mm_window_dispose (GObject *object)
{
  MmWindow *self = MM_WINDOW (object);

  g_clear_object (&self->attention);
  g_clear_object (&self->dealer);
  g_clear_object (&self->profiles);

  G_OBJECT_CLASS (mm_window_parent_class)->dispose (object);
}

static void
mm_window_class_init (MmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mm_window_close_request;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.start-page", NULL);

  g_type_ensure (MM_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/shell/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, back);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pause);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_game);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, messages);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pages);
}

static void
mm_window_init (MmWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  mm_message_bar_set_content (self->messages, GTK_WIDGET (self->pages));
  mm_name_icon_button (self->back, _ ("Start Page"));
  mm_name_icon_button (self->new_game, _ ("New Game"));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Main Menu"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
  mm_window_add_actions (self);
  mm_window_keys_attach (GTK_WINDOW (self), self->menu);

  self->attention = mm_attention_new (GTK_WINDOW (self), self->menu);
}

MmWindow *
mm_window_new (GtkApplication *application, MmProfiles *profiles)
{
  MmDealer *dealer = mm_profiles_get_dealer (profiles);
  GSettings *settings = mm_dealer_get_settings (dealer);
  MmWindow *self = g_object_new (MM_TYPE_WINDOW, "application", application, "maximized",
                                 g_settings_get_boolean (settings, "window-maximized"), NULL);
  int width;
  int height;

  self->profiles = g_object_ref (profiles);
  self->dealer = g_object_ref (dealer);
  g_signal_connect_object (dealer, "dealt", G_CALLBACK (mm_window_show_round), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dealer, "problem", G_CALLBACK (problem_cb), self, G_CONNECT_SWAPPED);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);

  mm_look_follow (mm_look_for (self), settings);

  return self;
}

void
mm_window_launch (MmWindow *self, GVariantDict *options)
{
  gboolean first = !gtk_widget_get_visible (GTK_WIDGET (self));
  gboolean continuing = g_variant_dict_contains (options, "continue");
  g_autofree char *problem = NULL;
  gboolean dealt;

  self->show_fps |= g_variant_dict_contains (options, "show-fps");
  if (first)
    mm_dealer_load (self->dealer);

  dealt = mm_dealer_take_options (self->dealer, options);
  if (!dealt && continuing && self->play_page == NULL && mm_dealer_get_round (self->dealer) != NULL)
    mm_window_show_round (self);
  else if (!dealt && first)
    mm_window_show_start_page (self);

  problem = g_steal_pointer (&self->early_problem);
  if (problem != NULL || (continuing && self->play_page == NULL))
    problem_cb (self, problem != NULL ? problem : _ ("There is no game to continue."));

  if (first)
    mm_present_with_late_focus (GTK_WINDOW (self), NULL);
  else
    gtk_window_present (GTK_WINDOW (self));
}

void
mm_window_import (MmWindow *self, GFile **files, guint n_files)
{
  mm_decks_dialog_import (GTK_WINDOW (self), self->dealer, files, n_files);
}
