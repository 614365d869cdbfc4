/* SPDX-License-Identifier: MIT */

#include "ui/decks/mm-deck-rows.h"

#include <glib/gi18n.h>

#include "deck/mm-names.h"
#include "speech/mm-phrases.h"
#include "ui/a11y/mm-announcer.h"
#include "ui/decks/mm-thumbnail.h"

#define THUMBNAIL_SIZE 40

static GtkWidget *
row_new (GtkWidget *content, const char *name, GCallback callback, gpointer data)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "item");
  mm_set_spoken_name (button, name);
  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (row), button);

  return row;
}

void
mm_row_add_button (GtkWidget *row,
                   const char *icon,

                   const char *name,
                   GCallback callback,
                   gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                    "has-frame", FALSE, NULL);

  mm_name_icon_button (button, name);
  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (row), button);
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);

  return label;
}

/* FACE and DETAIL may be NULL. */
static GtkWidget *
cell_new (const MmSide *face, MmLettering lettering, const char *title, const char *detail)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *labels =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "valign",
                    GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  if (face != NULL)
    gtk_box_append (GTK_BOX (cell), mm_thumbnail_new (face, lettering, THUMBNAIL_SIZE));
  gtk_box_append (GTK_BOX (labels), label_new (title, NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (labels), label_new (detail, "detail"));
  gtk_box_append (GTK_BOX (cell), labels);

  return cell;
}

GtkWidget *
mm_deck_row_new (const MmDeck *deck,
                 const char *problem,
                 gboolean current,
                 GCallback callback,
                 gpointer data)
{
  static const MmSide blank = { .name = (char *) "", .text = (char *) "?" };
  guint n_pairs = mm_deck_get_n_pairs (deck);
  g_autoptr (GString) name = g_string_new (mm_deck_get_title (deck));
  g_autoptr (GString) detail = g_string_new (problem);
  GtkWidget *cell;

  if (problem == NULL)
    mm_add_item (detail, ", ", mm_phrase_pairs (n_pairs));
  if (problem == NULL && mm_deck_needs_hearing (deck))
    /* Translators: follows the size of a deck of sounds, as in "18 pairs, needs hearing". */
    mm_add_item (detail, ", ", g_strdup (_ ("needs hearing")));

  cell = cell_new (n_pairs > 0 ? mm_deck_get_side (deck, 0, 0) : &blank,
                   mm_deck_get_lettering (deck), mm_deck_get_title (deck), detail->str);
  mm_add_item (name, ", ", g_strdup (detail->str));

  if (current)
    {
      gtk_box_append (GTK_BOX (cell),
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      /* Translators: ends what is said of the deck that the game deals from. */
      mm_add_item (name, ", ", g_strdup (_ ("current deck")));
    }

  return row_new (cell, name->str, callback, data);
}

static gboolean
is_gone (const char *path)
{
  return path != NULL && !g_file_test (path, G_FILE_TEST_EXISTS);
}

/* NULL if all is well. */
static const char *
get_warning (const MmSide *side)
{
  if (is_gone (side->picture) || is_gone (side->sound))
    return _ ("Its file has gone");

  return mm_side_lacks_name (side) ? _ ("Needs a name") : NULL;
}

gboolean
mm_pair_lacks_name (const MmDeck *deck, guint pair)
{
  return mm_side_lacks_name (mm_deck_get_side (deck, pair, 0)) ||
         mm_side_lacks_name (mm_deck_get_side (deck, pair, 1));
}

static char *
describe_side (const MmSide *side)
{
  if (side->picture != NULL && !mm_side_lacks_name (side))
    /* Translators: %s is the name of a picture, such as "dog". */
    return g_strdup_printf (_ ("%s (picture)"), side->name);
  if (mm_side_is_sound (side) && !mm_side_lacks_name (side))
    /* Translators: %s is the name of a sound, such as "bell". */
    return g_strdup_printf (_ ("%s (sound)"), side->name);

  return g_strdup (side->name);
}

char *
mm_pair_describe (const MmDeck *deck, guint pair)
{
  g_autofree char *first = describe_side (mm_deck_get_side (deck, pair, 0));
  g_autofree char *second = describe_side (mm_deck_get_side (deck, pair, 1));

  if (mm_side_equal (mm_deck_get_side (deck, pair, 0), mm_deck_get_side (deck, pair, 1)))
    return g_steal_pointer (&first);

  /* Translators: the two sides of a pair, as in "dog and Hund". */
  return g_strdup_printf (_ ("%s and %s"), first, second);
}

GtkWidget *
mm_pair_row_new (const MmDeck *deck, guint pair, GCallback callback, gpointer data)
{
  GtkWidget *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 10, NULL);
  gboolean alike =
      mm_side_equal (mm_deck_get_side (deck, pair, 0), mm_deck_get_side (deck, pair, 1));
  g_autofree char *description = mm_pair_describe (deck, pair);
  g_autoptr (GString) name = g_string_new (description);
  const char *spoken_warning = NULL;

  for (guint i = 0; i < (alike ? 1 : 2); i++)
    {
      const MmSide *side = mm_deck_get_side (deck, pair, i);
      const char *warning = get_warning (side);
      GtkWidget *cell = cell_new (side->text == NULL ? side : NULL, MM_LETTERING_WORDS,
                                  side->text != NULL ? side->text : side->name, warning);

      if (warning != NULL)
        {
          gtk_widget_add_css_class (cell, "wanting");
          spoken_warning = warning;
        }
      gtk_box_append (GTK_BOX (cells), cell);
    }
  mm_add_sentence (name, g_strdup (spoken_warning));

  return row_new (cells, name->str, callback, data);
}
