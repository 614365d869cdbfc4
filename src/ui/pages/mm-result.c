/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-result.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-difficulty.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/board/mm-confetti.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-scores.h"

struct _MmResult
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkBox *prize;
  GtkLabel *headline;
  GtkLabel *sentence;
  MmScores *scores;
  GtkStack *middle;
  MmArt *pairs;
  GtkBox *figures;
  GtkWidget *same_deal;
  GtkBox *main_buttons;
  GtkWidget *again;
  GtkWidget *lesser_buttons;
};

G_DEFINE_FINAL_TYPE (MmResult, mm_result, ADW_TYPE_BIN)

static void
details_toggled_cb (MmResult *self, GtkToggleButton *details)
{
  gboolean open = gtk_toggle_button_get_active (details);

  gtk_stack_set_visible_child_name (self->middle, open ? "details" : "pairs");
  if (open)
    mm_announce (GTK_WIDGET (details), mm_get_spoken_name (GTK_WIDGET (self->figures)));
}

static gboolean
mm_result_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_RESULT (widget)->again);
}

static void
mm_result_class_init (MmResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mm_result_grab_focus;

  g_type_ensure (MM_TYPE_ART);
  g_type_ensure (MM_TYPE_CONFETTI);
  g_type_ensure (MM_TYPE_PAGE);
  g_type_ensure (MM_TYPE_SCORES);
  gtk_widget_class_set_template_from_resource (widget_class, "/memory-match/pages/mm-result.ui");
  gtk_widget_class_bind_template_child (widget_class, MmResult, column);
  gtk_widget_class_bind_template_child (widget_class, MmResult, prize);
  gtk_widget_class_bind_template_child (widget_class, MmResult, headline);
  gtk_widget_class_bind_template_child (widget_class, MmResult, sentence);
  gtk_widget_class_bind_template_child (widget_class, MmResult, scores);
  gtk_widget_class_bind_template_child (widget_class, MmResult, middle);
  gtk_widget_class_bind_template_child (widget_class, MmResult, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmResult, figures);
  gtk_widget_class_bind_template_child (widget_class, MmResult, same_deal);
  gtk_widget_class_bind_template_child (widget_class, MmResult, main_buttons);
  gtk_widget_class_bind_template_child (widget_class, MmResult, again);
  gtk_widget_class_bind_template_child (widget_class, MmResult, lesser_buttons);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_result_init (MmResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);

  return label;
}

/* A game that earns no stars has a cup if it was shared, and else a party popper. */
static void
show_prize (MmResult *self, const MmGame *game, guint stars)
{
  g_autofree char *name = mm_verdict_stars (stars);
  GtkWidget *prize = stars > 0 ? mm_art_new (320, 136)
                               : label_new (mm_game_get_n_players (game) > 1 ? "🏆" : "🎉", "cup");

  if (stars > 0)
    mm_art_show_prize (MM_ART (prize), stars);
  gtk_box_append (self->prize, prize);
  mm_set_spoken_name (GTK_WIDGET (self->prize),
                      name != NULL ? name : gtk_label_get_text (self->headline));
}

/* Their name says them all. */
static void
show_figures (MmResult *self, GPtrArray *details)
{
  g_autoptr (GString) spoken = g_string_new (NULL);
  guint n_figures = details->len / 2 - (details->pdata[details->len - 1] == NULL);
  guint in_a_line = n_figures > 3 ? (n_figures + 1) / 2 : 3;
  GtkWidget *line = NULL;

  for (guint i = 0; i < details->len; i += 2)
    {
      const char *value = details->pdata[i + 1];
      GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      if (i / 2 % in_a_line == 0 || value == NULL)
        {
          line = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
          gtk_box_append (self->figures, line);
        }
      gtk_box_append (GTK_BOX (line), figure);
      if (value != NULL)
        gtk_box_append (GTK_BOX (figure), label_new (value, "value"));
      gtk_box_append (GTK_BOX (figure), label_new (details->pdata[i], "detail"));

      mm_add_sentence (spoken, g_strdup (details->pdata[i]));
      mm_add_item (spoken, ": ", g_strdup (value));
    }

  mm_set_spoken_name (GTK_WIDGET (self->figures), spoken->str);
}

static void
aim (GtkWidget *button, const char *action, const char *target)
{
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

/* Beside Play Again or, if that place is taken, under it. */
static void
offer (MmResult *self, const char *title, const char *action, const char *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label_new (title, NULL), "halign",
                                    GTK_ALIGN_CENTER, NULL);

  aim (button, action, target);
  mm_set_spoken_name (button, title);
  gtk_widget_add_css_class (button, "scan-stop");

  if (gtk_widget_get_next_sibling (self->again) == NULL)
    gtk_box_append (self->main_buttons, button);
  else
    {
      gtk_widget_add_css_class (button, "lesser");
      gtk_box_insert_child_after (self->column, button,
                                  gtk_widget_get_prev_sibling (self->lesser_buttons));
    }
}

static void
show_ways_on (MmResult *self, MmRound *round, const MmOutcome *outcome)
{
  const char *deck = mm_deck_get_id (mm_round_get_deck (round));

  if (outcome->next_size != NULL)
    {
      guint n_pairs =
          mm_difficulty_get_pairs (mm_option_find (mm_difficulties, outcome->next_size), 0);
      g_autofree char *title =
          g_strdup_printf (ngettext ("Try %u Pair", "Try %u Pairs", n_pairs), n_pairs);

      offer (self, title, "win.play", outcome->next_size);
    }

  if (mm_round_get_setup (round)->hard_pairs)
    {
      aim (self->again, "win.practise", deck);
      gtk_widget_set_visible (self->same_deal, FALSE);
    }
  else if (outcome->hard_pairs)
    offer (self, _ ("Practise Hard Pairs"), "win.practise", deck);
}

MmResult *
mm_result_new (MmRound *round, const MmOutcome *outcome, MmFigures figures)
{
  MmResult *self = g_object_new (MM_TYPE_RESULT, NULL);
  g_autofree char *headline = mm_verdict_headline (round);
  g_autofree char *sentence = mm_verdict_sentence (round, outcome, figures);
  g_autoptr (GPtrArray) details = mm_verdict_details (round, outcome, figures);

  gtk_label_set_text (self->headline, headline);
  show_prize (self, mm_round_get_game (round), outcome->stars);
  gtk_label_set_text (self->sentence, sentence);
  mm_scores_show (self->scores, round);
  mm_art_show_pairs (self->pairs, round);

  gtk_widget_set_visible (self->lesser_buttons, figures != MM_FIGURES_NONE);
  if (figures != MM_FIGURES_NONE)
    {
      show_figures (self, details);
      show_ways_on (self, round, outcome);
    }

  return self;
}

void
mm_result_offer_start_page (MmResult *self)
{
  offer (self, _ ("Start Page"), "win.start-page", NULL);
}

void
mm_result_play_again (MmResult *self)
{
  g_signal_emit_by_name (self->again, "clicked");
}
