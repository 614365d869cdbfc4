/* SPDX-License-Identifier: MIT */

#include "windows.h"

#include "ui/decks/mm-decks-dialog.h"
#include "ui/decks/mm-item-list.h"

static GtkWidget *
open_library (Stage *stage)
{
  mm_decks_dialog_present (GTK_WINDOW (stage->window), stage->player);

  return wait_for_window ("Decks");
}

static MmDeck *
find_deck (Stage *stage, const char *title)
{
  return mm_library_find (mm_player_get_library (stage->player), title, NULL);
}

static void
wait_for_label (GtkWidget *window, const char *label)
{
  while (find_widget (window, GTK_TYPE_WIDGET, label) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
enter (GtkWidget *window, const char *text)
{
  GtkWidget *entry = gtk_window_get_focus (GTK_WINDOW (window));

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

static GtkWidget *
open_pair_dialog (GtkWidget *editor)
{
  GtkWidget *dialog;

  click (editor, "Add Pairs…");
  dialog = wait_for_window ("Add Pairs");
  gtk_widget_grab_focus (find_widget (dialog, GTK_TYPE_ENTRY, NULL));

  return dialog;
}

static void
test_pair_after_pair_survives_quitting (void)
{
  Stage *stage = stage_new ("{}");
  GtkWidget *editor;
  GtkWidget *pair;
  g_autoptr (MmDeck) deck = NULL;

  click (open_library (stage), "New Deck…");
  editor = wait_for_window ("New Deck");
  pair = open_pair_dialog (editor);
  enter (pair, "dog");
  enter (pair, "Hund");
  enter (pair, "cat");
  enter (pair, "");
  enter (pair, "");
  gtk_editable_set_text (find_widget (editor, GTK_TYPE_ENTRY, NULL), "Pets");
  stage_free (stage);

  stage = stage_new ("{}");
  click (open_library (stage), "Draft, 2 pairs");
  click (wait_for_window ("New Deck"), "Keep");
  deck = find_deck (stage, "Pets");
  g_assert_cmpstr (mm_deck_get_side (deck, 0, 1)->text, ==, "Hund");
  g_assert_cmpstr (mm_deck_get_side (deck, 1, 1)->text, ==, "cat");
  stage_free (stage);
}

static void
test_closing_asks_about_a_half_made_pair (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (MmDeck) deck = NULL;
  GtkWidget *editor;

  store_deck (mm_player_get_library (stage->player), "Words", 2);
  click (open_library (stage), "Edit Words");
  editor = wait_for_window ("Edit Deck");
  for (guint i = 0; i < 2; i++)
    {
      GtkWidget *pair = open_pair_dialog (editor);

      enter (pair, i == 0 ? "slip" : "dog");
      gtk_window_close (GTK_WINDOW (pair));
      click (wait_for_window ("Add the Pair?"), i == 0 ? "Discard" : "Add");
    }

  deck = find_deck (stage, "Words");
  g_assert_cmpuint (mm_deck_get_n_pairs (deck), ==, 3);
  g_assert_cmpstr (mm_deck_get_side (deck, 2, 0)->text, ==, "dog");
}

static void
test_cells_are_pasted_into_library_and_editor (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (MmDeck) deck = NULL;
  GtkWidget *window = open_library (stage);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window),
                          "German\tEnglish\nHund\tdog\nKuh\tcow");
  press_shortcut (window, "<Control>v");
  click (wait_for_window ("Import Preview"), "Import");
  window = wait_for_window ("Imported Deck");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "Huhn\then\nMaus\tmouse\n");
  press_shortcut (window, "<Control>v");
  click (wait_for_window ("Import Preview"), "Import");
  wait_for_label (window, "Added 2 pairs.");
  click (window, "Keep");

  deck = find_deck (stage, "My Cards");
  g_assert_cmpstr (mm_deck_get_side (deck, 3, 1)->text, ==, "mouse");
  g_assert_cmpstr (mm_deck_get_language (deck, 0), ==, "de");
}

static void
test_page_leads_to_printing_and_hard_pairs (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *library;

  store_deck (mm_player_get_library (stage->player), "Words", 8);
  library = open_library (stage);
  click (library, "More for Words");
  click (wait_for_window ("Words"), "Print…");
  gtk_window_close (GTK_WINDOW (wait_for_window ("Print Cards")));
  click (library, "More for Words");
  click (wait_for_window ("Words"), "Practise Hard Pairs");

  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (stage_round (stage))), ==, "Words");
  g_assert_true (mm_round_get_setup (stage_round (stage))->hard_pairs);
}

static void
test_long_deck_has_few_rows (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (GListModel) rows = NULL;
  graphene_rect_t bounds;
  GtkWidget *editor;

  store_deck (mm_player_get_library (stage->player), "Long", 500);
  click (open_library (stage), "Edit Long");
  editor = wait_for_window ("Edit Deck");
  gtk_widget_grab_focus (find_widget (editor, GTK_TYPE_BUTTON, "word 1"));
  press_shortcut (editor, "End");
  wait_for_frame (editor);

  g_assert_true (gtk_widget_is_focus (find_widget (editor, GTK_TYPE_BUTTON, "word 500")));
  g_assert_true (
      gtk_widget_compute_bounds (gtk_window_get_focus (GTK_WINDOW (editor)), editor, &bounds));
  g_assert_cmpfloat (bounds.origin.y, >, 0);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <, gtk_widget_get_height (editor));
  rows = gtk_widget_observe_children (find_widget (editor, MM_TYPE_ITEM_LIST, NULL));
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, 20);

  press_shortcut (editor, "Delete");
  g_assert_nonnull (find_widget (editor, GTK_TYPE_LABEL, "499 pairs"));
  press_shortcut (editor, "<Control>f");
  enter (editor, "wort 12");
  g_assert_nonnull (find_widget (editor, GTK_TYPE_LABEL, "11 of 499 pairs"));
  press_shortcut (editor, "<Control>z");
  g_assert_true (gtk_widget_is_focus (find_widget (editor, GTK_TYPE_BUTTON, "word 500")));
}

static void
test_pasted_picture_is_cropped_and_swapped (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 400, 200);
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (MmDeck) deck = NULL;
  GtkWidget *editor;
  GtkWidget *dialog;
  int width;

  gdk_pixbuf_fill (photo, 0x3070B0FF);
  texture = gdk_texture_new_for_pixbuf (photo);
  store_deck (mm_player_get_library (stage->player), "Words", 2);
  click (open_library (stage), "Edit Words");
  editor = wait_for_window ("Edit Deck");
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (editor), texture);
  press_shortcut (editor, "<Control>v");
  dialog = wait_for_window ("Add Pairs");
  wait_for_label (dialog, "Crop Picture");
  click (dialog, "Crop Picture");
  click (wait_for_window ("Crop Picture"), "Crop");
  wait_for_label (dialog, "Picture cropped.");
  gtk_editable_set_text (find_widget (dialog, GTK_TYPE_ENTRY, NULL), "");
  click (dialog, "Add");
  wait_for_label (dialog, "Type a word or a name. It is what a screen reader says.");
  gtk_editable_set_text (find_widget (dialog, GTK_TYPE_ENTRY, NULL), "sea");
  click (dialog, "Add");
  gtk_window_close (GTK_WINDOW (dialog));

  click (editor, "Sides…");
  click (wait_for_window ("Sides"), "Swap Sides");
  deck = find_deck (stage, "Words");
  g_assert_cmpstr (mm_deck_get_side (deck, 0, 0)->text, ==, "Wort 1");
  g_assert_nonnull (
      gdk_pixbuf_get_file_info (mm_deck_get_side (deck, 2, 0)->picture, &width, NULL));
  g_assert_cmpint (width, ==, 200);
}

static void
test_deck_comes_back_from_the_bin (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  GtkWidget *library;

  store_deck (mm_player_get_library (stage->player), "Words", 8);
  library = open_library (stage);
  g_assert_null (find_widget (library, GTK_TYPE_BUTTON, "Bin…"));
  click (library, "More for Words");
  click (wait_for_window ("Words"), "Delete");
  g_assert_null (find_deck (stage, "Words"));
  gtk_window_close (GTK_WINDOW (library));

  library = open_library (stage);
  click (library, "Bin…");
  click (wait_for_window ("Bin"), "Words");
  click (library, "More for Words");
  click (wait_for_window ("Words"), "Play");
  g_assert_cmpstr (mm_deck_get_title (mm_round_get_deck (stage_round (stage))), ==, "Words");
}

static void
open_sample (Stage *stage, const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "samples", name, NULL));

  mm_decks_dialog_import (GTK_WINDOW (stage->window), stage->player, &file, 1);
}

static void
test_same_file_is_one_deck (void)
{
  g_autoptr (Stage) stage = stage_new ("{}");
  g_autoptr (GtkWidget) first_question = NULL;

  open_sample (stage, "deck-2.mmdeck");
  click (wait_for_window ("Imported Deck"), "Keep");
  open_sample (stage, "deck-2.mmdeck");
  wait_for_label (wait_for_window ("Decks"), "You already have this deck, as “Farm”.");
  open_sample (stage, "deck-1.mmdeck");
  first_question = g_object_ref (wait_for_window ("Replace Deck?"));

  /* An import that arrives meanwhile asks in its place. */
  open_sample (stage, "deck-1.mmdeck");
  while (gtk_widget_get_visible (first_question))
    g_main_context_iteration (NULL, TRUE);
  click (wait_for_window ("Replace Deck?"), "Replace");
  g_assert_nonnull (find_widget (wait_for_window ("Decks"), GTK_TYPE_BUTTON, "Bin…"));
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

int
main (int argc, char **argv)
{
  /* Before the folders are isolated, which would hide the icons, schemas, file types and
   * picture loaders. */
  gtk_disable_setlocale ();
  adw_init ();
  g_settings_schema_source_get_default ();
  g_content_type_set_mime_dirs (NULL);
  find_picture_loaders ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/decks/pair-after-pair-survives-quitting",
                   test_pair_after_pair_survives_quitting);
  g_test_add_func ("/decks/closing-asks-about-a-half-made-pair",
                   test_closing_asks_about_a_half_made_pair);
  g_test_add_func ("/decks/cells-are-pasted-into-library-and-editor",
                   test_cells_are_pasted_into_library_and_editor);
  g_test_add_func ("/decks/page-leads-to-printing-and-hard-pairs",
                   test_page_leads_to_printing_and_hard_pairs);
  g_test_add_func ("/decks/long-deck-has-few-rows", test_long_deck_has_few_rows);
  g_test_add_func ("/decks/pasted-picture-is-cropped-and-swapped",
                   test_pasted_picture_is_cropped_and_swapped);
  g_test_add_func ("/decks/deck-comes-back-from-the-bin", test_deck_comes_back_from_the_bin);
  g_test_add_func ("/decks/same-file-is-one-deck", test_same_file_is_one_deck);

  return g_test_run ();
}
