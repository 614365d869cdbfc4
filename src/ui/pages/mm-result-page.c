/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-result-page.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "speech/mm-control-words.h"
#include "speech/mm-result-words.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/board/mm-art.h"
#include "ui/board/mm-confetti.h"
#include "ui/pages/mm-days.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-scores.h"
#include "ui/widgets/mm-control.h"

#define PRIZE_HEIGHT 136
#define PAIRS_HEIGHT 124

struct _MmResultPage
{
  AdwBin parent_instance;

  GtkBox *column;
  AdwBin *prize;
  GtkLabel *headline;
  GtkLabel *sentence;
  GtkBox *daily;
  GtkLabel *daily_text;
  MmScores *scores;
  GtkStack *middle;
  AdwBin *pairs;
  GtkBox *figures;
  GtkWidget *same_deal;
  GtkBox *main_buttons;
  GtkWidget *again;
  GtkLabel *again_title;
  GtkWidget *lesser_buttons;
  GtkWidget *show_board;
  GtkWidget *details;
  GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE (MmResultPage, mm_result_page, ADW_TYPE_BIN)

static void
details_toggled_cb (MmResultPage *self, GtkToggleButton *details)
{
  gboolean open = gtk_toggle_button_get_active (details);

  gtk_stack_set_visible_child_name (self->middle, open ? "details" : "pairs");
  if (open)
    mm_announce (GTK_WIDGET (details), mm_get_spoken_name (GTK_WIDGET (self->figures)));
}

static void
copy_cb (MmResultPage *self, GtkWidget *button)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (button),
                          g_object_get_data (G_OBJECT (button), "line"));
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), _ ("Copied"));
  mm_announce (button, _ ("Copied"));
}

static void
mm_result_page_class_init (MmResultPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MM_TYPE_CONFETTI);
  g_type_ensure (MM_TYPE_PAGE);
  g_type_ensure (MM_TYPE_SCORES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-result-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, column);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, prize);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, headline);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, daily);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, daily_text);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, scores);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, middle);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, pairs);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, figures);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, same_deal);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, main_buttons);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, again);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, again_title);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, lesser_buttons);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, show_board);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, details);
  gtk_widget_class_bind_template_child (widget_class, MmResultPage, copy);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, details_toggled_cb);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_result_page_init (MmResultPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  mm_set_spoken_name (self->same_deal, _ ("Same Deal Again"));
  mm_set_spoken_name (self->show_board, _ ("Show Board"));
  mm_set_spoken_name (self->details, _ ("Details"));
  mm_set_spoken_name (self->copy, _ ("Copy Result"));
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

static void
measure_drawing (GtkWidget *bin,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (*natural, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (bin), "height")));
}

static void
allocate_drawing (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, -1, NULL);
}

/* A drawing gives up most of its HEIGHT before a button would be pushed out of sight. */
static MmArt *
add_drawing (AdwBin *bin, int width, int height)
{
  adw_bin_set_child (bin, mm_art_new (width, height / 4));
  g_object_set_data (G_OBJECT (bin), "height", GINT_TO_POINTER (height));
  gtk_widget_set_layout_manager (GTK_WIDGET (bin),
                                 gtk_custom_layout_new (NULL, measure_drawing, allocate_drawing));

  return MM_ART (adw_bin_get_child (bin));
}

/* A game that earns no stars has a cup if it was shared, and else a party popper. */
static void
show_prize (MmResultPage *self, const MmGame *game, guint stars)
{
  g_autofree char *name = mm_phrase_stars (stars);

  if (stars > 0)
    mm_art_show_prize (add_drawing (self->prize, 320, PRIZE_HEIGHT), stars);
  else
    adw_bin_set_child (self->prize,
                       label_new (mm_game_get_n_players (game) > 1 ? "🏆" : "🎉", "mm-cup"));

  mm_set_spoken_name (GTK_WIDGET (self->prize),
                      name != NULL ? name : gtk_label_get_text (self->headline));
}

static void
show_days (MmResultPage *self, const MmUpdate *update)
{
  GtkWidget *days = mm_days_new ();
  g_autofree char *text =
      mm_describe_day (mm_round_get_setup (update->round)->date, &update->result->days);

  mm_days_show (days, &update->result->days);
  gtk_box_prepend (self->daily, days);
  gtk_label_set_text (self->daily_text, text);
  gtk_widget_set_visible (GTK_WIDGET (self->daily), TRUE);

  g_object_set_data_full (
      G_OBJECT (self->copy), "line",
      mm_describe_result_to_share (update->round, update->result, update->preferences->figures),
      g_free);
  gtk_widget_set_visible (self->copy, TRUE);
}

/* Their name says them all. */
static void
show_figures (MmResultPage *self, GPtrArray *details)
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
        gtk_box_append (GTK_BOX (figure), label_new (value, "mm-value"));
      gtk_box_append (GTK_BOX (figure), label_new (details->pdata[i], "mm-detail"));

      mm_add_sentence (spoken, g_strdup (details->pdata[i]));
      mm_add_item (spoken, ": ", g_strdup (value));
    }

  mm_set_spoken_name (GTK_WIDGET (self->figures), spoken->str);
}

/* The first is the main one. The second stands beside it, and any others under it. */
static void
show_buttons (MmResultPage *self, MmSession *session, const MmUpdate *update)
{
  for (guint i = 0; update->buttons[i].verb != MM_VERB_NONE; i++)
    {
      g_autofree char *title = mm_describe_control (update, update->buttons[i]);
      GtkWidget *button = i == 0 ? self->again
                                 : g_object_new (GTK_TYPE_BUTTON, "child", label_new (title, NULL),
                                                 "halign", GTK_ALIGN_CENTER, NULL);

      mm_set_spoken_name (button, title);
      mm_control_bind (button, session, update->buttons[i]);

      if (i == 0)
        {
          gtk_label_set_text (self->again_title, title);
        }
      else if (i == 1)
        {
          gtk_box_append (self->main_buttons, button);
        }
      else
        {
          gtk_widget_add_css_class (button, "mm-lesser");
          gtk_box_insert_child_after (self->column, button,
                                      gtk_widget_get_prev_sibling (self->lesser_buttons));
        }
    }
}

GtkWidget *
mm_result_page_new (MmSession *session, const MmUpdate *update)
{
  MmResultPage *self = g_object_new (MM_TYPE_RESULT_PAGE, NULL);
  MmRound *round = update->round;
  MmFigures figures = update->preferences->figures;
  g_autofree char *headline = mm_describe_winner (round);
  g_autofree char *sentence = mm_describe_result (round, update->result, figures);
  g_autoptr (GPtrArray) details = mm_list_result_details (round, update->result, figures);

  gtk_label_set_text (self->headline, headline);
  show_prize (self, mm_round_get_game (round), update->result->stars);
  gtk_label_set_text (self->sentence, sentence);
  mm_scores_show (self->scores, round);
  mm_art_show_pairs (add_drawing (self->pairs, 0, PAIRS_HEIGHT), round);
  show_buttons (self, session, update);

  gtk_widget_set_visible (self->lesser_buttons, figures != MM_FIGURES_NONE);
  gtk_widget_set_visible (self->same_deal, !mm_round_get_setup (round)->hard_pairs);
  if (figures != MM_FIGURES_NONE)
    show_figures (self, details);
  if (figures != MM_FIGURES_NONE && mm_round_get_setup (round)->date != 0)
    show_days (self, update);

  return GTK_WIDGET (self);
}
