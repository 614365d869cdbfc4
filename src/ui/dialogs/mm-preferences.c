/* SPDX-License-Identifier: MIT */

#include "ui/dialogs/mm-preferences.h"

#include <glib/gi18n.h>

#include "game/mm-difficulty.h"
#include "library/mm-library.h"
#include "ui/a11y/mm-announcer.h"
#include "render/mm-palette.h"
#include "ui/dialogs/mm-next-game.h"
#include "ui/pages/mm-emblem.h"
#include "ui/widgets/mm-picker.h"

#define PALETTE_COLUMNS 3

struct _MmPreferences
{
  MmDialog parent_instance;

  MmPicker *difficulty;
  GtkWidget *custom_row;
  GtkWidget *custom_pairs;
  GtkGrid *palettes;
  MmPicker *deck;
  MmPicker *rules;
  GtkWidget *miss_row;
  MmPicker *miss_time;
  MmPicker *aid;
  GtkWidget *show_names;
  GtkWidget *show_clock;
  GtkWidget *brief;
  GtkWidget *sound_effects;
  MmPicker *volume;
  GtkWidget *mono;
};

G_DEFINE_FINAL_TYPE (MmPreferences, mm_preferences, MM_TYPE_DIALOG)

static void
mm_preferences_class_init (MmPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/dialogs/mm-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, difficulty);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, custom_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, custom_pairs);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, palettes);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, deck);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, rules);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, miss_row);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, miss_time);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, aid);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, show_names);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, show_clock);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, brief);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, sound_effects);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, volume);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, mono);
}

static void
mm_preferences_init (MmPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Not a toggle button, whose pressed state Orca would speak as well. */
static void
mark_palette (GtkWidget *button, const char *key, GSettings *settings)
{
  g_autofree char *nick = g_settings_get_string (settings, key);
  GVariant *own = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));
  gboolean chosen = g_str_equal (mm_palette_find (nick)->nick, g_variant_get_string (own, NULL));

  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED, chosen, -1);
  gtk_widget_set_css_classes (button, (const char *[]){ "flat", chosen ? "chosen" : NULL, NULL });
}

static void
add_palettes (MmPreferences *self, GSettings *settings)
{
  for (int i = 0; mm_palettes[i].nick != NULL; i++)
    {
      const char *title = _ (mm_palettes[i].title);
      g_autofree char *name = g_strdup_printf (_ ("Palette: %s"), title);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child", box,
                        "action-name", "settings.palette", "action-target",
                        g_variant_new_string (mm_palettes[i].nick), NULL);

      gtk_box_append (GTK_BOX (box), mm_emblem_new_sample (settings, mm_palettes[i].nick));
      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
      mm_set_spoken_name (button, name);
      mark_palette (button, "palette", settings);
      g_signal_connect_object (settings, "changed::palette", G_CALLBACK (mark_palette), button,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (self->palettes, button, i % PALETTE_COLUMNS, i / PALETTE_COLUMNS, 1, 1);
    }
}

static void
add_decks (MmPreferences *self, GListModel *decks)
{
  for (guint i = 0; i < g_list_model_get_n_items (decks); i++)
    {
      g_autoptr (MmDeckItem) deck = g_list_model_get_item (decks, i);
      const char *title = mm_deck_item_get_title (deck);
      /* Translators: %s is the title of a deck with cards that play a sound. */
      g_autofree char *by_ear = g_strdup_printf (_ ("%s (needs hearing)"), title);

      if (mm_deck_item_get_problem (deck) == NULL)
        mm_picker_add (self->deck, g_variant_new_string (mm_deck_item_get_id (deck)),
                       mm_deck_item_needs_hearing (deck) ? by_ear : title, NULL);
    }
}

static void
add_amounts (MmPreferences *self)
{
  static const guint seconds[] = { 1, 2, 3, 5, 7, 10 };
  static const int percents[] = { 10, 25, 40, 55, 70, 85, 100 };

  /* Translators: a miss stays up for as long as the rule set says. */
  mm_picker_add (self->miss_time, g_variant_new_double (0), _ ("Standard"), NULL);
  mm_picker_add (self->miss_time, g_variant_new_double (0.5), _ ("Half a second"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (seconds); i++)
    {
      g_autofree char *label =
          g_strdup_printf (ngettext ("%u second", "%u seconds", seconds[i]), seconds[i]);

      mm_picker_add (self->miss_time, g_variant_new_double (seconds[i]), label, NULL);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (percents); i++)
    {
      /* Translators: a volume. */
      g_autofree char *label = g_strdup_printf (_ ("%d%%"), percents[i]);

      mm_picker_add (self->volume, g_variant_new_int32 (percents[i]), label, NULL);
    }
}

static void
show_custom_row (MmPreferences *self, GParamSpec *pspec, GAction *difficulty)
{
  g_autoptr (GVariant) nick = g_action_get_state (difficulty);

  gtk_widget_set_visible (self->custom_row,
                          mm_option_find (mm_difficulties, g_variant_get_string (nick, NULL)) ==
                              MM_DIFFICULTY_CUSTOM);
}

static void
show_miss_row (MmPreferences *self, GParamSpec *pspec, GAction *rules)
{
  g_autoptr (GVariant) nick = g_action_get_state (rules);

  gtk_widget_set_visible (self->miss_row,
                          mm_option_find (mm_rule_sets, g_variant_get_string (nick, NULL)) !=
                              MM_RULES_HOLD);
}

/* These show what is in force, which the command line may have set. */
static void
bind_dealing (MmPreferences *self, MmOverrides *overrides)
{
  g_autoptr (GAction) difficulty = mm_overrides_create_action (overrides, "difficulty");
  g_autoptr (GAction) deck = mm_overrides_create_action (overrides, "deck");
  g_autoptr (GAction) rules = mm_overrides_create_action (overrides, "rules");

  mm_picker_set_action (self->difficulty, difficulty);
  mm_picker_set_action (self->deck, deck);
  mm_picker_set_action (self->rules, rules);

  g_signal_connect_object (difficulty, "notify::state", G_CALLBACK (show_custom_row), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rules, "notify::state", G_CALLBACK (show_miss_row), self,
                           G_CONNECT_SWAPPED);
  show_custom_row (self, NULL, difficulty);
  show_miss_row (self, NULL, rules);
}

MmDialog *
mm_preferences_new (MmDealer *dealer)
{
  MmPreferences *self = g_object_new (MM_TYPE_PREFERENCES, NULL);
  GSettings *settings = mm_dealer_get_settings (dealer);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) palette = g_settings_create_action (settings, "palette");

  g_action_map_add_action (G_ACTION_MAP (actions), palette);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));

  add_palettes (self, settings);
  add_decks (self, G_LIST_MODEL (mm_dealer_get_library (dealer)));
  add_amounts (self);
  mm_picker_add_table (self->difficulty, mm_difficulties);
  mm_picker_add_table (self->rules, mm_rule_sets);
  mm_picker_add_table (self->aid, mm_aids);

  bind_dealing (self, mm_dealer_get_overrides (dealer));
  mm_picker_bind (self->miss_time, settings, "miss-time");
  mm_picker_bind (self->aid, settings, "aid");
  mm_picker_bind (self->volume, settings, "volume");
  g_settings_bind (settings, "custom-pairs", self->custom_pairs, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-names", self->show_names, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "show-clock", self->show_clock, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "brief", self->brief, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sound-effects", self->sound_effects, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "mono", self->mono, "active", G_SETTINGS_BIND_DEFAULT);

  mm_announce_steps (GTK_SPIN_BUTTON (self->custom_pairs));
  mm_offer_next_game (MM_DIALOG (self), dealer);

  return MM_DIALOG (self);
}
