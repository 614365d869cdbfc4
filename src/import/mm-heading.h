/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the heading of a column says that it holds. If its words are of several kinds, the one that
 * is lowest in this list counts: "English example" is an aside. */
typedef enum
{
  MM_HEADING_UNKNOWN,
  MM_HEADING_PLAIN, /* a heading, which says nothing of use */
  MM_HEADING_LANGUAGE,
  MM_HEADING_TERM,
  MM_HEADING_MEANING,
  MM_HEADING_READING,
  MM_HEADING_NUMBER,
  MM_HEADING_GROUP,
  MM_HEADING_ASIDE,
} MmHeadingKind;

typedef struct
{
  MmHeadingKind kind;
  const char *language; /* a tag, or NULL */
  gboolean sure;        /* every word of it is known */
  gboolean terse;       /* it is so short, as "de" and "no" are, that it may be an ordinary word */
} MmHeading;

/* TEXT may be NULL. */
MmHeading mm_heading_parse (const char *text);

G_END_DECLS
