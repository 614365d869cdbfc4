/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <unistd.h>

#define ODS_START "@@ mimetype\napplication/vnd.oasis.opendocument.spreadsheet\n@@ content.xml\n"

static void
write_sample (const char *path)
{
  g_autofree char *name = g_strconcat (path, ".parts", NULL);
  g_autofree char *parts = NULL;

  g_assert_true (g_file_get_contents (get_sample (name), &parts, NULL, NULL));
  write_package (path, parts);
}

static void
test_xlsx (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_sample ("workbook.xlsx");
  outcome = import_path ("workbook.xlsx");

  g_assert_cmpstr (outcome.pairs, ==, "a big dog=犬|small cat=猫");
  g_assert_cmpstr (
      outcome.notes, ==,
      "1 hidden worksheet is passed over.\nRow 8 is passed over. A formula gives an error.");
  g_assert_cmpstr (mm_deck_get_language (outcome.deck, 1), ==, "ja");
  assert_with_option (
      "workbook.xlsx", MM_IMPORT_WORKSHEET, "numbers",
      "0.3=sum|01.01.2024=new year|10:30=half past ten|25%=a quarter|7 days=a week|1 "
      "1/2=three halves|TRUE=wahr|¹⁴C=radiocarbon|24.12.2024=an eve");
  assert_with_option (
      "workbook.xlsx", MM_IMPORT_WORKSHEET, "New",
      "There is no worksheet “New”. The choices are: Read me; Old; Pets & more; Numbers");
}

static void
test_ods (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_sample ("workbook.ods");
  outcome = import_path ("workbook.ods");

  g_assert_cmpstr (outcome.pairs, ==, "a big dog=Hund|Hamster");
  g_assert_cmpstr (outcome.notes, ==, "Row 9 is passed over. A side is missing.");
  assert_with_option ("workbook.ods", MM_IMPORT_WORKSHEET, "Times", "10:30=halb elf|12:00=Mittag");

  write_package ("typed.ods",
                 ODS_START "<table><table-row><table-cell>dog - Hund</table-cell></table-row>"
                           "<table-row><table-cell>cat - Katze</table-cell></table-row></table>");
  assert_with_option ("typed.ods", MM_IMPORT_HEADING, NULL, "dog=Hund|cat=Katze");
}

/* The two samples hold the same workbook. */
static void
test_what_is_hidden_is_read_only_if_asked_for (void)
{
  static const char *const paths[] = { "hidden.xlsx", "hidden.ods" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_auto (Outcome) outcome = { 0 };

      write_sample (paths[i]);
      outcome = import_path (paths[i]);
      g_assert_cmpstr (outcome.pairs, ==, "x²ⁿ=a power|v_(y)=a speed");
      g_assert_cmpstr (outcome.notes, ==,
                       "Row 2 is passed over. Hidden rows are not read.\n"
                       "1 hidden worksheet is passed over.\n"
                       "1 cell is passed over, as a merged cell covers it.\n"
                       "Column 2 is passed over. Hidden columns are read only if chosen.\n"
                       "Row 3 is passed over. A side is missing.\n"
                       "Pictures in a workbook are not read.");
      assert_with_option (paths[i], MM_IMPORT_HIDDEN, "yes",
                          "x²ⁿ=a power|old=gone|Part 2=stale|v_(y)=a speed");
      assert_with_option (paths[i], MM_IMPORT_WORKSHEET, "Marks", "Pupil A=C|Pupil B=F");
      assert_with_option (paths[i], MM_IMPORT_SECOND_SIDE, "2", "x²ⁿ=hard|v_(y)=easy");
    }
}

#define CELL(text) "<table-cell>" text "</table-cell>"
#define ROW(first, second) "<table-row>" CELL (first) CELL (second) "</table-row>"
#define PETS ROW ("dog", "Hund") ROW ("cat", "Katze")

static void
test_hidden_column_is_a_side_if_no_other_is (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_package ("test.ods", ODS_START
                 "<table><table-column/><table-column visibility='collapse'/>" PETS "</table>");
  outcome = import_path ("test.ods");
  g_assert_cmpstr (outcome.pairs, ==, "dog=Hund|cat=Katze");
  g_assert_cmpstr (outcome.notes, ==, "Column 2 is a side, though the worksheet hides it.");
}

static void
test_table_of_contents_is_not_the_list (void)
{
  write_package ("book.ods", ODS_START "<a><table name='Summary'>" ROW ("Table 1", "Pets")
                                 ROW ("Table 2", "Farm") "</table><table name='Pets'>" PETS
                                                         "</table><table name='Farm'/></a>");
  assert_with_option ("book.ods", MM_IMPORT_WORKSHEET, NULL, "dog=Hund|cat=Katze");
}

static void
test_bad_workbook_says_why (void)
{
  static const char *const cases[][2] = {
    { ODS_START
      "<table><table-row "
      "number-rows-repeated='1000000'><table-cell><p>x</p></table-cell></table-row></table>",
      "20,000 pairs" },
    { ODS_START "<table><table-row><table-cell "
                "number-columns-repeated='1000000'><p>x</p></table-cell></table-row></table>",
      "20,000 pairs" },
    { ODS_START "<!DOCTYPE a [<!ENTITY b 'c'>]><table>&b;</table>", "damaged" },
    { ODS_START "<table><table-row>", "damaged" },
    { ODS_START "<table/>", "No pairs" },
    { "@@ xl/workbook.xml\n<workbook/>", "damaged" },
    { "@@ word/document.xml\n<a/>", "Word document" },
    { "@@ mimetype\napplication/vnd.oasis.opendocument.text\n@@ content.xml\n<a/>",
      "not a spreadsheet" },
    { "@@ Index/Document.iwa\nx", "Numbers or Pages" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      write_package ("book.zip", cases[i][0]);
      assert_refused ("book.zip", cases[i][1]);
    }

  write_text ("empty", "");
  g_assert_no_errno (truncate ("empty", 100000001));
  write_zip ("large.xlsx", (const char *const[]){ "xl/workbook.xml", "empty", NULL });
  assert_refused ("large.xlsx", "100 MB when unpacked");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/workbooks/xlsx", test_xlsx);
  fixtures_add ("/workbooks/ods", test_ods);
  fixtures_add ("/workbooks/what-is-hidden-is-read-only-if-asked-for",
                test_what_is_hidden_is_read_only_if_asked_for);
  fixtures_add ("/workbooks/hidden-column-is-a-side-if-no-other-is",
                test_hidden_column_is_a_side_if_no_other_is);
  fixtures_add ("/workbooks/table-of-contents-is-not-the-list",
                test_table_of_contents_is_not_the_list);
  fixtures_add ("/workbooks/bad-workbook-says-why", test_bad_workbook_says_why);

  return fixtures_run ();
}
