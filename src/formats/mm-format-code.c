/* SPDX-License-Identifier: MIT */

#include "formats/mm-format-code.h"

#include <string.h>

#define MAX_SECTIONS 4

/* A test such as "[>=100]". */
typedef struct
{
  gboolean if_below;
  gboolean if_equal;
  gboolean if_above;
  double bound;
} Condition;

/* Windows numbers its locales, and the low ten bits are the language. */
static const struct
{
  guint id;
  const char *name;
} locales[] = {
  { 0x404, "zh_TW" }, { 0xC04, "zh_HK" }, { 0xC07, "de_AT" }, { 0x01, "ar_EG" }, { 0x02, "bg_BG" },
  { 0x03, "ca_ES" },  { 0x04, "zh_CN" },  { 0x05, "cs_CZ" },  { 0x06, "da_DK" }, { 0x07, "de_DE" },
  { 0x08, "el_GR" },  { 0x09, "en_US" },  { 0x0A, "es_ES" },  { 0x0B, "fi_FI" }, { 0x0C, "fr_FR" },
  { 0x0D, "he_IL" },  { 0x0E, "hu_HU" },  { 0x10, "it_IT" },  { 0x11, "ja_JP" }, { 0x12, "ko_KR" },
  { 0x13, "nl_NL" },  { 0x14, "nb_NO" },  { 0x15, "pl_PL" },  { 0x16, "pt_BR" }, { 0x18, "ro_RO" },
  { 0x19, "ru_RU" },  { 0x1B, "sk_SK" },  { 0x1D, "sv_SE" },  { 0x1E, "th_TH" }, { 0x1F, "tr_TR" },
  { 0x21, "id_ID" },  { 0x22, "uk_UA" },  { 0x2A, "vi_VN" },  { 0x39, "hi_IN" },
};

/* TAG is a number such as "407", a name such as "de-DE", or stands for the computer's own. */
static void
read_locale (MmFormatSection *section, const char *tag)
{
  char *end;
  guint64 id = g_ascii_strtoull (tag, &end, 16);
  gboolean numbered = *end == ']' && !g_ascii_islower (*tag);

  if (*tag == 'x' || (numbered && (id == 0xF800 || id == 0xF400)))
    return;

  /* The third byte is the calendar, of which 1 and 2 are Gregorian, and the fourth the numerals. */
  section->unsupported |=
      numbered ? (id >> 16 & 0xFF) > 3 || id >> 24 > 1 : tag[strcspn (tag, ",]")] == ',';
  g_strlcpy (section->locale, "?", sizeof section->locale);
  for (gsize i = G_N_ELEMENTS (locales); i-- > 0;)
    if (numbered ? (id & 0xFFFF) == locales[i].id || (id & 0x3FF) == locales[i].id
                 : strncmp (tag, locales[i].name, 2) == 0 &&
                       (locales[i].id < 0x400 ||
                        (tag[2] == '-' && strncmp (tag + 3, locales[i].name + 3, 2) == 0)))
      g_strlcpy (section->locale, locales[i].name, sizeof section->locale);
}

static void
add_token (MmFormatSection *section, MmTokenKind kind, const char *text, gsize length)
{
  if (section->n_tokens < MM_MAX_CODE_TOKENS)
    section->tokens[section->n_tokens++] = (MmToken){ kind, length, text };
  else
    section->unsupported = TRUE;
}

/* P is just past the opening bracket. A colour is ignored. */
static void
read_brackets (MmFormatSection *section, const char *p, gsize length, Condition *condition)
{
  gsize n_signs = strspn (p, "<=>");

  if (*p == '$')
    {
      gsize n_symbol = strcspn (p, "-]");

      add_token (section, MM_TOKEN_LITERAL, p + 1, n_symbol - 1);
      if (p[n_symbol] == '-')
        read_locale (section, p + n_symbol + 1);
    }
  else if (n_signs > 0)
    *condition =
        (Condition){ memchr (p, '<', n_signs) != NULL, memchr (p, '=', n_signs) != NULL,
                     memchr (p, '>', n_signs) != NULL, g_ascii_strtod (p + n_signs, NULL) };
  else if (length > 0 && strspn (p, "hHmMsS") == length)
    add_token (section, MM_TOKEN_ELAPSED, p, length);
  else if (g_ascii_strncasecmp (p, "DBNum1", 6) == 0)
    section->in_hanzi = TRUE;
  else if (g_ascii_strncasecmp (p, "DBNum", 5) == 0 || g_ascii_strncasecmp (p, "NatNum", 6) == 0)
    section->unsupported = TRUE;
}

/* Reads a token that is not quoted, escaped or in brackets, and returns its length. */
static gsize
read_bare_token (MmFormatSection *section, const char *p)
{
  static const struct
  {
    const char *word;
    MmTokenKind kind;
  } words[] = {
    { "0", MM_TOKEN_DIGIT },     { "#", MM_TOKEN_DIGIT },         { "?", MM_TOKEN_DIGIT },
    { ".", MM_TOKEN_POINT },     { ",", MM_TOKEN_COMMA },         { "%", MM_TOKEN_PERCENT },
    { "/", MM_TOKEN_SLASH },     { "@", MM_TOKEN_TEXT },          { "E+", MM_TOKEN_EXPONENT },
    { "E-", MM_TOKEN_EXPONENT }, { "General", MM_TOKEN_GENERAL }, { "AM/PM", MM_TOKEN_AM_PM },
    { "A/P", MM_TOKEN_AM_PM },   { "上午/下午", MM_TOKEN_AM_PM },
  };
  char letter = g_ascii_tolower (*p);
  gsize length = g_utf8_find_next_char (p, NULL) - p;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strncasecmp (p, words[i].word, strlen (words[i].word)) == 0)
      {
        add_token (section, words[i].kind, p, strlen (words[i].word));
        return strlen (words[i].word);
      }

  /* "B1" is the Gregorian calendar, and "B2" the Islamic. */
  if (letter == 'b' && (p[1] == '1' || p[1] == '2'))
    {
      section->unsupported |= p[1] == '2';
      return 2;
    }

  while (g_ascii_isalpha (letter) && g_ascii_tolower (p[length]) == letter)
    length++;
  add_token (section,
             strchr ("ymdhsegb", letter) != NULL || (letter == 'a' && length >= 3)
                 ? MM_TOKEN_DATE
                 : MM_TOKEN_LITERAL,
             p, length);

  return length;
}

/* Returns the start of the next section, or NULL. */
static const char *
read_section (const char *p, MmFormatSection *section, Condition *condition)
{
  section->n_tokens = 0;
  section->locale[0] = '\0';
  section->in_hanzi = section->unsupported = FALSE;

  while (*p != '\0' && *p != ';')
    if (*p == '"' || *p == '[')
      {
        gsize length = strcspn (p + 1, *p == '"' ? "\"" : "]");

        if (*p == '"')
          add_token (section, MM_TOKEN_LITERAL, p + 1, length);
        else
          read_brackets (section, p + 1, length, condition);
        p += length + 1 + (p[length + 1] != '\0');
      }
    else if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
      {
        const char *end = g_utf8_find_next_char (p + 1, NULL);

        /* "_" leaves a gap as wide as the next character, and "*" fills the cell with it. */
        add_token (section, MM_TOKEN_LITERAL, *p == '\\' ? p + 1 : " ",
                   *p == '\\' ? end - p - 1 : *p == '_');
        p = end;
      }
    else
      p += read_bare_token (section, p);

  return *p == ';' ? p + 1 : NULL;
}

guint
mm_format_section_find (const MmFormatSection *self, guint from, MmTokenKind kind)
{
  while (from < self->n_tokens && self->tokens[from].kind != kind)
    from++;

  return MIN (from, self->n_tokens);
}

static gboolean
is_for_text (const MmFormatSection *section)
{
  return mm_format_section_find (section, 0, MM_TOKEN_TEXT) < section->n_tokens;
}

static guint
count_number_sections (const char *code, MmFormatSection *scratch)
{
  guint n_sections = 0;
  Condition condition;

  while (code != NULL && n_sections < MAX_SECTIONS - 1)
    {
      code = read_section (code, scratch, &condition);
      n_sections += code != NULL || !is_for_text (scratch);
    }

  return n_sections;
}

gboolean
mm_format_code_choose_for_number (const char *code, double number, MmFormatSection *section)
{
  guint n_sections;
  gboolean by_sign = TRUE;

  /* The computer's own long date is stored with two digits for the day, and shown without. */
  if (g_str_has_prefix (code, "[$-F800]dddd") || g_str_has_prefix (code, "[$-x-sysdate]dddd"))
    code = "dddd, mmmm d, yyyy";

  n_sections = count_number_sections (code, section);
  for (guint i = 0; i < n_sections; i++)
    {
      /* Without a condition of its own, a section takes numbers by their sign. */
      Condition condition = { .if_below = i > 0 || n_sections == 1,
                              .if_equal = i + 1 == n_sections || n_sections == 2,
                              .if_above = i == 0 || i + 1 == n_sections };

      code = read_section (code, section, &condition);
      by_sign &= condition.bound == 0;
      if (number < condition.bound   ? condition.if_below
          : number > condition.bound ? condition.if_above
                                     : condition.if_equal)
        {
          gboolean only_negative =
              !condition.if_above &&
              (condition.bound < 0 || (condition.bound == 0 && !condition.if_equal));

          section->shows_minus = !only_negative && !(i == 1 && by_sign);
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
mm_format_code_choose_for_text (const char *code, MmFormatSection *section)
{
  guint n_sections = 0;
  Condition condition;

  for (; code != NULL && n_sections < MAX_SECTIONS; n_sections++)
    code = read_section (code, section, &condition);

  return n_sections == MAX_SECTIONS || is_for_text (section);
}

#define JAPANESE_ERA "[$-411]ggge年m月d日"
#define TAIWANESE_ERA "[$-404]e年m月d日"

/* Ids 27 to 36 and 50 to 58. Where the edition is not known, it is the one whose format has no era.
 */
static const char *
get_east_asian (guint id, guint charset)
{
  static const guint charsets[] = { 128, 134, 136, 129 };
  /* Japanese, simplified Chinese, traditional Chinese and Korean. */
  static const char *const codes[][4] = {
    { "[$-411]ge.m.d", "yyyy年m月", "[$-404]e/m/d", "yyyy年 mm月 dd日" },
    { JAPANESE_ERA, "m月d日", TAIWANESE_ERA, "mm-dd" },
    { JAPANESE_ERA, "m月d日", TAIWANESE_ERA, "mm-dd" },
    { "m/d/yy", "m-d-yy", "m/d/yy", "mm-dd-yy" },
    { "yyyy年m月d日", "yyyy年m月d日", "yyyy年m月d日", "yyyy년 mm월 dd일" },
    { "h時mm分", "h时mm分", "hh時mm分", "h시 mm분" },
    { "h時mm分ss秒", "h时mm分ss秒", "hh時mm分ss秒", "h시 mm분 ss초" },
    { "yyyy年m月", "上午/下午h时mm分", "上午/下午hh時mm分", "yyyy-mm-dd" },
    { "m月d日", "上午/下午h时mm分ss秒", "上午/下午hh時mm分ss秒", "yyyy-mm-dd" },
  };
  /* The ids from 50 on repeat earlier ones. */
  static const guint same_as[] = { 27, 28, 34, 35, 28, 34, 35, 27, 28 };
  guint row = (id >= 50 ? same_as[id - 50] : id == 36 ? 27 : id) - 27;
  guint edition = *codes[row][0] == '[' ? 1 : 0;

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    if (charsets[i] == charset)
      edition = i;
  if (edition == 1 && (id == 52 || id == 53))
    row = id - 52;

  return codes[row][edition];
}

const char *
mm_format_code_get_built_in (guint id, guint charset)
{
  /* Excel shows 14 and 22 as the author's computer writes dates, which the file does not say. */
  static const char *const codes[] = {
    "General",
    "0",
    "0.00",
    "#,##0",
    "#,##0.00",
    "$#,##0;($#,##0)",
    "$#,##0;($#,##0)",
    "$#,##0.00;($#,##0.00)",
    "$#,##0.00;($#,##0.00)",
    "0%",
    "0.00%",
    "0.00E+00",
    "# ?/?",
    "# ?\?/??",
    "yyyy-mm-dd",
    "d-mmm-yy",
    "d-mmm",
    "mmm-yy",
    "h:mm AM/PM",
    "h:mm:ss AM/PM",
    "h:mm",
    "h:mm:ss",
    "yyyy-mm-dd h:mm",
    [37] = "#,##0;(#,##0)",
    "#,##0;(#,##0)",
    "#,##0.00;(#,##0.00)",
    "#,##0.00;(#,##0.00)",
    "#,##0;(#,##0);-",
    "$#,##0;$(#,##0);$-",
    "#,##0.00;(#,##0.00);-",
    "$#,##0.00;$(#,##0.00);$-",
    "mm:ss",
    "[h]:mm:ss",
    "mm:ss.0",
    "##0.0E+0",
    "@",
  };

  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58))
    return get_east_asian (id, charset);

  return id < G_N_ELEMENTS (codes) ? codes[id] : NULL;
}
