/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-result.h"

#include <glib/gi18n.h>

#include "game/mm-par.h"
#include "speech/mm-phrases.h"
#include "speech/mm-verdict.h"
#include "ui/a11y/mm-announcer.h"

struct _MmResult
{
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkLabel *record;
  GtkGrid *figures;
  GtkWidget *again;
  int n_figures;
};

G_DEFINE_FINAL_TYPE (MmResult, mm_result, ADW_TYPE_BIN)

static void
mm_result_class_init (MmResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-result.ui");
  gtk_widget_class_bind_template_child (widget_class, MmResult, headline);
  gtk_widget_class_bind_template_child (widget_class, MmResult, record);
  gtk_widget_class_bind_template_child (widget_class, MmResult, figures);
  gtk_widget_class_bind_template_child (widget_class, MmResult, again);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_result_init (MmResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Takes VALUE. */
static void
add_figure (MmResult *self, const char *title, char *value)
{
  GtkWidget *left = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "hexpand", TRUE,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *right = g_object_new (GTK_TYPE_LABEL, "label", value, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class (right, "heading");
  gtk_grid_attach (self->figures, left, 0, self->n_figures, 1, 1);
  gtk_grid_attach (self->figures, right, 1, self->n_figures++, 1, 1);
  g_free (value);
}

static void
add_count (MmResult *self, const char *title, guint count)
{
  add_figure (self, title, g_strdup_printf ("%u", count));
}

void
mm_result_set (MmResult *self, MmRound *round, const MmOutcome *outcome, MmFigures figures)
{
  const MmSetup *setup = mm_round_get_setup (round);
  const MmGame *game = mm_round_get_game (round);
  g_autofree char *headline = mm_verdict_headline (round);
  g_autofree char *record = mm_verdict_sentence (round, outcome, figures);
  g_autofree char *again = g_strdup_printf (_ ("Same Deal Again, number %u"), setup->deal);

  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->record, record);
  gtk_widget_set_visible (GTK_WIDGET (self->record), record != NULL);
  mm_set_spoken_name (self->again, again);

  for (guint player = 0; setup->n_players > 1 && player < setup->n_players; player++)
    {
      g_autofree char *name = mm_phrase_player (setup, player);

      add_figure (self, name, mm_phrase_pairs (mm_game_get_score (game, player)));
    }

  add_count (self, _ ("Moves"), mm_game_get_moves (game));
  add_figure (self, _ ("Time"), mm_phrase_clock (mm_round_get_time_ms (round)));

  if (setup->n_players == 1)
    {
      add_count (self, _ ("Misses"), mm_game_get_misses (game));
      add_count (self, _ ("Slips"), mm_game_get_slips (game));
      /* Translators: the number of moves that a perfect memory needs on average. */
      add_figure (self, _ ("Par"), g_strdup_printf ("%.1f", mm_par (mm_game_get_n_pairs (game))));
    }

  /* Translators: the number that identifies a board. */
  add_count (self, _ ("Deal"), setup->deal);
}
