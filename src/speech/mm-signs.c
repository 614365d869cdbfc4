/* SPDX-License-Identifier: MIT */

#include "speech/mm-signs.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"

/* Has the plural form that suits an amount with decimals, or none at all. */
#define NO_WHOLE_AMOUNT 100

/* These mean the same wherever they stand. */
static const struct
{
  const char *sign;
  const char *words;
} signs[] = {
  { "+", NC_ ("sign", "plus") },
  { "−", NC_ ("sign", "minus") },
  { "×", NC_ ("sign", "times") },
  { "÷", NC_ ("sign", "divided by") },
  { "=", NC_ ("sign", "equals") },
  { "≠", NC_ ("sign", "does not equal") },
  { "≈", NC_ ("sign", "is about") },
  { "<", NC_ ("sign", "less than") },
  { ">", NC_ ("sign", "greater than") },
  { "≤", NC_ ("sign", "less than or equal to") },
  { "≥", NC_ ("sign", "greater than or equal to") },
  { "±", NC_ ("sign", "plus or minus") },
  { "√", NC_ ("sign", "square root of") },
  { "%", NC_ ("sign", "percent") },
  { "‰", NC_ ("sign", "per mille") },
  { "°", NC_ ("sign", "degrees") },
  { "&", NC_ ("sign", "and") },
  { "^", NC_ ("sign", "to the power of") },
};

/* The name of a currency, after AMOUNT. NULL for other signs. */
static const char *
name_currency (gunichar sign, gulong amount)
{
  switch (sign)
    {
    case '$':
      return ngettext ("dollar", "dollars", amount);
    case 0xA2:
      return ngettext ("cent", "cents", amount);
    case 0xA3:
      /* Translators: the currency. */
      return ngettext ("pound", "pounds", amount);
    case 0xA5:
      return ngettext ("yen", "yen", amount);
    case 0x20AC:
      return ngettext ("euro", "euros", amount);
    case 0x20B9:
      return ngettext ("rupee", "rupees", amount);
    default:
      return NULL;
    }
}

/* What a raised or a lowered character is the small form of, or 0. */
static gunichar
get_plain_form (gunichar c, gboolean *raised)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gboolean lowered = (c >= 0x2080 && c <= 0x209C) || (c >= 0x1D62 && c <= 0x1D6A) || c == 0x2C7C;

  *raised = !lowered && (c == 0xB2 || c == 0xB3 || c == 0xB9 || (c >= 0x2B0 && c <= 0x2B8) ||
                         (c >= 0x2E1 && c <= 0x2E3) || (c >= 0x1D2C && c <= 0x1DBF) ||
                         (c >= 0x2070 && c <= 0x207F));

  return (*raised || lowered) &&
                 g_unichar_fully_decompose (c, TRUE, plain, G_N_ELEMENTS (plain)) == 1 &&
                 plain[0] != c
             ? plain[0]
             : 0;
}

static void
add_words (GString *spoken, const char *words)
{
  if (spoken->len > 0 && spoken->str[spoken->len - 1] != ' ')
    g_string_append_c (spoken, ' ');
  g_string_append (spoken, words);
}

/* Before what is at NEXT, unless that is a space or ends a phrase. */
static void
add_space (GString *spoken, const char *next)
{
  if (*next != '\0' && strchr (" ,.;:!?)", *next) == NULL)
    g_string_append_c (spoken, ' ');
}

/* Each spell_…() spells what is at P, which is within TEXT, and returns what follows it; or returns
 * NULL if there is nothing of its kind. */

static const char *
spell_small_run (GString *spoken, const char *text, const char *p)
{
  g_autoptr (GString) run = g_string_new (NULL);
  g_autofree char *spelt = NULL;
  gboolean first_raised;
  gboolean raised;

  if (get_plain_form (g_utf8_get_char (p), &first_raised) == 0)
    return NULL;

  for (gunichar c;
       (c = get_plain_form (g_utf8_get_char (p), &raised)) != 0 && raised == first_raised;
       p = g_utf8_next_char (p))
    g_string_append_unichar (run, c);
  spelt = mm_spell_signs (run->str);

  /* The ending of 1st or of Mme, and not an exponent such as n. */
  if (first_raised && run->len > 1 && run->str[strspn (run->str, G_CSET_a_2_z)] == '\0')
    {
      g_string_append (spoken, run->str);
      return p;
    }

  if (first_raised && (g_str_equal (spelt, "2") || g_str_equal (spelt, "3")))
    {
      add_words (spoken, *spelt == '2' ? C_ ("sign", "squared") : C_ ("sign", "cubed"));
    }
  else
    {
      /* Translators: "sub" stands before lowered text, as in "H sub 2 O". */
      add_words (spoken, first_raised ? C_ ("sign", "to the power of") : C_ ("sign", "sub"));
      add_words (spoken, spelt);
    }

  return p;
}

/* The whole number that SPOKEN ends with. */
static gulong
find_amount (const GString *spoken)
{
  g_autofree char *text = g_strchomp (g_strdup (spoken->str));
  const char *space = strrchr (text, ' ');
  guint64 amount;

  return g_ascii_string_to_unsigned (space != NULL ? space + 1 : text, 10, 0, G_MAXULONG, &amount,
                                     NULL)
             ? amount
             : NO_WHOLE_AMOUNT;
}

/* The amount is said first, on whichever side it is written. */
static const char *
spell_currency (GString *spoken, const char *text, const char *p)
{
  const char *start = g_utf8_next_char (p);
  const char *end = start;

  if (name_currency (g_utf8_get_char (p), 1) == NULL)
    return NULL;

  while (g_ascii_isdigit (*end) ||
         (end > start && (*end == '.' || *end == ',') && g_ascii_isdigit (end[1])))
    end++;
  if (end > start)
    {
      add_words (spoken, "");
      g_string_append_len (spoken, start, end - start);
    }
  add_words (spoken, name_currency (g_utf8_get_char (p), find_amount (spoken)));

  return end;
}

/* The nearest character from P in the direction of STEP that is not a space, or NULL. */
static const char *
find_neighbour (const char *text, const char *p, int step)
{
  do
    p = step > 0 ? g_utf8_next_char (p) : g_utf8_find_prev_char (text, p);
  while (p != NULL && *p == ' ');

  return p != NULL && *p != '\0' ? p : NULL;
}

/* A number, a bracket, or a letter that stands alone, as in "x - 1". */
static gboolean
is_operand (const char *text, const char *p, int step)
{
  const char *at = find_neighbour (text, p, step);
  const char *beyond = at == NULL ? NULL
                       : step > 0 ? g_utf8_next_char (at)
                                  : g_utf8_find_prev_char (text, at);
  gunichar c = at != NULL ? g_utf8_get_char (at) : 0;
  gboolean raised;

  if (g_unichar_isdigit (c) || g_unichar_type (c) == G_UNICODE_OTHER_NUMBER ||
      get_plain_form (c, &raised) != 0 || g_unichar_type (c) == G_UNICODE_CURRENCY_SYMBOL ||
      c == (step > 0 ? '(' : ')'))
    return TRUE;

  return c < 0x80 && g_ascii_islower (c) &&
         (beyond == NULL ||
          !(g_unichar_isalpha (g_utf8_get_char (beyond)) || strchr ("'-", *beyond) != NULL) ||
          *beyond == '\0' || get_plain_form (g_utf8_get_char (beyond), &raised) != 0);
}

/* Whether the sign at P is one of several in a run of digits, as in a date. */
static gboolean
is_in_date (const char *text, const char *p)
{
  const char *after = p + 1 + strspn (p + 1, G_CSET_DIGITS);
  const char *before = p;

  while (before > text && g_ascii_isdigit (before[-1]))
    before--;

  return before < p && after > p + 1 && (*after == *p || (before > text && before[-1] == *p));
}

/* These are punctuation, unless they stand between numbers. */
static const char *
spell_operator (GString *spoken, const char *text, const char *p)
{
  gunichar c = g_utf8_get_char (p);
  gboolean dash = c == '-' || c == 0x2013;
  gboolean negative = dash && g_ascii_isdigit (*g_utf8_next_char (p)) &&
                      (p == text || strchr (" (^=+<>", p[-1]) != NULL);
  const char *words = NULL;

  if (c == '_' && p[1] == '(')
    words = C_ ("sign", "sub");
  else if (negative || (dash && is_operand (text, p, -1) && is_operand (text, p, 1)))
    words = is_in_date (text, p) ? C_ ("sign", "dash") : C_ ("sign", "minus");
  else if ((c == '/' || c == 0x2044) && is_operand (text, p, -1) && is_operand (text, p, 1))
    /* Translators: "over" is the stroke of a fraction, as in "3 over 4". */
    words = is_in_date (text, p) ? C_ ("sign", "slash") : C_ ("sign", "over");
  else if ((c == '*' || c == 0xB7 || c == 0x22C5) && is_operand (text, p, -1) &&
           is_operand (text, p, 1))
    words = C_ ("sign", "times");

  if (words == NULL)
    return NULL;

  add_words (spoken, words);

  return g_utf8_next_char (p);
}

static const char *
spell_sign (GString *spoken, const char *text, const char *p)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_str_has_prefix (p, signs[i].sign))
      {
        add_words (spoken, g_dpgettext2 (NULL, "sign", signs[i].words));
        return g_utf8_next_char (p);
      }

  return NULL;
}

char *
mm_spell_signs (const char *shown)
{
  static const char *(*const spellers[]) (GString *, const char *,
                                          const char *) = { spell_sign, spell_operator,
                                                            spell_currency, spell_small_run };
  g_autofree char *text = mm_strip_isolates (shown);
  GString *spoken = g_string_new (NULL);

  for (const char *p = text; *p != '\0';)
    {
      const char *next = NULL;

      for (gsize i = 0; !g_ascii_isalnum (*p) && next == NULL && i < G_N_ELEMENTS (spellers); i++)
        next = spellers[i](spoken, text, p);

      if (next != NULL)
        add_space (spoken, next);
      else
        g_string_append_len (spoken, p, (next = g_utf8_next_char (p)) - p);
      p = next;
    }

  return g_string_free (spoken, FALSE);
}
