/* SPDX-License-Identifier: MIT */

#include "formats/mm-number-format.h"

#include <langinfo.h>
#include <math.h>

#include "formats/mm-date-format.h"

/* Excel keeps so many digits, which hides that 0.1 + 0.2 is not 0.3. */
#define N_DIGITS 15

/* The characters that Excel gives a number with no format. */
#define GENERAL_WIDTH 11

typedef struct
{
  const MmFormatSection *section;
  GString *text;
  char point;
  gboolean any_digit; /* one other than 0 has been shown */
} Printer;

/* A number that is rounded to some decimals. */
typedef struct
{
  char *whole; /* empty for zero */
  char *decimals;
} Digits;

static void
digits_clear (Digits *self)
{
  g_clear_pointer (&self->whole, g_free);
  g_clear_pointer (&self->decimals, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Digits, digits_clear)

/* The power of ten of the first digit. Fills DIGITS with "d.ddd…". */
static int
print_scientific (double number, char digits[G_ASCII_DTOSTR_BUF_SIZE])
{
  g_ascii_formatd (digits, G_ASCII_DTOSTR_BUF_SIZE, "%.14e", number);

  return (int) g_ascii_strtoll (strchr (digits, 'e') + 1, NULL, 10);
}

/* NUMBER times 10 to the power of SHIFT. It is rounded by its decimal digits, so that 1.005
 * gives 1.01. */
static Digits
round_digits (double number, int shift, guint n_decimals)
{
  char scientific[G_ASCII_DTOSTR_BUF_SIZE];
  int first = print_scientific (number, scientific) + shift;
  g_autoptr (GString) all = g_string_new ("0");
  gboolean carry;
  gsize n_whole;

  /* With one more digit than is wanted, and room for a carry. */
  for (int power = MAX (first, 0); power >= -(int) n_decimals - 1; power--)
    g_string_append_c (all, power > first || first - power >= N_DIGITS
                                ? '0'
                                : scientific[first - power + (power < first)]);
  carry = all->str[all->len - 1] >= '5';
  g_string_truncate (all, all->len - 1);
  for (gsize i = all->len; carry && i-- > 0;)
    {
      carry = all->str[i] == '9';
      all->str[i] = (char) (carry ? '0' : all->str[i] + 1);
    }

  n_whole = all->len - n_decimals;
  g_string_erase (all, 0, (gssize) MIN (strspn (all->str, "0"), n_whole));

  return (Digits){ g_strndup (all->str, all->len - n_decimals),
                   g_strdup (all->str + all->len - n_decimals) };
}

static char
get_point (void)
{
  return *nl_langinfo (RADIXCHAR) == ',' ? ',' : '.';
}

static const char *
get_thousands_mark (void)
{
  const char *mark = nl_langinfo (THOUSEP);

  if (*mark == '\0')
    return get_point () == '.' ? "," : ".";

  return g_utf8_validate (mark, -1, NULL) ? mark : " ";
}

static void
add_trimmed (Printer *printer, double number, int shift, guint n_decimals)
{
  g_auto (Digits) digits = round_digits (number, shift, n_decimals);

  while (n_decimals > 0 && digits.decimals[n_decimals - 1] == '0')
    digits.decimals[--n_decimals] = '\0';
  g_string_append (printer->text, *digits.whole != '\0' ? digits.whole : "0");
  if (n_decimals > 0)
    g_string_append (g_string_append_c (printer->text, printer->point), digits.decimals);
}

/* A long whole number keeps its digits, which Excel would hide in a narrow column. */
static void
add_general (Printer *printer, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  int power = print_scientific (number, digits);
  int last = N_DIGITS;

  while (last > 1 && digits[last] == '0')
    last--;

  printer->any_digit |= number != 0;
  if (power < N_DIGITS && (power > -5 || last - power < GENERAL_WIDTH))
    add_trimmed (printer, number, 0, MAX (GENERAL_WIDTH - 2 - MAX (power, 0), 0));
  else
    {
      add_trimmed (printer, number, -power, 5);
      g_string_append_printf (printer->text, "E%+03d", power);
    }
}

static gboolean
is_digit (const MmFormatSection *section, guint at)
{
  return at < section->n_tokens && section->tokens[at].kind == MM_TOKEN_DIGIT;
}

static guint
count (const MmFormatSection *section, guint from, guint to, MmTokenKind kind)
{
  guint n = 0;

  for (guint i = from; i < to; i++)
    n += section->tokens[i].kind == kind;

  return n;
}

/* Whether the token AT is a comma that follows a digit, and so is no text. */
static gboolean
is_number_comma (const MmFormatSection *section, guint at)
{
  return section->tokens[at].kind == MM_TOKEN_COMMA && at > 0 &&
         (is_digit (section, at - 1) || is_number_comma (section, at - 1));
}

static void
add_literal (Printer *printer, guint at)
{
  const MmToken *token = &printer->section->tokens[at];

  if (!is_number_comma (printer->section, at))
    g_string_append_len (printer->text, token->text, token->length);
}

/* Fills the places among the tokens FROM up to TO with DIGITS, from the right. The first place
 * takes all that are left. */
static void
add_whole (Printer *printer, guint from, guint to, const char *digits)
{
  const MmFormatSection *section = printer->section;
  guint n_places = count (section, from, to, MM_TOKEN_DIGIT);
  guint n_digits = strlen (digits);
  guint n_left = MAX (n_places, n_digits);
  gboolean grouped = FALSE;

  for (guint i = from; i + 1 < to; i++)
    grouped |= is_number_comma (section, i) && is_digit (section, i + 1);
  printer->any_digit |= digits[strspn (digits, "0")] != '\0';

  for (guint i = from; i < to; i++)
    if (!is_digit (section, i))
      add_literal (printer, i);
    else
      for (n_places--; n_left > n_places; n_left--)
        if (n_left <= n_digits || *section->tokens[i].text == '0')
          {
            g_string_append_c (printer->text, n_left <= n_digits ? digits[n_digits - n_left] : '0');
            if (grouped && n_left % 3 == 1 && n_left > 1)
              g_string_append (printer->text, get_thousands_mark ());
          }
}

/* The token FROM is the point. Zeros at the end show only where the code has "0". */
static void
add_decimals (Printer *printer, guint from, guint to, const char *digits)
{
  g_string_append_c (printer->text, printer->point);
  for (guint i = from + 1; i < to; i++)
    if (!is_digit (printer->section, i))
      add_literal (printer, i);
    else
      {
        gboolean matters = digits[strspn (digits, "0")] != '\0';

        if (matters || *printer->section->tokens[i].text == '0')
          g_string_append_c (printer->text, *digits);
        printer->any_digit |= matters;
        digits++;
      }
}

/* As in "#,##0.00" and "0.00E+00". */
static void
add_decimal_number (Printer *printer, double number)
{
  const MmFormatSection *section = printer->section;
  guint end = mm_format_section_find (section, 0, MM_TOKEN_EXPONENT);
  guint point = MIN (mm_format_section_find (section, 0, MM_TOKEN_POINT), end);
  guint n_whole = count (section, 0, point, MM_TOKEN_DIGIT);
  guint n_decimals = count (section, point, end, MM_TOKEN_DIGIT);
  int shift = 2 * (int) count (section, 0, end, MM_TOKEN_PERCENT);
  g_auto (Digits) digits = { 0 };
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  int power = 0;

  /* A comma after the digits counts in thousands. */
  for (guint i = 0; i < end; i++)
    shift -= is_number_comma (section, i) &&
                     count (section, i, i < point ? point : end, MM_TOKEN_DIGIT) == 0
                 ? 3
                 : 0;

  /* "##0.0E+0" keeps to powers of a thousand. */
  if (end < section->n_tokens && number != 0)
    power = (int) (floor ((double) print_scientific (number, buffer) / MAX (n_whole, 1)) *
                   MAX (n_whole, 1));
  digits = round_digits (number, shift - power, n_decimals);
  if (end < section->n_tokens && strlen (digits.whole) > n_whole)
    {
      power += (int) MAX (n_whole, 1);
      digits_clear (&digits);
      digits = round_digits (number, shift - power, n_decimals);
    }

  add_whole (printer, 0, point, digits.whole);
  if (n_whole == 0)
    g_string_append (printer->text, digits.whole);
  if (point < end)
    add_decimals (printer, point, end, digits.decimals);
  if (end == section->n_tokens)
    return;

  g_string_append_c (printer->text, *section->tokens[end].text);
  g_string_append (printer->text, power < 0 ? "-" : section->tokens[end].text[1] == '+' ? "+" : "");
  g_snprintf (buffer, sizeof buffer, "%d", ABS (power));
  add_whole (printer, end + 1, section->n_tokens, buffer);
}

/* The denominator of at most MOST that comes nearest to PART, by continued fractions. */
static double
find_denominator (double part, double most)
{
  double before = 0;
  double best = 1;
  double rest = part;

  while (rest - floor (rest) > 1e-9)
    {
      double next;

      rest = 1 / (rest - floor (rest));
      next = floor (rest + 1e-9) * best + before;
      if (next > most)
        break;

      rest = MAX (rest, floor (rest + 1e-9));
      before = best;
      best = next;
    }

  return best;
}

/* As in "# ?/?" and "?/8". */
static void
add_fraction (Printer *printer, double number, guint slash)
{
  const MmFormatSection *section = printer->section;
  guint start = slash;   /* of the numerator */
  guint end = slash + 1; /* of the denominator */
  double fixed = 0;
  double whole = 0;
  double below;
  double above;
  gboolean mixed;
  char digits[400];

  while (start > 0 && is_digit (section, start - 1))
    start--;
  for (; is_digit (section, end) || (end < section->n_tokens && section->tokens[end].length == 1 &&
                                     g_ascii_isdigit (*section->tokens[end].text));
       end++)
    fixed = MIN (10 * fixed + MAX (g_ascii_digit_value (*section->tokens[end].text), 0), 1e9);
  mixed = count (section, 0, start, MM_TOKEN_DIGIT) > 0;

  below = fixed > 0
              ? fixed
              : find_denominator (number - floor (number), pow (10, MIN (end - slash - 1, 7)) - 1);
  above = round (number * below);
  if (mixed)
    {
      whole = floor (above / below);
      above -= whole * below;
    }

  add_whole (printer, 0, start,
             whole > 0 || (mixed && above == 0)
                 ? g_ascii_formatd (digits, sizeof digits, "%.0f", whole)
                 : "");
  if (above > 0 || !mixed)
    {
      add_whole (printer, start, slash, g_ascii_formatd (digits, sizeof digits, "%.0f", above));
      g_string_append_printf (printer->text, "/%.0f", below);
    }
  for (guint i = end; i < section->n_tokens; i++)
    add_literal (printer, i);
}

static void
add_number (Printer *printer, double number)
{
  const MmFormatSection *section = printer->section;
  guint n_tokens = section->n_tokens;
  guint slash = mm_format_section_find (section, 0, MM_TOKEN_SLASH);

  if (count (section, 0, n_tokens, MM_TOKEN_DIGIT) == 0)
    for (guint i = 0; i < n_tokens; i++)
      if (section->tokens[i].kind == MM_TOKEN_GENERAL)
        add_general (printer, number);
      else
        add_literal (printer, i);
  else if (slash > 0 && slash + 1 < n_tokens && is_digit (section, slash - 1) &&
           strchr ("?#0123456789", *section->tokens[slash + 1].text) != NULL &&
           count (section, 0, n_tokens, MM_TOKEN_SLASH) == 1 && number < 1e15)
    add_fraction (printer, number, slash);
  else
    add_decimal_number (printer, number);
}

static gboolean
is_date (const MmFormatSection *section)
{
  for (guint i = 0; i < section->n_tokens; i++)
    if (section->tokens[i].kind >= MM_TOKEN_DATE)
      return TRUE;

  return FALSE;
}

char *
mm_number_format_print (const char *code, double number, gboolean from_1904, gboolean *exact)
{
  MmFormatSection section;
  Printer printer = { &section, g_string_new (NULL), get_point () };
  gboolean applies = *code != '\0' && mm_format_code_choose_for_number (code, number, &section);

  if (applies && is_date (&section))
    {
      *exact &=
          mm_date_format_print (printer.text, &section, number, from_1904) && !section.unsupported;
      if (printer.text->len > 0)
        return g_string_free (printer.text, FALSE);

      applies = FALSE;
    }

  if (applies)
    add_number (&printer, fabs (number));
  else
    add_general (&printer, fabs (number));
  *exact &= !applies || !(section.unsupported || section.in_hanzi);

  /* What is rounded to zero has no sign. */
  if (number < 0 && printer.any_digit && (!applies || section.shows_minus))
    g_string_prepend_c (g_string_erase (printer.text, 0, (gssize) strspn (printer.text->str, " ")),
                        '-');

  return g_string_free (printer.text, FALSE);
}

char *
mm_number_format_print_text (const char *code, const char *text)
{
  MmFormatSection section;
  GString *shown;

  if (strpbrk (code, "@;") == NULL || !mm_format_code_choose_for_text (code, &section))
    return NULL;

  shown = g_string_new (NULL);
  for (guint i = 0; i < section.n_tokens; i++)
    if (section.tokens[i].kind == MM_TOKEN_TEXT || section.tokens[i].kind == MM_TOKEN_GENERAL)
      g_string_append (shown, text);
    else
      g_string_append_len (shown, section.tokens[i].text, section.tokens[i].length);

  return g_string_free (shown, FALSE);
}
