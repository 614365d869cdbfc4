/* SPDX-License-Identifier: MIT */

#define G_SETTINGS_ENABLE_BACKEND

#include "config.h"

#include "stage.h"

#include <gio/gsettingsbackend.h>

#include "app/mm-command-line.h"
#include "app/mm-paths.h"

static void
load_style (void)
{
  static GtkCssProvider *provider;

  if (provider != NULL)
    return;

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, "/memory-match/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

Stage *
stage_new (const char *options)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GVariant) variant =
      g_variant_parse (G_VARIANT_TYPE_VARDICT, options, NULL, NULL, NULL);
  g_autoptr (GVariantDict) dictionary = g_variant_dict_new (variant);
  g_autofree char *folder = mm_paths_get_store_dir ();
  Stage *self = g_new0 (Stage, 1);

  g_assert_cmpint (mm_command_line_handle (dictionary), ==, -1);
  load_style ();
  self->settings = g_settings_new_with_backend (MM_APP_ID, backend);
  g_settings_set_boolean (self->settings, "sound-effects", FALSE);
  self->profiles = mm_profiles_new (self->settings, folder);
  self->player = g_object_ref (mm_profiles_get_player (self->profiles));
  self->window = mm_window_new (NULL, self->profiles);
  mm_window_launch (self->window, dictionary);

  while (gtk_window_get_focus (GTK_WINDOW (self->window)) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return self;
}

void
stage_run (Stage *self, MmVerb verb)
{
  mm_session_run (self->window->session, (MmCommand){ verb });
}

void
stage_choose (Stage *self, guint index)
{
  g_assert_true (gtk_widget_activate (stage_button (self, index)));
}

void
stage_match (Stage *self, guint index)
{
  stage_choose (self, index);
  stage_choose (self, mm_game_get_partner (mm_round_get_game (stage_round (self)), index));
}

void
stage_win (Stage *self)
{
  const MmGame *game = mm_round_get_game (stage_round (self));

  for (guint i = 0; i < mm_game_get_shape (game).n_cards; i++)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      stage_match (self, i);

  g_assert_true (mm_game_is_won (game));
}

void
stage_free (Stage *self)
{
  g_object_add_weak_pointer (G_OBJECT (self->window), (gpointer *) &self->window);
  gtk_window_destroy (GTK_WINDOW (self->window));
  drain ();
  g_assert_null (self->window);

  g_assert_finalize_object (self->profiles);
  g_assert_finalize_object (self->player);
  drain ();
  g_object_unref (self->settings);
  g_free (self);
}

MmRound *
stage_round (Stage *self)
{
  return mm_player_get_round (self->player);
}

MmBoard *
stage_board (Stage *self)
{
  return mm_play_page_get_board (MM_PLAY_PAGE (self->window->page));
}

GtkWidget *
stage_button (Stage *self, guint index)
{
  return mm_card_grid_get_button (mm_board_get_grid (stage_board (self)), index);
}

static void
painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

void
wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &painted);

  gtk_widget_queue_draw (widget);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

void
drain (void)
{
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
}

/* Glycin looks for its loaders once. */
static void
find_picture_loaders (void)
{
  g_autoptr (GdkPixbuf) dot = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1, 1);
  g_autofree char *png = NULL;
  gsize size;

  gdk_pixbuf_fill (dot, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (dot, &png, &size, "png", NULL, NULL));
}

/* On X11, GTK 4.24 warns of its own timings when a window and its menu are painted in one frame. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (level & G_LOG_LEVEL_WARNING && g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "gdk_frame_timings_"))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, data);
}

static gboolean
closing_cb (gboolean *closed)
{
  *closed = TRUE;

  return GDK_EVENT_STOP;
}

void
stage_close (Stage *self)
{
  gboolean closed = FALSE;

  g_signal_connect_data (self->window, "close-request", G_CALLBACK (closing_cb), &closed, NULL,
                         G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  gtk_window_close (GTK_WINDOW (self->window));
  while (!closed)
    g_main_context_iteration (NULL, TRUE);
}

void
stage_init (int *argc, char ***argv)
{
  /* Before the folders are isolated, which would hide the icons, schemas and file types. */
  gtk_disable_setlocale ();
  adw_init ();
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  find_picture_loaders ();
  /* It writes its file a moment after a choice, when that test's folders may be gone. */
  gtk_recent_manager_get_default ();

  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
}
