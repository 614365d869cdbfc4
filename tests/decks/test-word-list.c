/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <unistd.h>

#include "deck/mm-limits.h"

static void
assert_reads (const char *text, const char *pairs)
{
  g_auto (Outcome) outcome = { 0 };

  write_text ("list.CSV", text);
  outcome = import_path ("list.CSV");
  g_assert_no_error (outcome.error);
  g_assert_cmpstr (outcome.pairs, ==, pairs);
}

static void
test_every_way_of_saving_gives_the_same_pairs (void)
{
  static const char *const forms[] = {
    "dog,Hund\ncat,Katze\n",
    "dog;Hund\r\ncat;Katze",
    "dog\tHund\rcat\tKatze\r",
    "\xEF\xBB\xBF\"dog\",\"Hund\"\n\"cat\",\"Katze\"\n",
    "\n\ndog , Hund\n,\n \ncat, \"Katze\" \n\n",
    "Pets\ndog,Hund\ncat,Katze\n",
    "Pets,,\nWeek 3,,\n,,\ndog,Hund,m\ncat,Katze,f\n",
    "Pets, week 3\ndog;Hund\ncat;Katze\n",
    ",dog,,Hund\n,cat,,Katze\n",
    "sep=|\ndog|Hund\ncat|Katze\n",
    "dog,Hund;cat,Katze;",
    "dog\tHund;cat\tKatze\n",
    "#separator:Semicolon\n#html:false\ndog;Hund\ncat;Katze\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads (forms[i], "dog=Hund|cat=Katze");
}

static void
test_samples (void)
{
  static const char *const samples[][2] = {
    { "words.csv", "dog=Hund|cat=Katze|red, ripe apple=Apfel|3 + 4=7|<b>&=50%s" },
    { "one-column.txt", "sun|moon|Hello, world|star|comet" },
    { "spreadsheet.csv", "English=German|dog=Hund|a \"big\" cat=Katze|1,5=anderthalb" },
    { "anki.txt", "the dog=le chien|summer=l'été chaud" },
    { "quizlet.txt", "nail=5\" long, of steel|\"Hi\" there=a greeting; informal|sun=a star" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_auto (Outcome) outcome = import_path (get_sample (samples[i][0]));

      g_assert_cmpstr (outcome.pairs, ==, samples[i][1]);
    }
}

static void
test_punctuation_is_not_a_separator (void)
{
  assert_reads ("1,5;one and a half\n2,5;two and a half\n",
                "1,5=one and a half|2,5=two and a half");
  assert_reads ("\"a, b\"\n\"c, d\"\n", "a, b|c, d");
  assert_reads ("dog,\ncat,\n", "dog|cat");
  assert_reads ("#1,one\n#2,two\n", "#1=one|#2=two");
  assert_reads ("\"open,a\nb,\"c\"\n", "\"open=a|b=c");
}

static void
test_title_line_names_the_deck (void)
{
  g_auto (Outcome) titled = import_path (get_sample ("spreadsheet.csv"));
  g_auto (Outcome) plain = import_path (get_sample ("words.csv"));

  g_assert_cmpstr (mm_deck_get_title (titled.deck), ==, "Animals");
  assert_holds (titled.notes, "Columns after the second");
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
                   "Line 3 is passed over: it does not have both sides.\n"
                   "Line 5 is passed over: a side holds at most 200 characters.");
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

static void
test_refusals_name_the_cause (void)
{
  write_text ("latin.csv", "caf\xE9,coffee\nth\xE9,tea\n");
  assert_refused ("latin.csv", "Save it again as “CSV UTF-8”");
  write_data ("wide.txt", "a\0\n\0b\0\n\0", 8);
  assert_refused ("wide.txt", "not UTF-8");
  write_text ("empty.csv", "");
  assert_refused ("empty.csv", "No pairs");
  write_text ("blank.csv", ",,\n,,\n");
  assert_refused ("blank.csv", "No pairs");
  write_text ("one.csv", "dog,Hund\n");
  assert_refused ("one.csv", "Only one pair");
  write_text ("sevens.csv", "3 + 4,7\n2 + 5,7\n");
  assert_refused ("sevens.csv", "two that differ");
  write_text ("book.xlsx", "PK");
  assert_refused ("book.xlsx", "saved as CSV");
  assert_refused ("missing.csv", "No such file");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);
  fixtures_add ("/word-list/every-way-of-saving-gives-the-same-pairs",
                test_every_way_of_saving_gives_the_same_pairs);
  fixtures_add ("/word-list/samples", test_samples);
  fixtures_add ("/word-list/punctuation-is-not-a-separator", test_punctuation_is_not_a_separator);
  fixtures_add ("/word-list/title-line-names-the-deck", test_title_line_names_the_deck);
  fixtures_add ("/word-list/bad-rows-are-named-by-line", test_bad_rows_are_named_by_line);
  fixtures_add ("/word-list/pairs-are-limited", test_pairs_are_limited);
  fixtures_add ("/word-list/refusals-name-the-cause", test_refusals_name_the_cause);

  return fixtures_run ();
}
