/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-scores.h"

#include "speech/mm-phrases.h"
#include "ui/board/mm-art.h"
#include "ui/widgets/mm-widget-utils.h"

#define GAP 8

typedef struct
{
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *pairs;
} Score;

struct _MmScores
{
  GtkWidget parent_instance;

  Score scores[MM_MAX_PLAYERS];
  int n_players;
};

G_DEFINE_FINAL_TYPE (MmScores, mm_scores, GTK_TYPE_WIDGET)

static int
measure_largest (MmScores *self, GtkOrientation orientation, gboolean natural)
{
  int largest = 0;

  for (int player = 0; player < self->n_players; player++)
    {
      int sizes[2];

      gtk_widget_measure (self->scores[player].box, orientation, -1, &sizes[0], &sizes[1], NULL,
                          NULL);
      largest = MAX (largest, sizes[natural]);
    }

  return largest + GAP;
}

/* One line or, where that would shorten a name, two to a line. */
static int
count_columns (MmScores *self, int width)
{
  int needed = self->n_players * measure_largest (self, GTK_ORIENTATION_HORIZONTAL, TRUE);

  return width < 0 || needed <= width ? MAX (self->n_players, 2) : 2;
}

static GtkSizeRequestMode
mm_scores_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_scores_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  MmScores *self = MM_SCORES (widget);
  gboolean one_line =
      orientation == GTK_ORIENTATION_VERTICAL && count_columns (self, for_size) >= self->n_players;

  *minimum = *natural = (one_line ? 1 : 2) * measure_largest (self, orientation, FALSE);
}

static void
mm_scores_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmScores *self = MM_SCORES (widget);
  int columns = count_columns (self, width);
  int step_x = MIN (measure_largest (self, GTK_ORIENTATION_HORIZONTAL, TRUE), width / columns);
  int step_y = measure_largest (self, GTK_ORIENTATION_VERTICAL, FALSE);

  for (int player = 0; player < self->n_players; player++)
    {
      int line = player / columns;
      int in_line = MIN (columns, self->n_players - line * columns);
      GtkAllocation box = { (width - in_line * step_x + GAP) / 2 + player % columns * step_x,
                            line * step_y + GAP / 2, step_x - GAP, step_y - GAP };

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        box.x = width - box.x - box.width;
      gtk_widget_size_allocate (self->scores[player].box, &box, -1);
    }
}

static void
mm_scores_dispose (GObject *object)
{
  for (guint player = 0; player < MM_MAX_PLAYERS; player++)
    g_clear_pointer (&MM_SCORES (object)->scores[player].box, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_scores_parent_class)->dispose (object);
}

static void
mm_scores_class_init (MmScoresClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_scores_dispose;
  widget_class->get_request_mode = mm_scores_get_request_mode;
  widget_class->measure = mm_scores_measure;
  widget_class->size_allocate = mm_scores_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "scores");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_scores_init (MmScores *self)
{
}

static Score
add_score (MmScores *self, guint player)
{
  GtkWidget *mark = mm_art_new (22, 22);
  Score score = {
    .box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
    .name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                          "xalign", 0.0F, NULL),
    .pairs = gtk_label_new (NULL),
  };

  mm_art_show_mark (MM_ART (mark), player);
  gtk_widget_add_css_class (score.pairs, "mm-pairs");
  gtk_box_append (GTK_BOX (score.box), mark);
  gtk_box_append (GTK_BOX (score.box), score.name);
  gtk_box_append (GTK_BOX (score.box), score.pairs);
  gtk_widget_set_parent (score.box, GTK_WIDGET (self));

  return score;
}

void
mm_scores_show (MmScores *self, MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);

  self->n_players = setup->n_players > 1 ? (int) setup->n_players : 0;
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_players > 0);

  for (guint player = 0; setup->n_players > 1 && player < setup->n_players; player++)
    {
      Score *score = &self->scores[player];
      g_autofree char *name = mm_phrase_player (setup, player);
      g_autofree char *pairs = g_strdup_printf ("%u", mm_game_get_score (game, player));
      gboolean ahead = mm_game_is_won (game) ? mm_game_is_leading (game, player)
                                             : player == mm_game_get_turn (game);

      if (score->box == NULL)
        *score = add_score (self, player);
      gtk_label_set_text (GTK_LABEL (score->name), name);
      gtk_label_set_text (GTK_LABEL (score->pairs), pairs);
      mm_set_css_class (score->box, "mm-ahead", ahead);
    }

  for (guint player = 0; player < MM_MAX_PLAYERS; player++)
    if (self->scores[player].box != NULL)
      gtk_widget_set_visible (self->scores[player].box, player < setup->n_players);
}
