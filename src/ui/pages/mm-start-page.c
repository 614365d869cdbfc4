/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-page.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "speech/mm-phrases.h"
#include "speech/mm-verdict.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/a11y/mm-first-focus.h"
#include "ui/pages/mm-emblem.h"
#include "ui/pages/mm-start-row.h"

struct _MmStartPage
{
  AdwBin parent_instance;

  AdwBin *emblem;
  MmStartRow *continue_row;
  GtkBox *list;
  GtkButton *players;
  GtkLabel *players_label;
  MmStartRow *rows[MM_N_DIFFICULTIES];

  MmDealer *dealer;
  gboolean with_bests;
  guint bests_id;
};

G_DEFINE_FINAL_TYPE (MmStartPage, mm_start_page, ADW_TYPE_BIN)

static void
update_continue (MmStartPage *self)
{
  MmRound *round = mm_dealer_get_round (self->dealer);
  g_autofree char *found = round != NULL ? mm_phrase_pairs_found (mm_round_get_game (round)) : NULL;
  g_autofree char *clock = round != NULL ? mm_phrase_clock (mm_round_get_time_ms (round)) : NULL;
  g_autofree char *duration =
      round != NULL ? mm_phrase_duration (mm_round_get_time_ms (round)) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->continue_row), round != NULL);
  mm_start_row_set (self->continue_row, _ ("Continue"), found, clock, duration);
}

static void
update_difficulty (MmStartPage *self, MmDifficulty difficulty, const MmDeck *deck, MmRules rules)
{
  guint custom = g_settings_get_int (mm_dealer_get_settings (self->dealer), "custom-pairs");
  guint n_pairs = mm_round_count_pairs (deck, mm_difficulty_get_pairs (difficulty, custom));
  MmShape shape = mm_shape_for_pairs (n_pairs);
  /* Translators: a board's size, such as "6 pairs, 4 by 3". */
  g_autofree char *size =
      g_strdup_printf (ngettext ("%u pair, %u by %u", "%u pairs, %u by %u", n_pairs), n_pairs,
                       shape.columns, shape.rows);
  g_autofree char *shown = NULL;
  g_autofree char *spoken = NULL;

  if (self->with_bests)
    {
      MmBest best = mm_store_get_best (mm_dealer_get_store (self->dealer), deck, n_pairs, rules);

      shown = mm_verdict_best (best, FALSE);
      spoken = mm_verdict_best (best, TRUE);
    }

  mm_start_row_set (self->rows[difficulty], _ (mm_difficulties[difficulty].title), size, shown,
                    spoken);
}

static void
update (MmStartPage *self)
{
  MmOverrides *overrides = mm_dealer_get_overrides (self->dealer);
  MmSetup setup = mm_overrides_make_setup (overrides);
  g_autoptr (MmDeck) deck = mm_overrides_open_deck (overrides, NULL);
  const MmOption *who = setup.computer != MM_LEVEL_NONE ? &mm_levels[setup.computer]
                                                        : &mm_parties[setup.n_players - 1];
  /* Translators: %s is "One Player", "Perfect Computer" or the like. */
  g_autofree char *players = g_strdup_printf (_ ("Players: %s"), _ (who->title));

  update_continue (self);
  for (MmDifficulty difficulty = 0; difficulty < MM_N_DIFFICULTIES; difficulty++)
    update_difficulty (self, difficulty, deck, setup.rules);

  gtk_label_set_text (self->players_label, _ (who->title));
  mm_set_spoken_name (GTK_WIDGET (self->players), players);
}

static void
focus_preferred (MmStartPage *self)
{
  g_autofree char *nick =
      g_settings_get_string (mm_dealer_get_settings (self->dealer), "difficulty");

  mm_focus (GTK_WIDGET (self->rows[mm_option_find (mm_difficulties, nick)]));
}

static void
changed_cb (MmStartPage *self, const char *key)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* Only under a dialog: a row renamed as it starts a game would be spoken over the board. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || gtk_window_is_active (GTK_WINDOW (root)))
    return;

  update (self);
  if (g_str_equal (key, "difficulty"))
    focus_preferred (self);
}

static gboolean
show_bests_cb (gpointer data)
{
  MmStartPage *self = data;

  self->bests_id = 0;
  self->with_bests = TRUE;
  update (self);

  return G_SOURCE_REMOVE;
}

/* A long history must not hold up the first frame, so it is read after that. */
static void
mm_start_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmStartPage *self = MM_START_PAGE (widget);

  GTK_WIDGET_CLASS (mm_start_page_parent_class)->snapshot (widget, snapshot);

  if (!self->with_bests && self->bests_id == 0)
    self->bests_id = g_idle_add (show_bests_cb, self);
}

static void
mm_start_page_dispose (GObject *object)
{
  MmStartPage *self = MM_START_PAGE (object);

  g_clear_handle_id (&self->bests_id, g_source_remove);
  g_clear_object (&self->dealer);

  G_OBJECT_CLASS (mm_start_page_parent_class)->dispose (object);
}

static void
mm_start_page_class_init (MmStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_start_page_dispose;
  widget_class->snapshot = mm_start_page_snapshot;

  g_type_ensure (MM_TYPE_START_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, continue_row);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, list);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, players);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, players_label);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_start_page_init (MmStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MmDifficulty difficulty = 0; difficulty < MM_N_DIFFICULTIES; difficulty++)
    {
      self->rows[difficulty] =
          g_object_new (MM_TYPE_START_ROW, "action-name", "win.play", "action-target",
                        g_variant_new_string (mm_difficulties[difficulty].nick), NULL);
      gtk_box_append (self->list, GTK_WIDGET (self->rows[difficulty]));
    }
}

MmStartPage *
mm_start_page_new (MmDealer *dealer)
{
  MmStartPage *self = g_object_new (MM_TYPE_START_PAGE, NULL);
  GSettings *settings = mm_dealer_get_settings (dealer);

  self->dealer = g_object_ref (dealer);
  adw_bin_set_child (self->emblem, mm_emblem_new_fan (settings));
  g_signal_connect_object (mm_dealer_get_overrides (dealer), "changed", G_CALLBACK (changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_dealer_get_store (dealer), "cleared", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mm_start_page_enter (MmStartPage *self)
{
  /* Only at launch is there a first frame to protect. */
  self->with_bests |=
      gtk_widget_get_realized (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  update (self);

  if (mm_dealer_get_round (self->dealer) != NULL)
    mm_focus (GTK_WIDGET (self->continue_row));
  else
    focus_preferred (self);
}
