/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/dialogs/mm-help.h"

#include <glib/gi18n.h>

#include "game/mm-rules.h"
#include "round/mm-keys.h"
#include "ui/a11y/mm-compat.h"
#include "ui/widgets/mm-dialog.h"
#include "ui/widgets/mm-text-row.h"

static void
add_keys (GtkWidget *page, GSettings *settings, guint n_groups)
{
  g_autoptr (GVariant) changed = g_settings_get_value (settings, "keys");
  GtkBox *group = NULL;

  for (const MmKey *key = mm_keys; key->nick != NULL; key++)
    {
      g_autofree char *name = mm_keys_name (changed, key->nick);

      if (key->heading != NULL && n_groups-- == 0)
        break;
      if (key->heading != NULL)
        group = mm_rows_add_group (page, _ (key->heading));
      gtk_box_append (group, mm_text_row_new (_ (key->title), name));
    }
}

static void
add_text (GtkBox *group, const char *text)
{
  gtk_box_append (group, mm_text_row_new (text, NULL));
}

void
mm_help_show_how_to_play (GtkWindow *parent, GSettings *settings)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkBox *group = mm_rows_add_group (page, NULL);

  add_text (group, _ ("Turn two cards. If they belong together, they stay up; if not, they turn "
                      "back. Find every pair to win. There is no time limit."));
  add_text (group, _ ("Each card has a place: the letter of its column and the number of its row. "
                      "A1 is at the top left."));
  add_text (
      group,
      _ ("With several players, a match scores and keeps the turn, and a miss passes it on."));
  add_text (group, _ ("Par is the number of moves that a perfect memory needs on average. A slip "
                      "is a miss that it would have avoided."));
  add_text (group, _ ("A game with no slip earns three stars, and one with at most a slip for "
                      "every two pairs earns two."));
  add_text (group,
            _ ("Your game is saved after every card, so you can close the window at any time."));

  group = mm_rows_add_group (page, _ ("Rules"));
  for (const MmOption *rules = mm_rule_sets; rules->nick != NULL; rules++)
    {
      g_autofree char *text = g_strdup_printf ("%s: %s", _ (rules->title), _ (rules->summary));

      add_text (group, text);
    }

  add_keys (page, settings, 2);

  mm_dialog_present (mm_dialog_new (_ ("How to Play"), page), parent, NULL);
}

/* In AdwShortcutsDialog, as of libadwaita 1.10, Orca reads what a row does but not its key. */
void
mm_help_show_shortcuts (GtkWindow *parent, GSettings *settings)
{
  GtkWidget *page = adw_preferences_page_new ();

  add_keys (page, settings, G_MAXUINT);

  mm_dialog_present (mm_dialog_new (_ ("Keyboard Shortcuts"), page), parent, NULL);
}

static MmDialog *
about_new (const char *summary, const char *translations)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "icon-name", "memory-match-logo", "pixel-size", 128, NULL);
  GtkBox *group = mm_rows_add_group (page, NULL);
  MmDialog *dialog = mm_dialog_new (_ ("About Memory Match"), page);

  gtk_widget_remove_css_class (GTK_WIDGET (group), "card");
  gtk_box_append (group, icon);

  group = mm_rows_add_group (page, NULL);
  add_text (group, summary);
  gtk_box_append (group, mm_text_row_new (_ ("Version"), MM_VERSION));
  gtk_box_append (group, mm_text_row_new (_ ("Licence"), "MIT"));
  add_text (group, translations);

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
