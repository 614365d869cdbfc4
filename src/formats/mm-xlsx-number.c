/* SPDX-License-Identifier: MIT */

#include "formats/mm-xlsx-number.h"

#include <math.h>

#define SECONDS_PER_DAY 86400
#define LAST_DAY 2950000

/* The days from each epoch to 1970. */
#define DAYS_FROM_1900 25569
#define DAYS_FROM_1904 24107

static MmNumberKind
get_built_in_kind (guint id)
{
  if (id == 9 || id == 10)
    return MM_NUMBER_PERCENT;
  if (id == 12 || id == 13)
    return MM_NUMBER_FRACTION;
  if (id >= 14 && id <= 17)
    return MM_NUMBER_DATE;
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
    return MM_NUMBER_TIME;

  return id == 22 ? MM_NUMBER_DATE | MM_NUMBER_TIME : MM_NUMBER_PLAIN;
}

MmNumberKind
mm_xlsx_number_get_kind (guint id, const char *code)
{
  guint kind = MM_NUMBER_PLAIN;
  gboolean has_m = FALSE; /* a month, unless it is a minute */

  if (code == NULL)
    return get_built_in_kind (id);

  for (const char *p = code; p != NULL && *p != '\0'; p = p != NULL ? p + 1 : NULL)
    if (*p == '"' || *p == '[')
      p = strchr (p + 1, *p == '"' ? '"' : ']');
    else if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
      p++;
    else
      {
        kind |= strchr ("dDyY", *p) != NULL ? MM_NUMBER_DATE : 0;
        kind |= strchr ("hHsS", *p) != NULL ? MM_NUMBER_TIME : 0;
        kind |= *p == '%' ? MM_NUMBER_PERCENT : 0;
        kind |= *p == '?' && p[1] == '/' ? MM_NUMBER_FRACTION : 0;
        has_m |= g_ascii_tolower (*p) == 'm';
      }

  return kind == MM_NUMBER_PLAIN && has_m ? MM_NUMBER_DATE : kind;
}

static char *
print_moment (double days, MmNumberKind kind, gboolean from_1904)
{
  gint64 seconds =
      llround ((days - (from_1904 ? DAYS_FROM_1904 : DAYS_FROM_1900)) * SECONDS_PER_DAY);
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_utc (seconds);

  if ((kind & MM_NUMBER_DATE) == 0)
    return g_date_time_format (moment, seconds % 60 != 0 ? "%-H:%M:%S" : "%-H:%M");

  return g_date_time_format (moment, (kind & MM_NUMBER_TIME) != 0 ? "%F %-H:%M" : "%F");
}

char *
mm_xlsx_number_print (const char *stored, MmNumberKind kind, gboolean from_1904)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double number = g_ascii_strtod (stored, &end);
  gboolean small = number >= 0 && number < LAST_DAY;

  if (end == stored || *end != '\0' ||
      (kind == MM_NUMBER_PLAIN && strlen (stored) < 15 && strpbrk (stored, ".E") == NULL))
    return g_strdup (stored);
  if ((kind & (MM_NUMBER_DATE | MM_NUMBER_TIME)) != 0 && small)
    return print_moment (number, kind, from_1904);

  for (int below = 2; kind == MM_NUMBER_FRACTION && small && below <= 100; below++)
    if (number != floor (number) && fabs (number * below - round (number * below)) < 1e-9)
      return number < 1 ? g_strdup_printf ("%.0f/%d", number * below, below)
                        : g_strdup_printf ("%.0f %.0f/%d", floor (number),
                                           (number - floor (number)) * below, below);

  /* Excel shows 15 digits, which hides that 0.1 + 0.2 is not 0.3. */
  g_ascii_formatd (digits, sizeof digits, "%.15g",
                   kind == MM_NUMBER_PERCENT ? 100 * number : number);

  return g_strconcat (digits, kind == MM_NUMBER_PERCENT ? "%" : NULL, NULL);
}
