/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/dialogs/mm-help.h"

#include <glib/gi18n.h>

#include "base/mm-text.h"
#include "game/mm-rules.h"
#include "round/mm-keys.h"
#include "ui/a11y/mm-compat.h"
#include "ui/dialogs/mm-keycaps.h"
#include "ui/dialogs/mm-sample.h"
#include "ui/widgets/mm-columns.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-text-row.h"

/* In AdwShortcutsDialog, as of libadwaita 1.10, Orca reads what a row does but not its key. */
static GtkWidget *
shortcuts_new (GVariant *changed_keys)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkBox *group = NULL;

  for (const MmKey *key = mm_keys; key->nick != NULL; key++)
    {
      g_autoptr (GString) spoken = g_string_new (_ (key->title));

      if (key->heading != NULL)
        group = mm_rows_add_group (page, _ (key->heading));
      mm_add_item (spoken, ": ", mm_keys_name (changed_keys, key->nick));
      gtk_box_append (group,
                      mm_text_row_new_with (mm_label_new (_ (key->title), NULL),
                                            mm_keycaps_new (changed_keys, key->nick), spoken->str));
    }

  return page;
}

void
mm_help_show_shortcuts (GtkWindow *parent, GVariant *changed_keys)
{
  mm_dialog_present (mm_dialog_new (_ ("Keyboard Shortcuts"), shortcuts_new (changed_keys)), parent,
                     NULL);
}

/* A listener gets all four sentences at once. */
static GtkWidget *
steps_new (void)
{
  static const struct
  {
    const char *cards;
    MmCardState state;
    const char *sentence;
  } steps[] = {
    { "A.....", MM_CARD_OPEN, N_ ("Turn a card, and then another.") },
    { "AB....", MM_CARD_MISSED, N_ ("Two that do not match turn back.") },
    { "A...A.", MM_CARD_MATCHED, N_ ("Two that belong together stay up.") },
    { "ABCCAB", MM_CARD_MATCHED, N_ ("Find every pair to win, in your own time.") },
  };
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *columns = mm_columns_new ();
  GtkWidget *row;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      GtkWidget *step = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

      gtk_box_append (GTK_BOX (step), mm_sample_new (steps[i].cards, steps[i].state));
      gtk_box_append (GTK_BOX (step), mm_label_new_centered (_ (steps[i].sentence), NULL));
      gtk_widget_add_css_class (step, "card");
      gtk_widget_add_css_class (step, "mm-step");
      mm_columns_append (columns, step);
      mm_add_sentence (spoken, g_strdup (_ (steps[i].sentence)));
    }

  row = mm_text_row_new_with (columns, NULL, spoken->str);
  gtk_widget_add_css_class (row, "mm-cards");

  return row;
}

static void
add_topic (GtkBox *group, const char *title, const char *text)
{
  g_autofree char *spoken = g_strjoin (": ", title, text, NULL);

  gtk_box_append (group, mm_text_row_new_with (mm_labels_new (NULL, title, text), NULL, spoken));
}

static void
add_topics (GtkWidget *page)
{
  GtkBox *group = mm_rows_add_group (page, _ ("Good to Know"));

  add_topic (group, _ ("Places"),
             _ ("Each card has a place: the letter of its column and the number of its row. "
                "A1 is at the top left."));
  add_topic (group, _ ("Slips and Par"),
             _ ("Par is the number of moves that a perfect memory needs on average. A slip "
                "is a miss that it would have avoided."));
  add_topic (group, _ ("Stars"),
             _ ("A game with no slip earns three stars, and one with at most a slip for "
                "every two pairs earns two."));
  add_topic (
      group, _ ("Play Together"),
      _ ("With several players, a match scores and keeps the turn, and a miss passes it on."));
  add_topic (group, _ ("Saving"),
             _ ("Your game is saved after every card, so you can close the window at any time."));

  group = mm_rows_add_group (page, _ ("Rules"));
  for (const MmOption *rules = mm_rule_sets; rules->nick != NULL; rules++)
    add_topic (group, _ (rules->title), _ (rules->summary));

  group = mm_rows_add_group (page, _ ("Switches"));
  add_topic (group, _ ("Scanning"),
             _ ("Turn it on in Preferences, under Controls. A highlight then steps from card to "
                "card. On a board of more than 16 cards, you choose a row first."));
  for (MmScanning scanning = MM_SCANNING_ONE; mm_scannings[scanning].nick != NULL; scanning++)
    add_topic (group, _ (mm_scannings[scanning].title), _ (mm_scannings[scanning].summary));
  add_topic (group, _ ("Leaving a Game"),
             _ ("The last stop of each pass leads to Pause, New Game and the start page."));
}

static void
push_shortcuts_cb (GVariant *changed_keys, GtkWidget *link)
{
  MmDialog *dialog = MM_DIALOG (gtk_widget_get_root (link));

  mm_dialog_push (dialog, _ ("Keyboard Shortcuts"), shortcuts_new (changed_keys));
  mm_dialog_add_back (dialog);
}

void
mm_help_show_how_to_play (GtkWindow *parent, GVariant *changed_keys)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *keys =
      mm_link_row_new (mm_label_new (_ ("Keyboard Shortcuts"), NULL), _ ("Keyboard Shortcuts"));
  MmDialog *dialog = mm_dialog_new (_ ("How to Play"), page);

  mm_rows_add_widget (page, steps_new ());
  add_topics (page);
  gtk_box_append (mm_rows_add_group (page, NULL), keys);
  g_object_set_data_full (G_OBJECT (keys), "mm-keys", g_variant_ref (changed_keys),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect_swapped (keys, "clicked", G_CALLBACK (push_shortcuts_cb), changed_keys);

  mm_dialog_present (dialog, parent, NULL);
}

static MmDialog *
about_new (const char *summary, const char *translations)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "icon-name", "memory-match-logo", "pixel-size", 128, NULL);
  MmDialog *dialog = mm_dialog_new (_ ("About Memory Match"), page);
  GtkBox *group;

  mm_rows_add_widget (page, icon);
  group = mm_rows_add_group (page, NULL);
  gtk_box_append (group, mm_text_row_new (summary, NULL));
  gtk_box_append (group, mm_text_row_new (_ ("Version"), MM_VERSION));
  gtk_box_append (group, mm_text_row_new (_ ("Licence"), "MIT"));
  gtk_box_append (group, mm_text_row_new (translations, NULL));

  gtk_window_set_default_size (GTK_WINDOW (dialog), 400, 500);

  return dialog;
}

void
mm_help_show_about (GtkWindow *parent)
{
  const char *summary =
      _ ("A memory game that a blind and a sighted player enjoy at the same board.");
  const char *translations = _ ("The translations are model-made.");
  g_autofree char *comments = g_strjoin ("\n\n", summary, translations, NULL);

  if (!mm_compat_show_about (GTK_WIDGET (parent), "application-name", _ ("Memory Match"),
                             "application-icon", "memory-match-logo", "version", MM_VERSION,
                             "comments", comments, "license-type", GTK_LICENSE_MIT_X11, NULL))
    mm_dialog_present (about_new (summary, translations), parent, NULL);
}
