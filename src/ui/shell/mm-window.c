/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-private.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-offer-words.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-look.h"
#include "ui/decks/mm-decks-dialog.h"
#include "ui/shell/mm-keyboard.h"
#include "ui/shell/mm-window-actions.h"

#define PROFILES_ITEM 1

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, ADW_TYPE_APPLICATION_WINDOW)

static void
problem_cb (MmWindow *self, const char *message)
{
  if (self->held_problems != NULL)
    mm_add_item (self->held_problems, " ", g_strdup (message));
  else
    mm_message_bar_show (self->messages, message, NULL, NULL, NULL);
}

/* A new page takes the messages of the last away, so those that come on the way to it wait. */
static void
hold_problems (MmWindow *self)
{
  self->held_problems = g_string_new (NULL);
}

static void
show_held_problems (MmWindow *self)
{
  g_autoptr (GString) problems = g_steal_pointer (&self->held_problems);

  if (problems->len > 0)
    problem_cb (self, problems->str);
}

static gboolean
is_simple (MmWindow *self)
{
  return g_settings_get_boolean (self->settings, "simple");
}

static void
update_header (MmWindow *self, MmRound *round)
{
  const MmGame *game = round != NULL ? mm_round_get_game (round) : NULL;
  gboolean paused = game != NULL && mm_game_is_paused (game);
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
  gboolean full = game != NULL && !is_simple (self);
  g_autofree char *size = full ? mm_describe_occasion (round) : NULL;

  adw_window_title_set_title (self->title, full ? size : _ ("Memory Match"));
  adw_window_title_set_subtitle (self->title,
                                 full ? mm_deck_get_title (mm_round_get_deck (round)) : "");
  gtk_widget_set_visible (self->back, game != NULL);
  gtk_widget_set_visible (self->new_game, full);
  gtk_widget_set_visible (self->pause, full && !mm_game_is_won (game));
  gtk_widget_set_visible (GTK_WIDGET (self->menu), !is_simple (self));
  gtk_widget_set_visible (self->leave_simple, is_simple (self));

  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (self->pause))) != 0)
    {
      gtk_button_set_icon_name (GTK_BUTTON (self->pause), icon);
      mm_name_icon_button (self->pause, paused ? _ ("Resume") : _ ("Pause"));
    }
}

static void
open_page (MmWindow *self, gboolean board)
{
  gboolean from_start_page = self->start_page != NULL;

  mm_message_bar_dismiss (self->messages);
  mm_announce_new_page (GTK_WIDGET (self));
  self->start_page = NULL;

  if (!board)
    {
      self->play_page = NULL;
      self->start_page = mm_start_page_new (self->profiles);
      gtk_box_append (self->pages, GTK_WIDGET (self->start_page));
      mm_start_page_enter (self->start_page);
    }
  else if (self->play_page == NULL)
    {
      self->play_page = mm_play_page_new (self->session);
      gtk_box_append (self->pages, GTK_WIDGET (self->play_page));
    }

  if (board && from_start_page)
    mm_play_page_ignore_double_click (self->play_page);
  if (board && self->show_fps)
    mm_canvas_show_fps (mm_board_get_canvas (mm_play_page_get_board (self->play_page)));
  mm_window_update_actions (self);
}

/* The store has had the update. The others get it in this order. */
static void
update_cb (MmWindow *self, const MmUpdate *update)
{
  GtkWidget *first_page = gtk_widget_get_first_child (GTK_WIDGET (self->pages));

  mm_look_set_palette (mm_look_for (self), update->preferences->palette);
  if (update->changes & MM_CHANGE_BOARD)
    open_page (self, update->round != NULL);
  if (update->round != NULL)
    mm_board_apply (mm_play_page_get_board (self->play_page), update);
  mm_announce_update (GTK_WIDGET (self), update);
  mm_audio_apply (self->audio, update);
  if (update->round != NULL)
    mm_play_page_apply (self->play_page, update);
  if (update->changes & (MM_CHANGE_BOARD | MM_CHANGE_CARDS))
    update_header (self, update->round);

  /* Last, when the new page has the focus; GTK would otherwise send it somewhere else. */
  if (first_page != NULL && gtk_widget_get_next_sibling (first_page) != NULL)
    gtk_box_remove (self->pages, first_page);
}

static void
leave_board (MmWindow *self)
{
  mm_session_run (self->session, (MmCommand){ MM_VERB_LEAVE });
}

static void
pass_on_double_click_time (MmWindow *self)
{
  int milliseconds;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &milliseconds,
                NULL);
  mm_session_set_double_click_time (self->session, (guint) milliseconds);
}

static void
let_profile_go (MmWindow *self)
{
  if (self->session == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (self->dealer, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_object (&self->attention);
  g_clear_object (&self->switches);
  g_clear_object (&self->audio);
  g_clear_object (&self->session);
}

static void
take_profile (MmWindow *self)
{
  let_profile_go (self);

  self->dealer = mm_profiles_get_dealer (self->profiles);
  self->settings = mm_dealer_get_settings (self->dealer);
  self->session = mm_session_new (self->dealer, g_get_monotonic_time);
  self->audio = mm_audio_new (self->session);
  self->switches = mm_switches_new (GTK_WIDGET (self->pages), self->session, self->audio);
  self->attention = mm_attention_new (GTK_WINDOW (self), self->menu, self->session);

  g_signal_connect_swapped (self->session, "update", G_CALLBACK (update_cb), self);
  g_signal_connect_swapped (self->dealer, "problem", G_CALLBACK (problem_cb), self);
  g_signal_connect_swapped (self->settings, "changed::simple", G_CALLBACK (leave_board), self);
  g_signal_connect_object (self->audio, "problem", G_CALLBACK (problem_cb), self,
                           G_CONNECT_SWAPPED);
  pass_on_double_click_time (self);
}

static void
switched_cb (MmWindow *self)
{
  take_profile (self);
  mm_dealer_set_tall (self->dealer, gtk_widget_get_height (GTK_WIDGET (self)) >
                                        gtk_widget_get_width (GTK_WIDGET (self)));
  hold_problems (self);
  mm_dealer_load (self->dealer);
  leave_board (self);
  show_held_problems (self);
}

static void
name_profiles_item (MmWindow *self)
{
  g_menu_remove (self->people, PROFILES_ITEM);
  g_menu_insert (self->people, PROFILES_ITEM,
                 mm_profiles_get_n (self->profiles) > 1 ? _ ("P_layers") : _ ("Add a P_layer…"),
                 "win.profiles");
}

static void
mm_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (mm_window_parent_class)->size_allocate (widget, width, height, baseline);

  mm_dealer_set_tall (MM_WINDOW (widget)->dealer, height > width);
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
  GSettings *settings = self->settings;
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

  let_profile_go (self);
  g_clear_object (&self->profiles);

  G_OBJECT_CLASS (mm_window_parent_class)->dispose (object);
}

static void
mm_window_class_init (MmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mm_window_close_request;
  widget_class->size_allocate = mm_window_size_allocate;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.start-page", NULL);

  g_type_ensure (MM_TYPE_MESSAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/shell/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, back);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pause);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_game);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, people);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, leave_simple);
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
  mm_name_icon_button (self->leave_simple, _ ("Leave Simple Mode"));
  mm_name_icon_button (self->new_game, _ ("New Game"));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Main Menu"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
  mm_window_add_actions (self);
  mm_keyboard_attach (self);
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
  take_profile (self);
  name_profiles_item (self);
  g_signal_connect_object (profiles, "switched", G_CALLBACK (switched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (profiles, "changed", G_CALLBACK (name_profiles_item), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-double-click-time", G_CALLBACK (pass_on_double_click_time),
                           self, G_CONNECT_SWAPPED);

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  mm_dealer_set_tall (dealer, height > width && !gtk_window_is_maximized (GTK_WINDOW (self)));

  return self;
}

void
mm_window_launch (MmWindow *self, GVariantDict *options)
{
  gboolean first = !gtk_widget_get_visible (GTK_WIDGET (self));
  gboolean continuing = g_variant_dict_contains (options, "continue");
  gboolean dealt;

  self->show_fps |= g_variant_dict_contains (options, "show-fps");
  if (g_variant_dict_contains (options, "fullscreen"))
    {
      mm_dealer_set_tall (self->dealer, FALSE);
      gtk_window_fullscreen (GTK_WINDOW (self));
    }
  hold_problems (self);
  if (first)
    mm_dealer_load (self->dealer);

  dealt = mm_dealer_take_options (self->dealer, options);
  if (!dealt && continuing && self->play_page == NULL && mm_dealer_get_round (self->dealer) != NULL)
    mm_session_run (self->session, (MmCommand){ MM_VERB_CONTINUE });
  else if (!dealt && first)
    leave_board (self);

  if (continuing && self->play_page == NULL)
    problem_cb (self, _ ("There is no game to continue."));
  show_held_problems (self);

  if (first)
    mm_present_with_late_focus (GTK_WINDOW (self), NULL);
  else
    gtk_window_present (GTK_WINDOW (self));
}

void
mm_window_import (MmWindow *self, GFile **files, guint n_files)
{
  if (is_simple (self))
    problem_cb (self, _ ("Files are not opened in simple mode."));
  else
    mm_decks_dialog_import (GTK_WINDOW (self), self->dealer, files, n_files);
}
