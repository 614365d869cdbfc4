/* SPDX-License-Identifier: MIT */

/* For the names that months have outside a date. */
#define _GNU_SOURCE

#include "formats/mm-date-format.h"

#include <langinfo.h>
#include <locale.h>
#include <math.h>

#define SECONDS_PER_DAY 86400
#define END_OF_9999 2958466

/* The day that each system of dates calls 0, as GDate counts days. */
#define EPOCH_1900 693594
#define EPOCH_1904 695056

typedef struct
{
  const MmFormatSection *section;
  GString *text;
  GDate date;
  guint weekday;  /* from Sunday */
  gint64 seconds; /* since the epoch */
  guint milliseconds;
  gboolean twelve_hours;
  gboolean has_day;
  gboolean exact;
} Printer;

static gboolean
is_in (const Printer *printer, const char *language)
{
  return g_str_has_prefix (printer->section->locale, language);
}

/* In the language that the format names, or else the player's, as in a spreadsheet. */
static char *
get_name (Printer *printer, nl_item item)
{
  g_autofree char *wanted = NULL;
  locale_t locale;
  char *name;

  if (*printer->section->locale == '\0')
    return g_locale_to_utf8 (nl_langinfo (item), -1, NULL, NULL, NULL);

  wanted = g_strconcat (printer->section->locale, ".UTF-8", NULL);
  locale = newlocale (LC_TIME_MASK, is_in (printer, "en") ? "C" : wanted, NULL);
  printer->exact &= locale != NULL;
  if (locale == NULL)
    locale = newlocale (LC_TIME_MASK, "C", NULL);
  name = g_strdup (nl_langinfo_l (item, locale));
  freelocale (locale);

  return name;
}

static void
add_name (Printer *printer, nl_item item, gboolean initial)
{
  g_autofree char *name = get_name (printer, item);

  if (name != NULL && *name != '\0')
    g_string_append_len (printer->text, name, initial ? g_utf8_next_char (name) - name : -1);
}

/* In Chinese numerals a year goes digit by digit, and the rest is counted in tens. */
static void
add_number (Printer *printer, gint64 number, guint width)
{
  static const char *const numerals[] = {
    "〇", "一", "二", "三", "四", "五", "六", "七", "八", "九"
  };
  char digits[32];

  g_snprintf (digits, sizeof digits, "%0*" G_GINT64_FORMAT, (int) MIN (width, 4), number);
  if (!printer->section->in_hanzi || number < 0)
    g_string_append (printer->text, digits);
  else if (number >= 10 && number < 100)
    g_string_append_printf (printer->text, "%s十%s", number >= 20 ? numerals[number / 10] : "",
                            number % 10 > 0 ? numerals[number % 10] : "");
  else
    for (const char *p = digits; *p != '\0'; p++)
      g_string_append (printer->text, numerals[*p - '0']);
}

/* "g" is the name of a Japanese era, and "e" the year within it. Taiwan counts from 1912. */
static void
add_era (Printer *printer, char letter, guint length)
{
  static const struct
  {
    guint start; /* as yyyymmdd */
    const char *names[3];
  } eras[] = {
    { 20190501, { "R", "令", "令和" } }, { 19890108, { "H", "平", "平成" } },
    { 19261225, { "S", "昭", "昭和" } }, { 19120730, { "T", "大", "大正" } },
    { 18680101, { "M", "明", "明治" } },
  };
  guint year = g_date_get_year (&printer->date);
  guint day =
      10000 * year + 100 * g_date_get_month (&printer->date) + g_date_get_day (&printer->date);
  guint era = 0;

  while (era + 1 < G_N_ELEMENTS (eras) && day < eras[era].start)
    era++;

  if (letter == 'e')
    add_number (printer,
                (gint64) year - (is_in (printer, "ja")      ? eras[era].start / 10000 - 1
                                 : is_in (printer, "zh_TW") ? 1911
                                                            : 0),
                MIN (length, 2));
  else if (is_in (printer, "ja"))
    g_string_append (printer->text, eras[era].names[MIN (length, 3) - 1]);
  else if (is_in (printer, "zh_TW"))
    g_string_append (printer->text, length > 2 ? "中華民國" : "民國");
}

/* "aaa" is the weekday in East Asian editions. Japanese ones often leave out their locale. */
static void
add_weekday (Printer *printer, char letter, guint length)
{
  guint weekday = printer->weekday;
  const char *signs = is_in (printer, "zh")   ? "日一二三四五六"
                      : is_in (printer, "ko") ? "일월화수목금토"
                                              : "日月火水木金土";

  if (letter == 'd')
    {
      add_name (printer, (length > 3 ? DAY_1 : ABDAY_1) + (int) weekday, FALSE);
      return;
    }

  if (length > 3 && is_in (printer, "zh"))
    g_string_append (printer->text, "星期");
  g_string_append_unichar (printer->text,
                           g_utf8_get_char (g_utf8_offset_to_pointer (signs, weekday)));
  if (length > 3 && !is_in (printer, "zh"))
    g_string_append (printer->text, is_in (printer, "ko") ? "요일" : "曜日");
}

static void
add_am_pm (Printer *printer, const MmToken *token)
{
  gboolean pm = printer->seconds % SECONDS_PER_DAY >= SECONDS_PER_DAY / 2;

  if (token->length == strlen ("A/P"))
    g_string_append_c (printer->text, token->text[pm ? 2 : 0]);
  else if (token->length != strlen ("AM/PM") || is_in (printer, "zh"))
    g_string_append (printer->text, pm ? "下午" : "上午");
  else if (is_in (printer, "ja"))
    g_string_append (printer->text, pm ? "午後" : "午前");
  else if (is_in (printer, "ko"))
    g_string_append (printer->text, pm ? "오후" : "오전");
  else
    g_string_append (printer->text, pm ? "PM" : "AM");
}

/* The letter of the nearest part of the date before or after the token AT, or 0. */
static char
find_neighbour (const MmFormatSection *section, guint at, int step)
{
  for (int i = (int) at + step; i >= 0 && i < (int) section->n_tokens; i += step)
    if (section->tokens[i].kind == MM_TOKEN_DATE || section->tokens[i].kind == MM_TOKEN_ELAPSED)
      return g_ascii_tolower (*section->tokens[i].text);

  return 0;
}

static void
add_part (Printer *printer, guint at)
{
  const MmFormatSection *section = printer->section;
  guint length = section->tokens[at].length;
  char letter = g_ascii_tolower (*section->tokens[at].text);
  gint64 hour = printer->seconds / 3600 % 24;
  int month = g_date_get_month (&printer->date);
  int year = g_date_get_year (&printer->date) + (letter == 'b' ? 543 : 0);

  if (letter == 'y' || letter == 'b')
    add_number (printer, length > 2 ? year : year % 100, 2);
  else if (letter == 'g' || letter == 'e')
    add_era (printer, letter, length);
  else if (letter == 'a' || (letter == 'd' && length > 2))
    add_weekday (printer, letter, length);
  else if (letter == 'd')
    add_number (printer, g_date_get_day (&printer->date), length);
  else if (letter == 'h')
    add_number (printer, printer->twelve_hours ? (hour + 11) % 12 + 1 : hour, MIN (length, 2));
  else if (letter == 's')
    add_number (printer, printer->seconds % 60, MIN (length, 2));
  else if (length > 2)
    add_name (printer,
              (length == 3        ? ABMON_1
               : printer->has_day ? MON_1
                                  : ALTMON_1) +
                  month - 1,
              length == 5);
  /* "m" is the minute after an hour or before a second, and else the month. */
  else if (find_neighbour (section, at, -1) == 'h' || find_neighbour (section, at, 1) == 's')
    add_number (printer, printer->seconds / 60 % 60, length);
  else
    add_number (printer, month, length);
}

/* How many decimals of a second the token AT starts, as the point of "ss.00" does. */
static guint
count_decimals (const MmFormatSection *section, guint at)
{
  guint n = 0;

  while (at + n + 1 < section->n_tokens && section->tokens[at].kind == MM_TOKEN_POINT &&
         section->tokens[at + n + 1].kind == MM_TOKEN_DIGIT && n < 3)
    n++;

  return n;
}

static void
add_tokens (Printer *printer)
{
  const MmFormatSection *section = printer->section;

  for (guint i = 0; i < section->n_tokens; i++)
    {
      const MmToken *token = &section->tokens[i];
      guint n_decimals = count_decimals (section, i);

      if (token->kind == MM_TOKEN_DATE)
        add_part (printer, i);
      else if (token->kind == MM_TOKEN_ELAPSED)
        add_number (printer,
                    printer->seconds / (strchr ("hH", *token->text) != NULL   ? 3600
                                        : strchr ("mM", *token->text) != NULL ? 60
                                                                              : 1),
                    token->length);
      else if (token->kind == MM_TOKEN_AM_PM)
        add_am_pm (printer, token);
      else if (n_decimals > 0)
        {
          g_string_append_printf (printer->text, ".%03u", printer->milliseconds);
          g_string_truncate (printer->text, printer->text->len - 3 + n_decimals);
          i += n_decimals;
        }
      else
        g_string_append_len (printer->text, token->text, token->length);
    }
}

gboolean
mm_date_format_print (GString *text,
                      const MmFormatSection *section,
                      double days,
                      gboolean from_1904)
{
  Printer printer = { section, text, .exact = TRUE };
  gboolean elapsed = mm_format_section_find (section, 0, MM_TOKEN_ELAPSED) < section->n_tokens;
  gint64 per_second = 1;
  gint64 ticks;
  gint64 day;

  /* Other programs than Excel count back from the epoch, and show a negative duration. */
  if (days < -EPOCH_1900 + 2 || days >= END_OF_9999)
    return FALSE;

  for (guint i = 0; i < section->n_tokens; i++)
    {
      const MmToken *token = &section->tokens[i];

      per_second = MAX (per_second, (gint64) pow (10, count_decimals (section, i)));
      printer.twelve_hours |= token->kind == MM_TOKEN_AM_PM;
      printer.has_day |= token->kind == MM_TOKEN_DATE && token->length <= 2 &&
                         g_ascii_tolower (*token->text) == 'd';
    }

  if (days < 0 && elapsed && section->shows_minus)
    g_string_append_c (text, '-');
  ticks = llround ((elapsed ? fabs (days) : days) * SECONDS_PER_DAY * (double) per_second);
  day = (gint64) floor ((double) ticks / (double) (SECONDS_PER_DAY * per_second));
  if (ticks < 0)
    ticks -= day * SECONDS_PER_DAY * per_second;
  printer.seconds = ticks / per_second;
  printer.milliseconds = ticks % per_second * 1000 / per_second;

  g_date_clear (&printer.date, 1);
  g_date_set_julian (&printer.date, day + (from_1904 ? EPOCH_1904 : EPOCH_1900));
  printer.weekday = g_date_get_weekday (&printer.date) % 7;
  /* Excel takes 1900 for a leap year, so its first two months are a day off, but not their
   * weekdays. */
  if (!from_1904 && day > 0 && day < 60)
    g_date_add_days (&printer.date, 1);

  add_tokens (&printer);

  return printer.exact;
}
