/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-pips.h"

#include "speech/mm-phrases.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"

/* A line of them leaves room for the moves and the clock in the narrowest window. */
#define MOST_WIDTH 154
#define MOST_STEP 22
#define MOST_IN_A_LINE 14
#define HEIGHT 24

struct _MmPips
{
  AdwBin parent_instance;

  guint n_pairs;
  guint n_found;
};

G_DEFINE_FINAL_TYPE (MmPips, mm_pips, ADW_TYPE_BIN)

static guint
count_lines (MmPips *self)
{
  return MIN (3, (self->n_pairs + MOST_IN_A_LINE - 1) / MOST_IN_A_LINE);
}

static guint
count_columns (MmPips *self)
{
  return (self->n_pairs + count_lines (self) - 1) / count_lines (self);
}

static void
draw (cairo_t *cr, MmBrush *brush, MmSize size, double seconds, gpointer data)
{
  MmPips *self = data;
  guint columns = count_columns (self);
  double step_x = size.width / columns;
  double step_y = MIN (size.height / count_lines (self), 16);
  double top = (size.height - step_y * count_lines (self)) / 2;

  cairo_set_line_width (cr, 1);
  for (guint i = 0; i < self->n_pairs; i++)
    {
      guint line = i / columns;
      cairo_rectangle_t box = { i % columns * step_x + 1.5, top + line * step_y + 1.5, step_x - 4,
                                step_y - 4 };

      if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
        box.x = size.width - box.x - box.width;

      mm_trace_rounded (cr, box, MIN (box.width, box.height) * 0.35);
      mm_set_color (cr, i < self->n_found ? brush->colors.match : brush->colors.label);
      if (i < self->n_found)
        cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
}

static void
mm_pips_class_init (MmPipsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mm_pips_init (MmPips *self)
{
  adw_bin_set_child (ADW_BIN (self), mm_art_new (0, HEIGHT));
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
mm_pips_show (MmPips *self, const MmGame *game)
{
  GtkWidget *art = adw_bin_get_child (ADW_BIN (self));
  g_autofree char *name = mm_phrase_pairs_found (game);
  int columns;

  self->n_pairs = mm_game_get_n_pairs (game);
  self->n_found = mm_game_get_pairs_found (game);
  columns = (int) count_columns (self);

  gtk_widget_set_size_request (art, columns * MIN (MOST_STEP, MOST_WIDTH / columns), -1);
  mm_art_show (MM_ART (art), draw, self, NULL);
  mm_set_spoken_name (GTK_WIDGET (self), name);
}
