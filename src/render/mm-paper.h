/* SPDX-License-Identifier: MIT */

#pragma once

#include "base/mm-job.h"
#include "game/mm-option.h"
#include "render/mm-card-art.h"

G_BEGIN_DECLS

/* A deck on sheets of paper, to be cut out. Lengths are in millimetres. */

/* The amount is a card's shorter side. */
extern const MmOption mm_paper_card_sizes[];

#define MM_PAPER_A4 ((MmSize){ 210, 297 })
#define MM_PAPER_LETTER ((MmSize){ 215.9, 279.4 })

typedef struct
{
  MmDeck *deck;
  MmColors colors;
  MmSize sheet;
  double card_size;
  gboolean with_backs; /* every other page is the reverse of the one before */
  gboolean full_backs; /* in the screen's colours, and not as lines on white, which save ink */
} MmPaper;

guint mm_paper_count_sheets (const MmPaper *self);
guint mm_paper_count_pages (const MmPaper *self);

/* Where a card lies on its sheet, between the cutting marks: on the front, or on the REVERSE of a
 * sheet that is turned over its long edge. Cards are counted pair by pair. */
cairo_rectangle_t mm_paper_get_cell (const MmPaper *self, guint card, gboolean reverse);

/* Fills a WIDTH in the units of CR. With no PICTURES, it waits for each one.
 * FALSE if the page is worth drawing again when a picture arrives. */
gboolean mm_paper_draw_page (const MmPaper *self,
                             cairo_t *cr,
                             MmPictureCache *pictures,
                             guint page,
                             double width);

/* For any thread. It writes page by page, and a failure or Cancel leaves PATH as it was. JOB may be
 * NULL. */
gboolean mm_paper_save_pdf (const MmPaper *self, const char *path, MmJob *job, GError **error);

G_END_DECLS
