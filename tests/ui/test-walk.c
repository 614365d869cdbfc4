/* SPDX-License-Identifier: MIT */

/* What must hold on every page and in every dialog. Keys and clicks are real events, which xdotool
 * sends through the test's own display. */

#include "windows.h"

#include <gdk/x11/gdkx.h>

#include "app/mm-command-line.h"
#include "base/mm-files.h"
#include "ui/a11y/mm-compat.h"
#include "ui/decks/mm-bin-page.h"
#include "ui/decks/mm-cover-page.h"
#include "ui/decks/mm-crop-view.h"
#include "ui/decks/mm-deck-page.h"
#include "ui/decks/mm-library-page.h"
#include "ui/decks/mm-preview-page.h"
#include "ui/decks/mm-sheet-page.h"
#include "ui/dialogs/mm-leave-simple-dialog.h"
#include "ui/dialogs/mm-preferences-dialog.h"
#include "ui/dialogs/mm-print.h"
#include "ui/dialogs/mm-profiles-dialog.h"
#include "ui/dialogs/mm-seats-dialog.h"
#include "ui/dialogs/mm-simple-dialog.h"
#include "ui/pages/mm-result-page.h"
#include "ui/pages/mm-simple-page.h"
#include "ui/pages/mm-start-page.h"
#include "ui/progress/mm-progress-page.h"
#include "ui/shell/mm-window-input.h"

#define N_STEPS 5000
#define STEPS_FROM_A_PLACE 50

/* These take the place of GTK's own dialogs, which would lead the walk to the computer's files and
 * printers. Each is cancelled at once. */

void
gtk_native_dialog_show (GtkNativeDialog *self)
{
  g_signal_emit_by_name (self, "response", GTK_RESPONSE_CANCEL);
}

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op,
                         GtkPrintOperationAction action,
                         GtkWindow *parent,
                         GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* The game, from outside */

static MmPlayer *
get_player (Stage *stage)
{
  return mm_profiles_get_player (stage->profiles);
}

static void
act (Stage *stage, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (stage->window), action, NULL));
}

static void
wait_for_jobs (Stage *stage)
{
  while (mm_job_bar_is_busy (stage->window->jobs))
    g_main_context_iteration (NULL, TRUE);
}

/* The window that lies directly over PARENT, or NULL. */
static GtkWindow *
find_window_over (gpointer parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent && gtk_widget_get_visible (link->data))
      return link->data;

  return NULL;
}

static GtkWindow *
find_top_window (Stage *stage)
{
  GtkWindow *top = GTK_WINDOW (stage->window);

  while (find_window_over (top) != NULL)
    top = find_window_over (top);

  return top;
}

static guint
count_windows (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  guint n_windows = 0;

  for (const GList *link = windows; link != NULL; link = link->next)
    n_windows += gtk_widget_get_visible (link->data);

  return n_windows;
}

/* The places. Each function leads to one from the start page. */

static void
open_path (Stage *stage, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mm_window_import (stage->window, &file, 1);
}

/* Opens the first of N_PHOTOS, or else their folder. */
static void
open_photos (Stage *stage, guint n_photos)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "Photos", NULL);
  g_autofree char *first = g_build_filename (folder, "0.png", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < n_photos; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.png", folder, i);
      g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 80, 48);

      gdk_pixbuf_fill (photo, 0x3070B0FF + (i << 29));
      g_assert_true (gdk_pixbuf_save (photo, path, "png", NULL, NULL));
    }

  open_path (stage, n_photos == 1 ? first : folder);
}

static void
go_to_simple_page (Stage *stage)
{
  g_settings_set_boolean (mm_player_get_settings (get_player (stage)), "simple", TRUE);
}

static void
go_to_board (Stage *stage)
{
  g_action_group_activate_action (G_ACTION_GROUP (stage->window), "play",
                                  g_variant_new_string ("starter"));
  while (mm_player_get_round (get_player (stage)) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
go_to_result (Stage *stage)
{
  const MmGame *game;

  go_to_board (stage);
  game = mm_round_get_game (mm_player_get_round (get_player (stage)));
  for (guint i = 0; !mm_game_is_won (game); i = (i + 1) % mm_game_get_shape (game).n_cards)
    if (mm_game_get_state (game, i) != MM_CARD_MATCHED)
      {
        g_signal_emit_by_name (stage_button (stage, i), "clicked");
        if (mm_game_get_open_card (game) == i)
          g_signal_emit_by_name (stage_button (stage, mm_game_get_partner (game, i)), "clicked");
      }
}

static void
go_to_progress (Stage *stage)
{
  go_to_result (stage);
  act (stage, "win.progress");
}

static void
go_to_preview (Stage *stage)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "Words.csv", NULL);

  g_assert_true (mm_files_write_durably (
      path, "German,English,French\nHund,dog,chien\nKuh,cow,vache\nRind,cow,bœuf\nEi,egg,œuf\n",
      NULL));
  open_path (stage, path);
}

static void
go_to_deck (Stage *stage)
{
  go_to_preview (stage);
  click (wait_for_widget (stage->window, MM_TYPE_PREVIEW_PAGE, NULL), "Import");
  wait_for_widget (stage->window, MM_TYPE_DECK_PAGE, NULL);
}

static void
act_on_deck (Stage *stage, const char *action)
{
  g_assert_true (gtk_widget_activate_action (
      wait_for_widget (stage->window, MM_TYPE_DECK_PAGE, NULL), action, NULL));
}

static void
go_to_new_deck (Stage *stage)
{
  act (stage, "win.decks");
  g_assert_true (gtk_widget_activate_action (stage->window->page, "decks.new", NULL));
}

static void
go_to_crop (Stage *stage)
{
  open_photos (stage, 3);
  act_on_deck (stage, "deck.name");
  wait_for_widget (stage->window, GTK_TYPE_BUTTON, "Crop");
  click (stage->window, "Crop");
}

static void
go_to_languages (Stage *stage)
{
  go_to_deck (stage);
  act_on_deck (stage, "deck.languages");
}

static void
go_to_print (Stage *stage)
{
  go_to_deck (stage);
  act_on_deck (stage, "decks.print");
}

static void
go_to_bin (Stage *stage)
{
  go_to_deck (stage);
  act_on_deck (stage, "decks.delete");
  click (stage->window, "Bin");
}

/* The walk may have changed the deck since it was last opened. */
static void
go_to_cover (Stage *stage)
{
  open_path (stage, g_test_get_filename (G_TEST_DIST, "samples", "deck-2.mmdeck", NULL));
  wait_for_jobs (stage);
  if (find_window_over (stage->window) != NULL)
    click (find_window_over (stage->window), "Replace");
}

static void
go_to_sheet (Stage *stage)
{
  open_photos (stage, 1);
}

static void
go_to_leaving_simple_mode (Stage *stage)
{
  go_to_simple_page (stage);
  act (stage, "win.simple-mode");
}

/* It is reached by a function and then an action, where it has them. It is on show when the top
 * window has a widget of its type, which has its label if there is one. */
typedef struct
{
  const char *name;
  void (*go) (Stage *stage);
  const char *action;
  GType (*get_type) (void);
  const char *label;
} Place;

static const Place places[] = {
  { "start", .get_type = mm_start_page_get_type },
  { "board", go_to_board, .get_type = mm_play_page_get_type },
  { "result", go_to_result, .get_type = mm_result_page_get_type },
  { "progress", go_to_progress, .get_type = mm_progress_page_get_type },
  { "library", NULL, "win.decks", mm_library_page_get_type },
  { "preview", go_to_preview, .get_type = mm_preview_page_get_type },
  { "deck", go_to_deck, .get_type = mm_deck_page_get_type },
  { "new-deck", go_to_new_deck, .get_type = mm_deck_page_get_type },
  { "crop", go_to_crop, .get_type = mm_crop_view_get_type },
  { "cover", go_to_cover, .get_type = mm_cover_page_get_type },
  { "sheet", go_to_sheet, .get_type = mm_sheet_page_get_type },
  { "bin", go_to_bin, .get_type = mm_bin_page_get_type },
  { "languages", go_to_languages, NULL, mm_dialog_get_type, "Languages" },
  { "print", go_to_print, .get_type = mm_print_get_type },
  { "preferences", go_to_board, "win.preferences", mm_preferences_dialog_get_type },
  { "play-together", NULL, "win.players", mm_seats_dialog_get_type },
  { "players", NULL, "win.profiles", mm_profiles_dialog_get_type },
  { "how-to-play", NULL, "win.how-to-play", mm_dialog_get_type, "How to Play" },
  { "shortcuts", NULL, "win.shortcuts", mm_dialog_get_type, "Keyboard Shortcuts" },
  { "simple-mode", NULL, "win.simple-mode", mm_simple_dialog_get_type },
  { "simple", go_to_simple_page, .get_type = mm_simple_page_get_type },
  { "leave-simple-mode", go_to_leaving_simple_mode, .get_type = mm_leave_simple_dialog_get_type },
};

static gboolean
is_at (Stage *stage, const Place *place)
{
  return find_widget (find_top_window (stage), place->get_type (), place->label) != NULL;
}

static void
go_to (Stage *stage, const Place *place)
{
  if (place->go != NULL)
    place->go (stage);
  if (place->action != NULL)
    act (stage, place->action);

  while (!is_at (stage, place))
    g_main_context_iteration (NULL, TRUE);
}

/* From anywhere. The walk may have chosen preferences that would bar the way to a place. */
static void
return_to_start (Stage *stage)
{
  static const char *const barring[] = { "simple", "scanning", "players", "computer", "deck" };

  mm_dialog_destroy_all (GTK_WINDOW (stage->window), NULL);
  gtk_menu_button_popdown (stage->window->menu);
  wait_for_jobs (stage);
  for (gsize i = 0; i < G_N_ELEMENTS (barring); i++)
    g_settings_reset (mm_player_get_settings (get_player (stage)), barring[i]);
  if (mm_profiles_get_n (stage->profiles) == 1)
    mm_profiles_save (stage->profiles, 0, "Another", NULL, NULL);
  stage_run (stage, MM_VERB_BACK);
}

/* With a second player. */
static Stage *
class_new (void)
{
  Stage *stage = stage_new ("{}");

  mm_profiles_save (stage->profiles, 0, "Other", NULL, NULL);

  return stage;
}

static void
quit (Stage *stage)
{
  stage_close (stage);
  stage_free (stage);
  g_assert_cmpuint (count_windows (), ==, 0);
}

/* The walk */

typedef struct
{
  Stage *stage;
  GRand *random;
  GOutputStream *commands;
  GDataInputStream *replies;
} Walk;

static guint
pick (Walk *self, gsize n_choices)
{
  return (guint) g_rand_int_range (self->random, 0, (gint32) n_choices);
}

static void
handle_events (void)
{
  gdk_display_sync (gdk_display_get_default ());
  drain ();
}

/* The pointer's place is asked for only to learn that the display has had the command. */
static void
send_input (Walk *self, const char *command)
{
  GtkWidget *focus = gtk_window_get_focus (find_top_window (self->stage));
  g_autofree char *reply = NULL;

  if (g_test_verbose ())
    g_test_message ("%s, on a %s", command, focus != NULL ? G_OBJECT_TYPE_NAME (focus) : "window");
  g_assert_true (
      g_output_stream_printf (self->commands, NULL, NULL, NULL, "%s\ngetmouselocation\n", command));
  reply = g_data_input_stream_read_line (self->replies, NULL, NULL, NULL);
  g_assert_nonnull (reply);
  handle_events ();
}

static void
press_any_key (Walk *self)
{
  static const char *const common[] = { "Tab",  "Tab",   "Tab", "shift+Tab", "space", "Return",
                                        "Left", "Right", "Up",  "Down",      "a",     "3" };
  static const char *const rare[] = {
    "Escape", "Home",   "End",    "Next",   "Prior",    "Delete",     "BackSpace", "F1",
    "F2",     "F6",     "F10",    "g",      "s",        "v",          "period",    "minus",
    "alt+b",  "alt+n",  "ctrl+a", "ctrl+c", "ctrl+v",   "ctrl+d",     "ctrl+f",    "ctrl+h",
    "ctrl+n", "ctrl+p", "ctrl+r", "ctrl+s", "ctrl+z",   "ctrl+z",     "ctrl+0",    "ctrl+equal",
    "Delete", "less",   "comma",  "ctrl+x", "alt+Left", "ctrl+comma",
  };
  g_autofree char *command =
      g_strconcat ("key --delay 0 ",
                   pick (self, 4) > 0 ? common[pick (self, G_N_ELEMENTS (common))]
                                      : rare[pick (self, G_N_ELEMENTS (rare))],
                   NULL);

  send_input (self, command);
}

/* What can be clicked within ROOT, and ROOT itself. An open menu hides the rest. */
static GPtrArray *
list_targets (GtkWidget *root)
{
  GPtrArray *targets = g_ptr_array_new ();
  g_auto (GQueue) queue = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (&queue))
    {
      if (GTK_IS_POPOVER (widget))
        {
          g_ptr_array_set_size (targets, 0);
          g_queue_clear (&queue);
        }
      if (GTK_IS_NATIVE (widget) || gtk_widget_get_focusable (widget))
        g_ptr_array_add (targets, widget);

      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_get_mapped (child))
          g_queue_push_tail (&queue, child);
    }

  return targets;
}

static void
click_anywhere (Walk *self)
{
  g_autoptr (GPtrArray) targets = list_targets (GTK_WIDGET (find_top_window (self->stage)));
  GtkWidget *native = targets->pdata[0];
  GtkWidget *target = targets->pdata[pick (self, targets->len)];
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (native));
  graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (native),
                                            (float) gtk_widget_get_height (native));
  graphene_rect_t bounds;
  g_autofree char *command = NULL;
  double x;
  double y;

  if (!gtk_widget_compute_bounds (target, native, &bounds) ||
      !graphene_rect_intersection (&bounds, &all, &bounds))
    bounds = all;

  gtk_native_get_surface_transform (GTK_NATIVE (native), &x, &y);
  x += bounds.origin.x + g_rand_double (self->random) * bounds.size.width;
  y += bounds.origin.y + g_rand_double (self->random) * bounds.size.height;
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  command = g_strdup_printf ("mousemove --window %lu %d %d mousedown 1 mouseup 1",
                             gdk_x11_surface_get_xid (surface), (int) x, (int) y);
  G_GNUC_END_IGNORE_DEPRECATIONS
  send_input (self, command);
}

/* With no window manager, the walk has to give the top window the keyboard itself. */
static void
settle (Walk *self)
{
  GtkWindow *top;

  wait_for_jobs (self->stage);
#if ADW_CHECK_VERSION(1, 10, 0)
  /* libadwaita's About has links, which would open a browser. */
  if (mm_compat_shows_about (GTK_WINDOW (self->stage->window)))
    adw_dialog_force_close (
        adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self->stage->window)));
#endif
  top = find_top_window (self->stage);
  if (!gtk_window_is_active (top))
    {
      gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (top))),
                          GDK_CURRENT_TIME);
      handle_events ();
    }
}

/* One dialog at most, with at most an alert over it, and none that has lost its parent. */
static void
assert_windows_in_order (Stage *stage)
{
  guint n_stacked = 0;

  for (gpointer window = stage->window; window != NULL; window = find_window_over (window))
    n_stacked++;

  g_assert_cmpuint (n_stacked, <=, 3);
  g_assert_cmpuint (count_windows (), ==, n_stacked);
}

/* A menu that went with its page or dialog must not keep the input for itself. */
static void
assert_takes_keys (Walk *self)
{
  send_input (self, "key --delay 0 ctrl+h");
  /* GTK holds events back while it makes a frame. */
  for (guint i = 0; i < 60 && !MM_IS_PROGRESS_PAGE (self->stage->window->page); i++)
    wait_for_frame (self->stage->window);
  g_assert_true (MM_IS_PROGRESS_PAGE (self->stage->window->page));
  stage_run (self->stage, MM_VERB_BACK);
}

static void
test_random_keys_and_clicks (void)
{
  const char *seed = g_getenv ("MM_WALK_SEED");
  g_autoptr (GRand) random =
      g_rand_new_with_seed (seed != NULL ? (guint32) g_ascii_strtoull (seed, NULL, 10) : 1);
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (GSubprocess) xdotool = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "xdotool", "-", NULL);
  g_autoptr (GDataInputStream) replies = NULL;
  guint n_steps_at[G_N_ELEMENTS (places)] = { 0 };
  Walk self;

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  mm_window_input_install_keys (application);

  g_assert_nonnull (xdotool);
  replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (xdotool));
  self = (Walk){ class_new (), random, g_subprocess_get_stdin_pipe (xdotool), replies };
  gtk_window_set_application (GTK_WINDOW (self.stage->window), application);

  for (guint leg = 0; leg < N_STEPS / STEPS_FROM_A_PLACE; leg++)
    {
      guint place = leg % G_N_ELEMENTS (places);
      gboolean narrow = leg / G_N_ELEMENTS (places) % 2 == 1;

      g_test_message ("From %s", places[place].name);
      return_to_start (self.stage);
      gtk_window_set_default_size (GTK_WINDOW (self.stage->window), narrow ? 360 : 740, 420);
      wait_for_frame (self.stage->window);
      handle_events ();
      settle (&self);
      assert_takes_keys (&self);
      go_to (self.stage, &places[place]);
      wait_for_frame (find_top_window (self.stage));

      for (guint step = 0; step < STEPS_FROM_A_PLACE; step++)
        {
          settle (&self);
          n_steps_at[place] += is_at (self.stage, &places[place]);
          if (pick (&self, 4) == 0)
            click_anywhere (&self);
          else
            press_any_key (&self);
          assert_windows_in_order (self.stage);
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_test_message ("%s had %u steps", places[i].name, n_steps_at[i]);
      g_assert_cmpuint (n_steps_at[i], >, 0);
    }

  settle (&self);
  quit (self.stage);
  g_assert_true (g_output_stream_close (self.commands, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (xdotool, NULL, NULL));
}

/* Leaving a place */

static void
test_another_player_and_quitting (gconstpointer place)
{
  Stage *stage = class_new ();
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);

  go_to (stage, place);
  g_variant_dict_insert (options, "profile", "s", "Other");
  g_assert_cmpint (mm_command_line_handle (options), ==, -1);
  mm_window_launch (stage->window, options);
  wait_for_jobs (stage);

  g_assert_cmpstr (mm_profiles_get_current (stage->profiles)->name, ==, "Other");
  g_assert_cmpuint (count_windows (), ==, 1);
  g_assert_true (MM_IS_START_PAGE (stage->window->page));

  go_to (stage, place);
  quit (stage);
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  /* No click may close the window. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":", "gtk-enable-animations",
                FALSE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path =
          g_strconcat ("/walk/another-player-and-quitting/", places[i].name, NULL);

      g_test_add_data_func (path, &places[i], test_another_player_and_quitting);
    }
  g_test_add_func ("/walk/random-keys-and-clicks", test_random_keys_and_clicks);

  return g_test_run ();
}
