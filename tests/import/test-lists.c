/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <unistd.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"

static void
test_a_line_apart_heads_single_words (void)
{
  assert_reads ("Spelling list week 5\n\nsun\nmoon\nstar\n", "sun|moon|star");
  assert_reads ("ice cream\nsun\nmoon\nstar\n", "ice cream|sun|moon|star");
}

static void
test_heading_is_unlike_many_rows (void)
{
  static const struct
  {
    const char *top;
    const char *row; /* "?" is a letter that changes, and "#" a digit */
    guint n_pairs;
  } cases[] = {
    { "slang,sense", "a?,я?", 8 }, { "甲,乙", "a?,丙?", 8 }, { "my_cue,my_reply", "a?,b?", 8 },
    { "Hello,Hola", "a?,b?", 9 },  { "π,pi", "#,b?", 9 },    { "A,ace", "#,b?", 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i].top);
      g_auto (Outcome) outcome = { 0 };

      for (int n = 0; n < 8; n++)
        {
          g_string_append_printf (text, "\n%s", cases[i].row);
          g_strdelimit (text->str, "?", (char) ('a' + n));
          g_strdelimit (text->str, "#", (char) ('1' + n));
        }
      write_text ("list.csv", text->str);
      outcome = import_path ("list.csv");
      g_assert_cmpuint (mm_deck_get_n_pairs (outcome.deck), ==, cases[i].n_pairs);
    }
}

static void
test_title_line_names_the_deck (void)
{
  g_auto (Outcome) titled = import_path (get_sample ("spreadsheet.csv"));
  g_auto (Outcome) plain = import_path (get_sample ("words.csv"));

  g_assert_cmpstr (mm_deck_get_title (titled.deck), ==, "Animals");
  assert_holds (titled.notes, "Column 3 is passed over");
  g_assert_cmpstr (mm_deck_get_title (plain.deck), ==, "words");
  g_assert_cmpstr (plain.notes, ==, "");
}

static void
test_bad_rows_are_named_by_line (void)
{
  g_autoptr (GString) longest = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_auto (Outcome) outcome = { 0 };

  for (guint i = 0; i < MM_MAX_SIDE_CHARS; i++)
    g_string_append (longest, "犬");
  text = g_strdup_printf ("\"a\r\nb\",c\r\nlonely,\r\n%s,fits\r\n%s!,too long\r\n", longest->str,
                          longest->str);
  write_text ("list.csv", text);
  outcome = import_path ("list.csv");

  g_assert_cmpuint (mm_deck_get_n_pairs (outcome.deck), ==, 2);
  g_assert_cmpstr (outcome.notes, ==,
                   "Line 3 is passed over. A side is missing.\n"
                   "Line 5 is passed over. A side holds at most 200 characters.");
}

static void
test_pairs_are_limited (void)
{
  g_autoptr (GString) text = g_string_new ("Title\n");
  g_auto (Outcome) outcome = { 0 };

  for (guint i = 0; i < MM_MAX_DECK_PAIRS; i++)
    g_string_append_printf (text, "a%u,b%u\n", i, i);
  write_text ("list.csv", text->str);
  outcome = import_path ("list.csv");
  g_assert_cmpuint (mm_deck_get_n_pairs (outcome.deck), ==, MM_MAX_DECK_PAIRS);

  write_text ("list.csv", g_string_append (text, "one,more\n")->str);
  assert_refused ("list.csv", "20,000 pairs");

  g_assert_no_errno (truncate ("list.csv", MM_MAX_TEXT_BYTES + 1));
  assert_refused ("list.csv", "larger than the limit");
}

/* Each file or folder in "cases" has beside it what --check-deck prints. */
static void
test_files_as_people_have_them (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "import", "cases", NULL);
  g_auto (GStrv) names = mm_files_list (folder, NULL);

  g_assert_cmpuint (g_strv_length (names), >=, 82);
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".pairs"))
      {
        g_autofree char *path = g_build_filename (folder, names[i], NULL);
        g_autofree char *expected = NULL;
        g_autoptr (GString) printed = g_string_new (NULL);
        g_auto (Outcome) outcome = { 0 };

        g_assert_true (g_file_get_contents (path, &expected, NULL, NULL));
        *strrchr (path, '.') = '\0';
        outcome = import_path (path);
        g_assert_no_error (outcome.error);
        for (guint pair = 0; pair < mm_deck_get_n_pairs (outcome.deck); pair++)
          g_string_append_printf (printed, "%s\t%s\n",
                                  mm_deck_get_side (outcome.deck, pair, 0)->name,
                                  mm_deck_get_side (outcome.deck, pair, 1)->name);
        g_assert_cmpstr (printed->str, ==, expected);
      }
}

static void
test_repeated_dash_is_no_side (void)
{
  assert_reads ("hen,hens\nrice,-\nowl,owls\nmilk,-\n", "hen=hens|owl=owls");
  assert_reads ("plus,+\nminus,-\n", "plus=+|minus=-");
}

static void
test_example_is_not_a_side (void)
{
  assert_reads ("die Kerze;Wir haben zwei Kerzen.;candle\nnähen;Oma näht sehr gut.;to sew\n",
                "die Kerze=candle|nähen=to sew");
  assert_reads ("Eine Kerze brennt hell.;Kerze;candle\nDie Leiter ist alt.;Leiter;ladder\n",
                "Kerze=candle|Leiter=ladder");
  assert_reads ("猫,うちの猫は黒いです,cat\n犬,あの犬は大きいです,dog\n", "猫=cat|犬=dog");
  assert_reads ("owl;The owl is out at night.\nelk;An elk is in the road.\n",
                "owl=The owl is out at night.|elk=An elk is in the road.");
  assert_reads ("Term;Definition;Who\nowl;An owl is a bird;Kim\nelk;An elk is a deer;Ali\n",
                "owl=An owl is a bird|elk=An elk is a deer");
}

static void
test_date_or_price_is_a_side_only_if_nothing_else_is (void)
{
  assert_reads ("5 Jan 2024;dog;Hund\n17 March 2024;cat;Katze\n", "dog=Hund|cat=Katze");
  assert_reads ("bread;1.50 €;Brot\nmilk;12.00 €;Milch\n", "bread=Brot|milk=Milch");
  assert_reads ("Item;Cost;Notes\nbread;1.50 €;fresh\nmilk;12.00 €;cold\n",
                "bread=1.50 €|milk=12.00 €");
}

static void
test_options_overrule_the_guess (void)
{
  g_autoptr (MmImport) import = NULL;
  g_autofree char *aloud = NULL;

  write_text ("list.csv",
              "Lesson,German,English\nUnit 1,Löffel,spoon\nUnit 1,Gabel,fork\nUnit 2,Tür,door\n");
  import = open_import ("list.csv");
  aloud = mm_plan_describe_aloud (mm_import_get_plan (import));
  g_assert_cmpstr (aloud, ==, "3 pairs, German and English. First: Löffel, spoon");

  mm_import_set_option (import, MM_IMPORT_FIRST_SIDE, "3");
  assert_planned (import, "spoon=Löffel|fork=Gabel|door=Tür");
  mm_import_set_group_taken (import, "Unit 2", FALSE);
  assert_planned (import, "spoon=Löffel|fork=Gabel");
  mm_import_set_group_taken (import, "Unit 1", FALSE);
  assert_planned (import, "Choose at least one group.");
  mm_import_set_option (import, MM_IMPORT_HEADING, "no");
  assert_planned (import, "English=German|spoon=Löffel|fork=Gabel|door=Tür");
  mm_import_set_option (import, MM_IMPORT_SEPARATOR, "");
  assert_planned (import,
                  "Lesson,German,English|Unit 1,Löffel,spoon|Unit 1,Gabel,fork|Unit 2,Tür,door");

  assert_with_option ("list.csv", MM_IMPORT_FIRST_SIDE, "english",
                      "spoon=Löffel|fork=Gabel|door=Tür");
  assert_with_option (
      "list.csv", MM_IMPORT_FIRST_SIDE, "4",
      "There is no column “4”. The choices are: Column 1, Lesson; Column 2, German; "
      "Column 3, English");
}

static void
test_one_pasted_pair_is_enough (void)
{
  g_autoptr (MmMedia) media = mm_media_new_dry ();
  g_autoptr (MmImport) import = mm_import_new (media);

  mm_import_paste (import, "dog\tHund\n");
  assert_planned (import, "dog=Hund");
}

static void
test_like_notes_are_grouped (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (Outcome) outcome = { 0 };

  for (guint i = 0; i < 2000; i++)
    g_string_append_printf (text, "a%u\tb%u\nc%u\td%u\nlonely\n", i, i, i, i);
  write_text ("list.txt", text->str);
  outcome = import_path ("list.txt");

  g_assert_true (
      g_str_has_prefix (outcome.notes, "2000 lines are passed over. A side is missing. (3, 6, "));
  g_assert_true (g_str_has_suffix (outcome.notes, ", 60, …)"));
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/lists/a-line-apart-heads-single-words", test_a_line_apart_heads_single_words);
  fixtures_add ("/lists/heading-is-unlike-many-rows", test_heading_is_unlike_many_rows);
  fixtures_add ("/lists/title-line-names-the-deck", test_title_line_names_the_deck);
  fixtures_add ("/lists/bad-rows-are-named-by-line", test_bad_rows_are_named_by_line);
  fixtures_add ("/lists/pairs-are-limited", test_pairs_are_limited);
  fixtures_add ("/lists/files-as-people-have-them", test_files_as_people_have_them);
  fixtures_add ("/lists/repeated-dash-is-no-side", test_repeated_dash_is_no_side);
  fixtures_add ("/lists/example-is-not-a-side", test_example_is_not_a_side);
  fixtures_add ("/lists/date-or-price-is-a-side-only-if-nothing-else-is",
                test_date_or_price_is_a_side_only_if_nothing_else_is);
  fixtures_add ("/lists/options-overrule-the-guess", test_options_overrule_the_guess);
  fixtures_add ("/lists/one-pasted-pair-is-enough", test_one_pasted_pair_is_enough);
  fixtures_add ("/lists/like-notes-are-grouped", test_like_notes_are_grouped);

  return fixtures_run ();
}
