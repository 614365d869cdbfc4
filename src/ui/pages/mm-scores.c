/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-scores.h"

#include "speech/mm-phrases.h"
#include "ui/board/mm-art.h"

typedef struct
{
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *pairs;
} Score;

struct _MmScores
{
  AdwBin parent_instance;

  GtkFlowBox *flow;
  Score scores[MM_MAX_PLAYERS];
};

G_DEFINE_FINAL_TYPE (MmScores, mm_scores, ADW_TYPE_BIN)

static void
mm_scores_class_init (MmScoresClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scores");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_scores_init (MmScores *self)
{
  self->flow = g_object_new (GTK_TYPE_FLOW_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP,
                             "selection-mode", GTK_SELECTION_NONE, "can-focus", FALSE, "can-target",
                             FALSE, "homogeneous", TRUE, "min-children-per-line", 2, "halign",
                             GTK_ALIGN_CENTER, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flow));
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
  gtk_widget_add_css_class (score.pairs, "pairs");
  gtk_box_append (GTK_BOX (score.box), mark);
  gtk_box_append (GTK_BOX (score.box), score.name);
  gtk_box_append (GTK_BOX (score.box), score.pairs);
  gtk_flow_box_append (self->flow, score.box);

  return score;
}

void
mm_scores_show (MmScores *self, MmRound *round)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);

  gtk_widget_set_visible (GTK_WIDGET (self), setup->n_players > 1);
  gtk_flow_box_set_max_children_per_line (self->flow, MAX (2, setup->n_players));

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
      (ahead ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (score->box, "ahead");
    }

  for (guint player = 0; player < MM_MAX_PLAYERS; player++)
    if (self->scores[player].box != NULL)
      gtk_widget_set_visible (gtk_widget_get_parent (self->scores[player].box),
                              player < setup->n_players);
}
