/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The code of a number format in an Excel workbook, such as "#,##0.00;[Red](#,##0.00)". Semicolons
 * part it into sections: for positive numbers, negative ones, zero and text. */

/* Excel's own limit, in characters. */
#define MM_MAX_CODE_TOKENS 255

typedef enum
{
  MM_TOKEN_LITERAL,
  MM_TOKEN_DIGIT, /* "0", "#" or "?" */
  MM_TOKEN_POINT,
  MM_TOKEN_COMMA,
  MM_TOKEN_PERCENT,
  MM_TOKEN_SLASH,
  MM_TOKEN_EXPONENT, /* "E+" or "E-" */
  MM_TOKEN_GENERAL,
  MM_TOKEN_TEXT, /* "@" */

  /* These make a section a date or a time. */
  MM_TOKEN_DATE,    /* a run of one letter, such as "yyyy" or "ss" */
  MM_TOKEN_ELAPSED, /* the same within brackets, as in "[h]" */
  MM_TOKEN_AM_PM,
} MmTokenKind;

typedef struct
{
  MmTokenKind kind;
  guint length;
  const char *text; /* within the code, so it does not end at LENGTH */
} MmToken;

typedef struct
{
  MmToken tokens[MM_MAX_CODE_TOKENS];
  guint n_tokens;
  char locale[8];       /* such as "de_DE"; "?" if it is not known, and empty if none is named */
  gboolean shows_minus; /* else the section has its own way to show a negative number */
  gboolean in_hanzi;    /* it asks for Chinese numerals */
  gboolean unsupported; /* it asks for other numerals, or another calendar */
} MmFormatSection;

/* Each fills SECTION with the one that applies. FALSE if none does. */
gboolean
mm_format_code_choose_for_number (const char *code, double number, MmFormatSection *section);
gboolean mm_format_code_choose_for_text (const char *code, MmFormatSection *section);

/* The first token of that KIND from FROM on, or the number of tokens. */
guint mm_format_section_find (const MmFormatSection *self, guint from, MmTokenKind kind);

/* The code that a workbook means by ID without stating it, or NULL. East Asian editions of Excel
 * give some ids their own meanings; the CHARSET of the workbook's fonts tells which wrote it. */
const char *mm_format_code_get_built_in (guint id, guint charset);

G_END_DECLS
