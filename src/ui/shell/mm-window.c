/* SPDX-License-Identifier: MIT */

#include "ui/shell/mm-window-private.h"

#include <glib/gi18n.h>

#include "app/mm-command-line.h"
#include "library/mm-deck-edit.h"
#include "speech/mm-control-words.h"
#include "speech/mm-narration.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-compat.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/a11y/mm-host-reader.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-look.h"
#include "ui/decks/mm-decks-screen.h"
#include "ui/dialogs/mm-profiles-dialog.h"
#include "ui/pages/mm-play-page.h"
#include "ui/pages/mm-simple-page.h"
#include "ui/pages/mm-start-page.h"
#include "ui/progress/mm-progress-page.h"
#include "ui/shell/mm-window-actions.h"
#include "ui/shell/mm-window-input.h"
#include "ui/widgets/mm-alert.h"
#include "ui/widgets/mm-control.h"
#include "ui/widgets/mm-page-header.h"
#include "ui/widgets/mm-tile-row.h"

#define PROFILES_ITEM 1

static const MmPageKind start_page = { mm_start_page_new, mm_start_page_apply };
static const MmPageKind simple_page = { mm_simple_page_new, mm_simple_page_apply };
static const MmPageKind play_page = { mm_play_page_new, mm_play_page_apply };
static const MmPageKind progress_page = { mm_progress_page_new, mm_progress_page_apply,
                                          mm_progress_page_go_back, .fills_window = TRUE };
static const MmPageKind decks_page = { mm_decks_screen_new, mm_decks_screen_apply,
                                       mm_decks_screen_go_back, mm_decks_screen_finish,
                                       .fills_window = TRUE };

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, ADW_TYPE_APPLICATION_WINDOW)

static const MmPageKind *
find_page_kind (const MmUpdate *update)
{
  if (update->screen == MM_SCREEN_PROGRESS)
    return &progress_page;
  if (update->screen == MM_SCREEN_DECKS)
    return &decks_page;
  if (update->round != NULL)
    return &play_page;

  return update->preferences->simple ? &simple_page : &start_page;
}

static void
finish_page (MmWindow *self)
{
  if (self->page != NULL && self->page_kind->finish != NULL)
    self->page_kind->finish (self->page);
}

/* One board follows another on the same page. */
static void
open_page (MmWindow *self, const MmUpdate *update)
{
  const MmPageKind *kind = find_page_kind (update);

  mm_announce_new_page (GTK_WIDGET (self));
  if (kind != &play_page || self->page_kind != &play_page)
    {
      mm_compat_close_menus (GTK_WIDGET (self));
      finish_page (self);
      self->page_kind = kind;
      self->page = kind->make (self->session, self->profiles);
      gtk_box_append (self->pages, self->page);
    }

  if (kind == &play_page && self->show_fps)
    mm_canvas_show_fps (mm_board_get_canvas (mm_play_page_get_board (MM_PLAY_PAGE (self->page))));
}

static void
show_header (MmWindow *self, const MmUpdate *update)
{
  const MmGame *game = update->round != NULL ? mm_round_get_game (update->round) : NULL;
  gboolean paused = game != NULL && mm_game_is_paused (game);
  const char *icon = paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic";
  gboolean simple = update->preferences->simple;
  gboolean full = game != NULL && !simple;
  g_autofree char *size = full ? mm_describe_occasion (update->round) : NULL;

  adw_window_title_set_title (self->title, full ? size : _ ("Memory Match"));
  adw_window_title_set_subtitle (self->title,
                                 full ? mm_deck_get_title (mm_round_get_deck (update->round)) : "");

  gtk_widget_set_visible (self->header, !self->page_kind->fills_window);
  gtk_widget_set_visible (self->back, mm_verb_is_allowed (MM_VERB_BACK, update->allowed));
  gtk_widget_set_visible (self->new_game, full);
  gtk_widget_set_visible (self->pause, full && !mm_game_is_won (game));
  gtk_widget_set_visible (GTK_WIDGET (self->menu), !simple);
  gtk_widget_set_visible (self->leave_simple, simple);

  if (g_strcmp0 (icon, gtk_button_get_icon_name (GTK_BUTTON (self->pause))) != 0)
    {
      gtk_button_set_icon_name (GTK_BUTTON (self->pause), icon);
      mm_name_icon_button (self->pause, paused ? _ ("Resume") : _ ("Pause"));
    }
}

static void
show_scan (MmWindow *self, const MmUpdate *update)
{
  GtkWidget *highlighted = mm_control_find (self->page, update->highlighted);

  if (highlighted != NULL && update->highlights_row)
    highlighted = gtk_widget_get_ancestor (highlighted, MM_TYPE_TILE_ROW);

  if (self->highlighted != NULL && self->highlighted != highlighted)
    gtk_widget_remove_css_class (self->highlighted, "mm-scanned");
  g_set_weak_pointer (&self->highlighted, highlighted);
  if (highlighted != NULL)
    gtk_widget_add_css_class (highlighted, "mm-scanned");

  gtk_widget_set_visible (GTK_WIDGET (self->resting), update->resting);
}

static void
show_message (MmWindow *self, const MmUpdate *update)
{
  if (*update->message == '\0')
    mm_message_bar_dismiss (self->messages);
  else
    mm_message_bar_show (self->messages, update->message,
                         update->problem != NULL ? update->problem : "", NULL, NULL);
}

/* Every other dialog is about the player who has gone. */
static gboolean
lists_players (GtkWindow *dialog)
{
  return MM_IS_PROFILES_DIALOG (dialog);
}

/* The store has had the update. The others get it in this order. */
static void
update_cb (MmWindow *self, const MmUpdate *update)
{
  GtkWidget *old_page = self->page;
  GtkWidget *control;

  self->applying = TRUE;
  if (update->changes & MM_CHANGE_PLAYER)
    mm_dialog_destroy_all (GTK_WINDOW (self), update->preferences->simple ? NULL : lists_players);
  mm_look_apply (mm_look_for (self), update);
  if (update->changes & MM_CHANGE_SCREEN)
    mm_window_update_actions (self, update->allowed);
  if (update->changes & MM_CHANGE_PAGE)
    open_page (self, update);

  self->page_kind->apply (self->page, update);
  if (update->changes & MM_CHANGE_CONTROL &&
      (control = mm_control_find (self->page, update->control)) != NULL)
    mm_focus (control);
  if (update->changes & (MM_CHANGE_SCAN | MM_CHANGE_SCREEN | MM_CHANGE_START))
    show_scan (self, update);

  mm_announce_update (GTK_WIDGET (self), update);
  mm_audio_apply (self->audio, update);

  if (update->changes & (MM_CHANGE_SCREEN | MM_CHANGE_CARDS))
    show_header (self, update);
  if (update->changes & (MM_CHANGE_MESSAGE | MM_CHANGE_PAGE))
    show_message (self, update);

  /* Last, when the new page has the focus; GTK would otherwise send it somewhere else. */
  if (old_page != NULL && old_page != self->page)
    gtk_box_remove (self->pages, old_page);
  self->applying = FALSE;
}

static void
run (MmWindow *self, MmVerb verb, gint64 number)
{
  mm_session_run (self->session, (MmCommand){ verb, number });
}

static void
report (MmWindow *self, const char *problem)
{
  mm_session_run (self->session, (MmCommand){ MM_VERB_PROBLEM, .text = problem });
}

static void
news_cb (MmWindow *self, const MmCommand *news)
{
  mm_session_run (self->session, *news);
}

static void
dismissed_cb (MmWindow *self)
{
  run (self, MM_VERB_DISMISSED, 0);
}

/* A failure keeps the window open, or nobody would learn of it. */
static void
job_ended_cb (MmWindow *self, const char *message, gboolean failed)
{
  self->quitting &= !failed;

  if (failed)
    report (self, message);
  else if (self->quitting)
    gtk_window_close (GTK_WINDOW (self));
  else if (message != NULL)
    mm_message_bar_show (self->messages, message, NULL, NULL, NULL);
}

static MmLibrary *
get_library (MmWindow *self)
{
  return mm_player_get_library (mm_profiles_get_player (self->profiles));
}

static void
writing_cb (MmWindow *self, MmJob *job, const char *title, const char *failed)
{
  mm_job_bar_show (GTK_WIDGET (self), job, title, NULL, failed);
}

static void
deck_made_cb (MmWindow *self, const char *id)
{
  mm_session_run (self->session, (MmCommand){ MM_VERB_DECK_MADE, .text = id });
}

static void
reader_told_cb (gpointer self)
{
  if (MM_WINDOW (self)->session != NULL)
    run (self, MM_VERB_READER, mm_host_reader_get ());
}

void
mm_window_check_reader (MmWindow *self)
{
  mm_host_reader_ask (self, reader_told_cb);
}

static void
tell_size (MmWindow *self, gboolean tall, gboolean full_screen)
{
  MmWindowFlags flags = (tall ? MM_WINDOW_TALL : 0) | (full_screen ? MM_WINDOW_FULL_SCREEN : 0);

  if (flags != self->flags)
    run (self, MM_VERB_WINDOW, self->flags = flags);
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
name_profiles_item (MmWindow *self)
{
  g_menu_remove (self->people, PROFILES_ITEM);
  g_menu_insert (self->people, PROFILES_ITEM,
                 mm_profiles_get_n (self->profiles) > 1 ? _ ("Players") : _ ("Add a Player…"),
                 "win.profiles");
}

static void
mm_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  /* First, as the page may change with it. */
  tell_size (MM_WINDOW (widget), height > width, gtk_window_is_fullscreen (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (mm_window_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
painted_cb (gpointer data)
{
  MmWindow *self = data;

  self->painted_id = 0;
  self->painted = TRUE;
  run (self, MM_VERB_PAINTED, 0);
  mm_window_check_reader (self);
}

/* The history, the player's own decks and the screen reader must not hold up the first frame. */
static void
mm_window_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmWindow *self = MM_WINDOW (widget);

  GTK_WIDGET_CLASS (mm_window_parent_class)->snapshot (widget, snapshot);

  if (!self->painted && self->painted_id == 0)
    self->painted_id = g_timeout_add_once (0, painted_cb, self);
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

static void
store_and_close (MmWindow *self)
{
  MmDeckEdit *edit;

  while ((edit = mm_deck_edit_find_failed (get_library (self))) != NULL)
    mm_deck_edit_store (edit);
  gtk_window_close (GTK_WINDOW (self));
}

static void
discard_and_close (MmWindow *self)
{
  MmDeckEdit *edit;

  while ((edit = mm_deck_edit_find_failed (get_library (self))) != NULL)
    mm_deck_edit_abandon (get_library (self), mm_deck_get_id (mm_deck_edit_get_deck (edit)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
ask_about_unstored_deck (MmWindow *self)
{
  const MmAlertButton buttons[] = {
    { _ ("_Try Again"), G_CALLBACK (store_and_close) },
    { _ ("_Discard Changes"), G_CALLBACK (discard_and_close), TRUE },
    { _ ("_Cancel") },
    { NULL },
  };

  mm_alert_present (self, _ ("Discard Changes?"),
                    _ ("Your latest changes to a deck could not be saved."), buttons);
}

/* A dialog may have a question first, and a job that writes something is finished. */
static gboolean
mm_window_close_request (GtkWindow *window)
{
  MmWindow *self = MM_WINDOW (window);
  MmPlayer *player = mm_profiles_get_player (self->profiles);
  int width;
  int height;

  if (!mm_dialog_close_all (window))
    return GDK_EVENT_STOP;

  finish_page (self);
  self->quitting = mm_job_bar_is_busy (self->jobs);
  if (self->quitting)
    {
      mm_message_bar_show (self->messages, _ ("Memory Match closes as soon as this is done."), NULL,
                           NULL, NULL);
      return GDK_EVENT_STOP;
    }

  if (mm_deck_edit_find_failed (get_library (self)) != NULL)
    {
      ask_about_unstored_deck (self);
      return GDK_EVENT_STOP;
    }

  g_signal_handlers_disconnect_by_data (self->session, self);
  mm_rounds_leave (mm_player_get_rounds (player));
  if (self->page_kind == &decks_page)
    mm_player_forget_deleted_deck (player);
  gtk_window_get_default_size (window, &width, &height);
  mm_player_set_window (player, width, height, gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (mm_window_parent_class)->close_request (window);
}

static void
mm_window_dispose (GObject *object)
{
  MmWindow *self = MM_WINDOW (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (get_library (self), self);
    }
  self->applying = TRUE;
  g_clear_handle_id (&self->painted_id, g_source_remove);
  g_clear_weak_pointer (&self->highlighted);
  g_clear_object (&self->away_watch);
  g_clear_object (&self->audio);

  G_OBJECT_CLASS (mm_window_parent_class)->dispose (object);

  g_clear_object (&self->session);
  g_clear_object (&self->profiles);
}

static void
mm_window_class_init (MmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = mm_window_close_request;
  widget_class->size_allocate = mm_window_size_allocate;
  widget_class->snapshot = mm_window_snapshot;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.start-page", NULL);

  g_type_ensure (MM_TYPE_JOB_BAR);
  g_type_ensure (MM_TYPE_MESSAGE_BAR);
  g_type_ensure (MM_TYPE_PAGE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/shell/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, back);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pause);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, new_game);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, leave_full_screen);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, people);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, leave_simple);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, messages);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, overlay);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, resting);
}

static void
connect_swapped (MmWindow *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
mm_window_init (MmWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  connect_swapped (self, self->messages, "dismissed", G_CALLBACK (dismissed_cb));
  connect_swapped (self, self->jobs, "ended", G_CALLBACK (job_ended_cb));

  mm_message_bar_set_content (self->messages, self->overlay);
  gtk_label_set_text (self->resting, mm_narrate_rest ());
  mm_name_icon_button (self->back, _ ("Start Page"));
  mm_name_icon_button (self->leave_simple, _ ("Leave Simple Mode"));
  mm_name_icon_button (self->leave_full_screen, _ ("Leave Full Screen"));
  mm_name_icon_button (self->new_game, _ ("New Game"));
  mm_name_icon_button (GTK_WIDGET (self->menu), _ ("Main Menu"));
  mm_compat_hush_menu_page (GTK_WIDGET (gtk_menu_button_get_popover (self->menu)));
  g_signal_connect (gtk_menu_button_get_popover (self->menu), "map",
                    G_CALLBACK (mm_compat_spell_shortcuts), NULL);
  mm_window_add_actions (self);
}

MmWindow *
mm_window_new (GtkApplication *application, MmProfiles *profiles)
{
  const MmPreferences *preferences = mm_player_get_preferences (mm_profiles_get_player (profiles));
  MmWindow *self =
      g_object_new (MM_TYPE_WINDOW, "application", application, "maximized",
                    preferences->window_maximized, "default-width", preferences->window_width,
                    "default-height", preferences->window_height, NULL);

  self->profiles = g_object_ref (profiles);
  self->session = mm_session_new (profiles, g_get_monotonic_time);
  self->audio = mm_audio_new ();
  self->away_watch = mm_away_watch_new (GTK_WINDOW (self), self->menu, self->session);
  mm_window_input_attach (self);

  connect_swapped (self, self->session, "update", G_CALLBACK (update_cb));
  connect_swapped (self, self->audio, "news", G_CALLBACK (news_cb));
  connect_swapped (self, get_library (self), "writing", G_CALLBACK (writing_cb));
  connect_swapped (self, get_library (self), "made", G_CALLBACK (deck_made_cb));
  connect_swapped (self, profiles, "changed", G_CALLBACK (name_profiles_item));
  connect_swapped (self, gtk_widget_get_settings (GTK_WIDGET (self)),
                   "notify::gtk-double-click-time", G_CALLBACK (pass_on_double_click_time));

  name_profiles_item (self);
  pass_on_double_click_time (self);
  tell_size (self,
             preferences->window_height > preferences->window_width &&
                 !preferences->window_maximized,
             FALSE);

  return self;
}

void
mm_window_launch (MmWindow *self, GVariantDict *options)
{
  MmCommand launch = { MM_VERB_LAUNCH, .options = mm_command_line_read (options) };

  self->show_fps |= g_variant_dict_contains (options, "show-fps");
  if (g_variant_dict_contains (options, "fullscreen"))
    {
      tell_size (self, FALSE, TRUE);
      gtk_window_fullscreen (GTK_WINDOW (self));
    }

  /* They close first, while what they have yet to store is still the last player's. */
  if (launch.options.profile != 0 &&
      launch.options.profile != mm_profiles_get_current (self->profiles)->id)
    mm_dialog_destroy_all (GTK_WINDOW (self), NULL);
  mm_session_run (self->session, launch);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
  else
    mm_present_with_late_focus (GTK_WINDOW (self), NULL);
}

void
mm_window_import (MmWindow *self, GFile **files, guint n_files)
{
  MmPlayer *player = mm_profiles_get_player (self->profiles);

  if (mm_player_get_preferences (player)->simple)
    {
      report (self, _ ("Files are not opened in simple mode."));
      return;
    }

  mm_dialog_close_all (GTK_WINDOW (self));
  run (self, MM_VERB_OPEN, MM_SCREEN_DECKS);
  mm_decks_screen_import (MM_DECKS_SCREEN (self->page), files, n_files);
}
