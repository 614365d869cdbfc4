/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <locale.h>

#include "deck/mm-names.h"
#include "formats/mm-format-code.h"
#include "formats/mm-number-format.h"

/* Monday, 4 March 2024, at half past three in the afternoon. */
#define MONDAY 45355.645833333336

typedef struct
{
  const char *code;
  double number;
  const char *shown;
} Case;

static void
assert_shown (const char *code, double number, const char *expected)
{
  gboolean exact = TRUE;
  g_autofree char *printed = mm_number_format_print (code, number, FALSE, &exact);
  g_autofree char *shown = mm_name_tidy (printed);

  g_assert_cmpstr (shown, ==, expected);
  g_assert_true (exact);
}

static void
test_numbers (void)
{
  static const Case cases[] = {
    { "General", 0.1 + 0.2, "0.3" },
    { "General", 1 / 3.0, "0.333333333" },
    { "General", -1e12, "-1000000000000" },
    { "General", 0.00001, "0.00001" },
    { "General", 6.022e23, "6.022E+23" },
    { "General", 1.6e-19, "1.6E-19" },
    { "@", 2.5, "2.5" },
    { "0.00", 1.005, "1.01" },
    { "0.0", 9.99, "10.0" },
    { "0.0", -0.01, "0.0" },
    { "#.0#", 0.5, ".5" },
    { ".0", 12.34, "12.3" },
    { "#,##0", -1234567.5, "-1,234,568" },
    { "0.0,,\"M\"", 2500000, "2.5M" },
    { "00000", 501, "00501" },
    { "(###) ###-####", 5550100123, "(555) 010-0123" },
    { "0.0%", 0.125, "12.5%" },
    { "0\\%", 5, "5%" },
    { "General\" kg\"", 1.5, "1.5 kg" },
    { "[$£-809]#,##0.00", -3, "-£3.00" },
    { "0.00E+00", 0.00123, "1.23E-03" },
    { "0.0E+0", 9990, "1.0E+4" },
    { "##0.0E+0", 12345, "12.3E+3" },
    { "# ?/?", 1.5, "1 1/2" },
    { "# ?/?", 0.75, "3/4" },
    { "# ?/?", 1.99, "2" },
    { "# ?/?", 0, "0" },
    { "# ?\?/??", 3.14159, "3 1/7" },
    { "# ?/10", 0.5, "5/10" },
    { "?/?", -2.5, "-5/2" },
    { "0;[Red](0);\"none\"", -2, "(2)" },
    { "0;[Red](0);\"none\"", 0, "none" },
    { "0;0", -2, "2" },
    { "0;@", -2, "-2" },
    { ";;;", 1, NULL },
    { "[=1]0\" day\";0\" days\"", 1, "1 day" },
    { "[=1]0\" day\";0\" days\"", -3, "-3 days" },
    { "_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)", 1.5, "$1.50" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_shown (cases[i].code, cases[i].number, cases[i].shown);
}

static void
test_dates_and_times (void)
{
  static const Case cases[] = {
    { "M/d/yyyy H:mm:ss", MONDAY, "3/4/2024 15:30:00" },
    { "ddd dd-mmm-yy", MONDAY, "Mon 04-Mar-24" },
    { "mmmmm", MONDAY, "M" },
    { "h:mm am/pm", 0, "12:00 AM" },
    { "h a/p", MONDAY, "3 p" },
    { "mm:ss.0", 61.25 / 86400, "01:01.3" },
    { "[h]\"h\" m\"m\"", 1.51, "36h 14m" },
    { "[mm]:ss", -0.0625, "-90:00" },
    { "yyyy-mm-dd", 1, "1900-01-01" },
    { "yyyy-mm-dd", -40346, "1789-07-13" },
    { "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", MONDAY, "Monday, March 4, 2024" },
    { "[$-407]dddd, d. mmmm", MONDAY, "Montag, 4. März" },
    { "[$-fr-FR]mmmm;@", MONDAY, "mars" },
    { "[$-415]mmmm", MONDAY, "marzec" },
    { "[$-415]d mmmm", MONDAY, "4 marca" },
    { "[$-411]ggge\"年\"m\"月\"d\"日\"(aaa)", MONDAY, "令和6年3月4日(月)" },
    { "[$-411]ge.m.d", 32515, "S64.1.7" },
    { "[$-404]e/m/d", MONDAY, "113/3/4" },
    { "[$-412]aaaa AM/PM h:mm", MONDAY, "월요일 오후 3:30" },
    { "[DBNum1][$-804]yyyy年m月d日", MONDAY + 20, "二〇二四年三月二十四日" },
  };
  gboolean exact = TRUE;
  g_autofree char *mac = mm_number_format_print ("yyyy-mm-dd", 1, TRUE, &exact);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_shown (cases[i].code, cases[i].number, cases[i].shown);
  g_assert_cmpstr (mac, ==, "1904-01-02");
}

static void
test_built_in_formats (void)
{
  assert_shown (mm_format_code_get_built_in (14, 0), MONDAY, "2024-03-04");
  assert_shown (mm_format_code_get_built_in (22, 0), MONDAY, "2024-03-04 15:30");
  assert_shown (mm_format_code_get_built_in (39, 0), -1000, "(1,000.00)");
  assert_shown (mm_format_code_get_built_in (46, 0), 1.5, "36:00:00");
  assert_shown (mm_format_code_get_built_in (56, 0), MONDAY, "3月4日");
  assert_shown (mm_format_code_get_built_in (58, 0), MONDAY, "3月4日");
  assert_shown (mm_format_code_get_built_in (58, 128), MONDAY, "令和6年3月4日");
  assert_shown (mm_format_code_get_built_in (55, 134), MONDAY, "下午3时30分");
  assert_shown (mm_format_code_get_built_in (31, 129), MONDAY, "2024년 03월 04일");
}

static void
test_locale_is_the_players (void)
{
  g_assert_nonnull (setlocale (LC_ALL, "de_DE.UTF-8"));
  assert_shown ("#,##0.00", 1234.5, "1.234,50");
  assert_shown ("mmmm", MONDAY, "März");
  assert_shown ("[$-409]mmmm", MONDAY, "March");
  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
}

static void
test_what_cannot_be_shown_is_known (void)
{
  static const char *const codes[] = { "[DBNum2]0", "[DBNum1]General", "B2yyyy", "[$-2060401]d",
                                       "[$-452]mmmm" };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      gboolean exact = TRUE;

      g_free (mm_number_format_print (codes[i], MONDAY, FALSE, &exact));
      g_assert_false (exact);
    }
}

static void
test_text (void)
{
  g_autofree char *prefixed = mm_number_format_print_text ("\"to \"@", "go");
  g_autofree char *hidden = mm_number_format_print_text (";;;", "go");

  g_assert_cmpstr (prefixed, ==, "to go");
  g_assert_cmpstr (hidden, ==, "");
  g_assert_null (mm_number_format_print_text ("0;(0)", "go"));
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/number-format/numbers", test_numbers);
  fixtures_add ("/number-format/dates-and-times", test_dates_and_times);
  fixtures_add ("/number-format/built-in-formats", test_built_in_formats);
  fixtures_add ("/number-format/locale-is-the-players", test_locale_is_the_players);
  fixtures_add ("/number-format/what-cannot-be-shown-is-known", test_what_cannot_be_shown_is_known);
  fixtures_add ("/number-format/text", test_text);

  return fixtures_run ();
}
