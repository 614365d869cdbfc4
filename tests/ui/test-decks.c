/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include <glib/gstdio.h>

#include "app/mm-paths.h"
#include "base/mm-files.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/decks/mm-bin-page.h"
#include "ui/decks/mm-cover-page.h"
#include "ui/decks/mm-crop-view.h"
#include "ui/decks/mm-deck-page.h"
#include "ui/decks/mm-item-list.h"
#include "ui/decks/mm-library-page.h"
#include "ui/decks/mm-preview-page.h"
#include "ui/decks/mm-sheet-page.h"
#include "ui/pages/mm-start-page.h"

static MmLibrary *
get_library (Stage *stage)
{
  return mm_player_get_library (stage->player);
}

static void
act (Stage *stage, const char *action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (stage->window));

  g_assert_true (gtk_widget_activate_action (focus, action, NULL));
}

static void
press (Stage *stage, const char *key)
{
  press_shortcut (stage->window, key);
}

static gpointer
wait_for (Stage *stage, GType type, const char *label)
{
  while (find_widget (stage->window, type, label) == NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame (stage->window);

  return find_widget (stage->window, type, label);
}

static void
wait_for_jobs (Stage *stage)
{
  while (mm_job_bar_is_busy (stage->window->jobs))
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_shows (Stage *stage, const char *label)
{
  if (find_widget (stage->window, GTK_TYPE_LABEL, label) == NULL)
    g_error ("“%s” is not on show", label);
}

static void
assert_focus (Stage *stage, const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (stage->window));

  g_assert_cmpstr (mm_get_spoken_name (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus),
                   ==, name);
}

static void
type (Stage *stage, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (stage->window))), text);
}

static void
enter (Stage *stage, const char *text)
{
  type (stage, text);
  g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (stage->window)), "activate");
}

static void
click_focus (Stage *stage)
{
  g_autoptr (GtkWidget) focus = g_object_ref (gtk_window_get_focus (GTK_WINDOW (stage->window)));

  g_signal_emit_by_name (focus, "clicked");
}

static void
paste (Stage *stage, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (stage->window)), text);
  press (stage, "<Control>v");
}

static gboolean
closing_cb (gboolean *closed)
{
  *closed = TRUE;

  return GDK_EVENT_STOP;
}

/* As Ctrl+Q does. The flag is set when the window has nothing left to wait for or to ask. */
static gboolean *
begin_quitting (Stage *stage)
{
  gboolean *closed = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (stage->window), "closed", closed, g_free);
  g_signal_connect_data (stage->window, "close-request", G_CALLBACK (closing_cb), closed, NULL,
                         G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  gtk_window_close (GTK_WINDOW (stage->window));

  return closed;
}

static void
quit (Stage *stage)
{
  const gboolean *closed = begin_quitting (stage);

  while (!*closed)
    g_main_context_iteration (NULL, TRUE);
  stage_free (stage);
}

/* A stage that ends by quitting. */
typedef Stage Game;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, quit)

/* In the library, on a deck of N_PAIRS pairs unless that is 0. */
static Game *
open_library (guint n_pairs)
{
  Stage *stage = stage_new ("{}");

  if (n_pairs > 0)
    store_deck (get_library (stage), "Words", n_pairs);
  act (stage, "win.decks");
  wait_for (stage, MM_TYPE_LIBRARY_PAGE, NULL);

  return stage;
}

static Game *
open_words (guint n_pairs)
{
  Stage *stage = open_library (n_pairs);

  click_focus (stage);
  wait_for (stage, MM_TYPE_DECK_PAGE, NULL);

  return stage;
}

/* As the next launch would find it. */
static MmDeck *
read_stored (const char *title)
{
  g_autoptr (MmLibrary) library = mm_paths_open_library ();
  MmDeckItem *item = mm_library_lookup_title (library, title);

  return item != NULL ? mm_deck_item_read (item, NULL) : NULL;
}

static void
assert_stored (const char *title, guint pair, guint side, const char *name)
{
  g_autoptr (MmDeck) deck = read_stored (title);

  g_assert_cmpstr (mm_deck_get_side (deck, pair, side)->name, ==, name);
}

static void
open_path (Stage *stage, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mm_window_import (stage->window, &file, 1);
}

static void
open_sample (Stage *stage, const char *name)
{
  open_path (stage, g_test_get_filename (G_TEST_DIST, "samples", name, NULL));
}

static GdkPixbuf *
photo_new (guint32 rgba)
{
  GdkPixbuf *photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 400, 200);

  gdk_pixbuf_fill (photo, rgba);

  return photo;
}

/* Returns the folder that they are in. They are called "0.png" and so on. */
static char *
write_photos (guint n_photos)
{
  char *folder = g_build_filename (g_get_user_cache_dir (), "Family", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < n_photos; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.png", folder, i);
      g_autoptr (GdkPixbuf) photo = photo_new (0x3070B0FF + (i << 28));

      g_assert_true (gdk_pixbuf_save (photo, path, "png", NULL, NULL));
    }

  return folder;
}

static void
paste_photo (Stage *stage)
{
  g_autoptr (GdkPixbuf) photo = photo_new (0x3070B0FF);
  g_autoptr (GdkTexture) texture = gdk_texture_new_for_pixbuf (photo);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (stage->window)), texture);
  press (stage, "<Control>v");
  wait_for (stage, GTK_TYPE_BUTTON, "Crop");
}

static void
assert_plays (Stage *stage, const char *title)
{
  wait_for (stage, MM_TYPE_PLAY_PAGE, NULL);
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (stage_round (stage))), ==, title);
}

static void
test_list_is_played_after_two_clicks (void)
{
  g_autoptr (Game) stage = stage_new ("{}");
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "Tables.csv", NULL);

  g_assert_true (mm_files_write_durably (path, "7 × 8,56\n6 × 4,24\n8 × 7,56\n3 × 8,24\n", NULL));
  open_path (stage, path);
  wait_for (stage, MM_TYPE_PREVIEW_PAGE,
            "Only 2 pairs fit on one board, because some share a card.");
  assert_shows (stage, "Clashes with “8\u00A0×\u00A07”");
  click (stage->window, "Import");
  wait_for (stage, MM_TYPE_DECK_PAGE, "Only 2 pairs fit on one board, because some share a card.");
  click (stage->window, "Play");
  assert_plays (stage, "Tables");
}

static void
test_photos_are_played_after_one_click (void)
{
  g_autoptr (Game) stage = stage_new ("{}");
  g_autofree char *folder = write_photos (12);

  open_path (stage, folder);
  wait_for (stage, MM_TYPE_DECK_PAGE, "12 pairs");
  click (stage->window, "Play");
  assert_plays (stage, "Family");
}

static void
test_exported_deck_shows_its_cover_and_is_one_deck (void)
{
  g_autoptr (Game) stage = stage_new ("{}");
  g_autoptr (GtkWidget) first_question = NULL;

  for (guint i = 0; i < 2; i++)
    {
      open_sample (stage, "deck-2.mmdeck");
      wait_for (stage, MM_TYPE_COVER_PAGE, "Farm");
      assert_focus (stage, "Play, Farm, 3 pairs, English and German");
    }
  g_assert_null (read_stored ("Farm 2"));

  /* An import that arrives meanwhile asks in its place. */
  open_sample (stage, "deck-1.mmdeck");
  first_question = g_object_ref (wait_for_window ("Replace Deck?"));
  open_sample (stage, "deck-1.mmdeck");
  g_assert_false (gtk_widget_get_visible (first_question));
  click (wait_for_window ("Replace Deck?"), "Replace");
  click (wait_for (stage, MM_TYPE_COVER_PAGE, "Farm"), "Play");
  assert_plays (stage, "Farm");
  assert_stored ("Farm", 2, 1, "bark");
}

static void
test_new_deck_is_one_press_away_and_changes_no_setting (void)
{
  g_autoptr (Game) stage = open_library (0);
  g_autoptr (GVariant) setting = NULL;

  press (stage, "<Control>n");
  enter (stage, "Pets");
  enter (stage, "dog");
  enter (stage, "Hund");
  enter (stage, "cat");
  enter (stage, "");
  enter (stage, "");
  assert_focus (stage, "cat");
  press (stage, "<Control>s");
  assert_focus (stage, "Pets, 2 pairs");
  press (stage, "Escape");
  wait_for_jobs (stage);

  wait_for (stage, MM_TYPE_START_PAGE, "Pets");
  setting = g_settings_get_user_value (stage->settings, "deck");
  g_assert_null (setting);
  click_focus (stage);
  assert_plays (stage, "Pets");
}

static void
test_untouched_deck_is_not_kept (void)
{
  g_autoptr (Game) stage = open_library (0);

  press (stage, "<Control>n");
  assert_shows (stage,
                "This deck cannot be played yet. Add pairs one by one, or paste a list or photos.");
  g_assert_false (
      gtk_widget_is_sensitive (find_widget (stage->window, GTK_TYPE_BUTTON, "Remove Pair")));
  press (stage, "Escape");
  wait_for_jobs (stage);
  g_assert_null (find_widget (stage->window, GTK_TYPE_LABEL, "My Cards"));
  g_assert_null (read_stored ("My Cards"));
}

static void
test_game_waits_under_the_decks (void)
{
  g_autoptr (Game) stage = stage_new ("{'deal': <'7'>}");
  MmRound *round = stage_round (stage);

  stage_choose (stage, 0);
  act (stage, "win.decks");
  g_assert_true (mm_game_is_paused (mm_round_get_game (round)));
  press (stage, "<Control>n");
  press (stage, "Escape");
  press (stage, "Escape");
  wait_for (stage, MM_TYPE_PLAY_PAGE, NULL);
  g_assert_true (stage_round (stage) == round);
}

static void
test_cells_are_pasted_into_library_and_deck (void)
{
  g_autoptr (Game) stage = open_library (0);

  paste (stage, "German\tEnglish\nHund\tdog\nKuh\tcow");
  click (wait_for (stage, MM_TYPE_PREVIEW_PAGE, NULL), "Import");
  wait_for (stage, MM_TYPE_DECK_PAGE, NULL);
  paste (stage, "Huhn\then\nMaus\tmouse\n");
  click (wait_for (stage, MM_TYPE_PREVIEW_PAGE, NULL), "Import");
  wait_for (stage, MM_TYPE_DECK_PAGE, "4 pairs, German and English");
  assert_focus (stage, "Huhn and hen");

  wait_for_jobs (stage);
  assert_stored ("My Cards", 3, 1, "mouse");
}

static void
test_long_deck_has_few_rows (void)
{
  g_autoptr (Game) stage = open_words (500);
  GtkWidget *window = GTK_WIDGET (stage->window);
  g_autoptr (GListModel) rows = NULL;
  graphene_rect_t bounds;

  press (stage, "End");
  wait_for_frame (window);
  assert_focus (stage, "word 500 and Wort 500");
  g_assert_true (
      gtk_widget_compute_bounds (gtk_window_get_focus (GTK_WINDOW (window)), window, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (window));
  rows = gtk_widget_observe_children (find_widget (window, MM_TYPE_ITEM_LIST, NULL));
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, 20);

  press (stage, "Delete");
  assert_shows (stage, "499 pairs");
  press (stage, "<Control>f");
  enter (stage, "WORT 12");
  press (stage, "End");
  assert_focus (stage, "word 129 and Wort 129");
  press (stage, "<Control>z");
  assert_focus (stage, "word 500 and Wort 500");
}

static void
test_pasted_picture_is_cropped_and_swapped (void)
{
  g_autoptr (Game) stage = open_words (2);
  g_autoptr (MmDeck) deck = NULL;
  int width;

  paste_photo (stage);
  assert_shows (stage, "1 pair needs a name");
  type (stage, "sea");
  click (stage->window, "Crop");
  /* At once, before the picture has been read. */
  click (find_widget (stage->window, MM_TYPE_CROP_VIEW, NULL), "Crop");
  while (find_widget (stage->window, MM_TYPE_CROP_VIEW, NULL) != NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_for_jobs (stage);
  assert_focus (stage, "First Side");
  act (stage, "deck.swap");
  wait_for_jobs (stage);
  g_assert_false (mm_message_bar_is_showing (stage->window->messages));

  deck = read_stored ("Words");
  g_assert_cmpstr (mm_deck_get_side (deck, 0, 0)->text, ==, "Wort 1");
  g_assert_nonnull (
      gdk_pixbuf_get_file_info (mm_deck_get_side (deck, 2, 0)->picture, &width, NULL));
  g_assert_cmpint (width, ==, 200);
}

/* GTK 4.8 gives a critical if a wide bar wants more height than it says that it needs at least. */
static void
test_message_fits_whatever_it_says (void)
{
  static const char *const texts[] = { "Removed <b>& café's (picture).", "Removed 🐕 and 犬.",
                                       "Removed \u2068كلب\u2069.", "Removed dog." };
  g_autoptr (Game) stage = open_words (2);
  GtkWidget *bar = GTK_WIDGET (stage->window->messages);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      int least;
      int wide;

      mm_offer_undo (stage->window->page, texts[i], "decks.undo");
      gtk_widget_measure (bar, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_measure (bar, GTK_ORIENTATION_VERTICAL, 1 << 20, &wide, NULL, NULL, NULL);
      g_assert_cmpint (wide, ==, least);
      wait_for_frame (bar);
    }
}

static void
test_markup_in_a_pair_is_removed_and_comes_back (void)
{
  g_autoptr (Game) stage = stage_new ("{}");

  open_path (stage, g_test_get_filename (G_TEST_DIST, "formats", "samples", "game.h5p", NULL));
  click (wait_for (stage, MM_TYPE_DECK_PAGE, NULL), "<b>& café's");
  click (stage->window, "Remove Pair");
  wait_for (stage, GTK_TYPE_LABEL, "Removed <b>& café's (picture).");
  click (stage->window, "Undo");
  assert_shows (stage, "<b>& café's");
  g_assert_false (mm_message_bar_is_showing (stage->window->messages));
}

static void
test_menu_leads_to_printing_and_hard_pairs (void)
{
  g_autoptr (Game) stage = open_words (8);

  act (stage, "decks.print");
  gtk_window_close (GTK_WINDOW (wait_for_window ("Print Cards")));
  act (stage, "decks.practise");
  assert_plays (stage, "Words");
  g_assert_true (mm_round_get_setup (stage_round (stage))->hard_pairs);
}

static void
test_deck_comes_back_from_the_bin (void)
{
  g_autoptr (Game) stage = open_words (8);

  act (stage, "decks.delete");
  g_assert_null (read_stored ("Words"));
  click (stage->window, "Undo");
  wait_for_jobs (stage);
  assert_focus (stage, "Words, 8 pairs");

  press (stage, "Delete");
  click (stage->window, "Bin");
  click (wait_for (stage, MM_TYPE_BIN_PAGE, NULL), "Words");
  wait_for_jobs (stage);
  act (stage, "decks.play");
  assert_plays (stage, "Words");
}

static void
test_deleted_deck_is_not_dealt (void)
{
  g_autoptr (Game) stage = open_library (8);

  act (stage, "decks.play");
  act (stage, "win.start-page");
  act (stage, "win.decks");
  press (stage, "Delete");
  press (stage, "Escape");
  act (stage, "win.new-game");
  assert_plays (stage, "Symbols");
  g_assert_false (mm_message_bar_is_showing (stage->window->messages));
}

/* Each leaves a page or a dialog open over the deck "Words". */

static void
go_to_deck (Stage *stage)
{
  click_focus (stage);
}

static void
go_to_editor (Stage *stage)
{
  click_focus (stage);
  click_focus (stage);
}

static void
go_to_crop (Stage *stage)
{
  go_to_deck (stage);
  paste_photo (stage);
  click (stage->window, "Crop");
}

static void
go_to_languages (Stage *stage)
{
  go_to_deck (stage);
  act (stage, "deck.languages");
}

static void
go_to_notes (Stage *stage)
{
  open_path (stage, g_test_get_filename (G_TEST_DIST, "formats", "samples", "game.h5p", NULL));
  click (wait_for (stage, MM_TYPE_DECK_PAGE, NULL), "Details");
}

static void
go_to_cover (Stage *stage)
{
  open_sample (stage, "deck-2.mmdeck");
  wait_for (stage, MM_TYPE_COVER_PAGE, NULL);
}

static void
go_to_question (Stage *stage)
{
  go_to_cover (stage);
  open_sample (stage, "deck-1.mmdeck");
  wait_for_window ("Replace Deck?");
}

static void
go_to_preview (Stage *stage)
{
  paste (stage, "dog,Hund\ncat,Katze\n");
  wait_for (stage, MM_TYPE_PREVIEW_PAGE, NULL);
}

static void
go_to_sheet (Stage *stage)
{
  g_autofree char *folder = write_photos (1);
  g_autofree char *path = g_build_filename (folder, "0.png", NULL);

  open_path (stage, path);
  wait_for (
      stage, MM_TYPE_SHEET_PAGE,
      "10 by 6: 60 tiles of 40 × 33 pixels. The sheet measures 400 × 200, so this cut is uneven.");
}

static void
go_to_bin (Stage *stage)
{
  press (stage, "Delete");
  click (stage->window, "Bin");
}

static void
stay (Stage *stage)
{
}

static const struct
{
  const char *name;
  void (*go) (Stage *stage);
} places[] = {
  { "library", stay },
  { "deck", go_to_deck },
  { "editor", go_to_editor },
  { "crop", go_to_crop },
  { "languages", go_to_languages },
  { "notes", go_to_notes },
  { "cover", go_to_cover },
  { "question", go_to_question },
  { "preview", go_to_preview },
  { "sheet", go_to_sheet },
  { "bin", go_to_bin },
};

static void
assert_fits (Stage *stage, int width, int height)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (stage->window));
  int least;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, width);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, height);
}

static void
test_place_fits_and_quits (gconstpointer place)
{
  Stage *stage = open_library (3);

  places[GPOINTER_TO_UINT (place)].go (stage);
  wait_for_frame (stage->window);
  assert_fits (stage, 360, 294);
  quit (stage);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
test_half_typed_pair_survives_quitting (void)
{
  Stage *stage = open_words (2);

  press (stage, "<Control>n");
  enter (stage, "dog");
  type (stage, "H");
  type (stage, "Hu");
  quit (stage);
  assert_stored ("Words", 2, 1, "Hu");
}

static void
test_quitting_finishes_an_import (void)
{
  Stage *stage = stage_new ("{}");
  g_autofree char *folder = write_photos (4);

  open_path (stage, folder);
  quit (stage);
  assert_stored ("Family", 3, 0, "3");
}

static void
test_quitting_asks_about_what_cannot_be_stored (void)
{
  Stage *stage = open_words (2);
  g_autofree char *path = g_build_filename (
      mm_deck_item_get_folder (mm_library_lookup_title (get_library (stage), "Words")), "deck.json",
      NULL);
  g_autoptr (GBytes) cards = mm_files_read (path, G_MAXINT, NULL);
  const gboolean *closed;

  g_assert_true (g_file_set_contents (path, "{", -1, NULL));
  press (stage, "Delete");
  wait_for_jobs (stage);
  press (stage, "Escape");
  press (stage, "Escape");

  closed = begin_quitting (stage);
  click (wait_for_window ("Discard Changes?"), "Try Again");
  wait_for_window ("Discard Changes?");
  g_assert_false (*closed);

  g_assert_true (mm_files_write (path, cards, NULL));
  click (wait_for_window ("Discard Changes?"), "Try Again");
  while (!*closed)
    g_main_context_iteration (NULL, TRUE);
  stage_free (stage);
  assert_stored ("Words", 0, 0, "word 2");
}

int
main (int argc, char **argv)
{
  stage_init (&argc, &argv);

  g_test_add_func ("/decks/list-is-played-after-two-clicks", test_list_is_played_after_two_clicks);
  g_test_add_func ("/decks/photos-are-played-after-one-click",
                   test_photos_are_played_after_one_click);
  g_test_add_func ("/decks/exported-deck-shows-its-cover-and-is-one-deck",
                   test_exported_deck_shows_its_cover_and_is_one_deck);
  g_test_add_func ("/decks/new-deck-is-one-press-away-and-changes-no-setting",
                   test_new_deck_is_one_press_away_and_changes_no_setting);
  g_test_add_func ("/decks/untouched-deck-is-not-kept", test_untouched_deck_is_not_kept);
  g_test_add_func ("/decks/game-waits-under-the-decks", test_game_waits_under_the_decks);
  g_test_add_func ("/decks/cells-are-pasted-into-library-and-deck",
                   test_cells_are_pasted_into_library_and_deck);
  g_test_add_func ("/decks/long-deck-has-few-rows", test_long_deck_has_few_rows);
  g_test_add_func ("/decks/pasted-picture-is-cropped-and-swapped",
                   test_pasted_picture_is_cropped_and_swapped);
  g_test_add_func ("/decks/message-fits-whatever-it-says", test_message_fits_whatever_it_says);
  g_test_add_func ("/decks/markup-in-a-pair-is-removed-and-comes-back",
                   test_markup_in_a_pair_is_removed_and_comes_back);
  g_test_add_func ("/decks/menu-leads-to-printing-and-hard-pairs",
                   test_menu_leads_to_printing_and_hard_pairs);
  g_test_add_func ("/decks/deck-comes-back-from-the-bin", test_deck_comes_back_from_the_bin);
  g_test_add_func ("/decks/deleted-deck-is-not-dealt", test_deleted_deck_is_not_dealt);
  g_test_add_func ("/decks/half-typed-pair-survives-quitting",
                   test_half_typed_pair_survives_quitting);
  g_test_add_func ("/decks/quitting-finishes-an-import", test_quitting_finishes_an_import);
  g_test_add_func ("/decks/quitting-asks-about-what-cannot-be-stored",
                   test_quitting_asks_about_what_cannot_be_stored);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_strconcat ("/decks/fits-and-quits/", places[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_place_fits_and_quits);
    }

  return g_test_run ();
}
