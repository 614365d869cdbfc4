/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-rows.h"

#include <glib/gi18n.h>

#include "speech/mm-control-words.h"
#include "ui/board/mm-art.h"
#include "ui/pages/mm-days.h"
#include "ui/widgets/mm-control.h"

enum
{
  DAILY,
  PLAYERS,
  DECKS,
  HELP, /* Progress takes its place once a game has been won */
  SIDES_APART,
  N_TILES,
};

static GtkWidget *
get_picture (MmTile *tile)
{
  return gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (mm_tile_get_button (tile))));
}

static GtkWidget *
icon_new (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "icon-name", name, "valign", GTK_ALIGN_CENTER, NULL);
}

/* Each seat's shape, and last a figure for someone who plays alone. */
static GtkWidget *
marks_new (void)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_BOX, "spacing", 3, "halign", GTK_ALIGN_CENTER, NULL);

  for (guint seat = 0; seat < MM_MAX_PLAYERS; seat++)
    {
      GtkWidget *mark = mm_art_new (18, 18);

      mm_art_show_mark (MM_ART (mark), seat);
      gtk_box_append (GTK_BOX (strip), mark);
    }
  gtk_box_append (GTK_BOX (strip), icon_new ("avatar-default-symbolic"));

  return strip;
}

static MmTile *
make_tile (guint position, gpointer session)
{
  static const char *const icons[N_TILES] = {
    [DECKS] = "document-edit-symbolic", [SIDES_APART] = "view-dual-symbolic"
  };
  static const char *const actions[N_TILES] = { [PLAYERS] = "win.players", [DECKS] = "win.decks" };
  GtkWidget *picture = position == DAILY     ? mm_days_new ()
                       : position == PLAYERS ? marks_new ()
                                             : icon_new (icons[position]);
  MmTile *tile = mm_tile_new (
      position == SIDES_APART ? GTK_ACCESSIBLE_ROLE_CHECKBOX : GTK_ACCESSIBLE_ROLE_BUTTON, picture);

  if (position == DAILY || position == SIDES_APART)
    mm_control_bind (mm_tile_get_button (tile), session,
                     (MmCommand){ position == DAILY ? MM_VERB_DAILY : MM_VERB_SIDES_APART });
  gtk_actionable_set_action_name (GTK_ACTIONABLE (mm_tile_get_button (tile)), actions[position]);

  return tile;
}

MmTileRow *
mm_extras_row_new (MmSession *session)
{
  MmTileRow *row = mm_tile_row_new (_ ("More"), N_TILES, N_TILES, make_tile, session);

  gtk_widget_add_css_class (GTK_WIDGET (row), "mm-extras");

  return row;
}

static void
show_players (MmTile *tile, const MmSetup *setup)
{
  const MmOption *who = setup->computer != MM_LEVEL_NONE ? &mm_levels[setup->computer]
                                                         : &mm_parties[setup->n_players - 1];
  /* Translators: %s is "One Player", "Perfect Computer" or the like. */
  g_autofree char *spoken = g_strdup_printf (_ ("Players: %s"), _ (who->title));
  GtkWidget *mark = gtk_widget_get_first_child (get_picture (tile));

  mm_tile_set_text (tile, _ (who->title), spoken);
  for (guint i = 0; mark != NULL; i++, mark = gtk_widget_get_next_sibling (mark))
    gtk_widget_set_visible (mark,
                            setup->n_players == 1 ? i == MM_MAX_PLAYERS : i < setup->n_players);
}

static void
show_help (MmTile *tile, gboolean has_won)
{
  const char *title = has_won ? _ ("Progress") : _ ("How to Play");

  mm_tile_set_text (tile, title, title);
  gtk_image_set_from_icon_name (GTK_IMAGE (get_picture (tile)),
                                has_won ? "starred-symbolic" : "dialog-information-symbolic");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (mm_tile_get_button (tile)),
                                  has_won ? "win.progress" : "win.how-to-play");
}

void
mm_extras_row_apply (MmTileRow *row, const MmUpdate *update)
{
  gboolean with_sides = update->start->offers_sides_apart;
  g_autofree char *daily = mm_describe_control (update, (MmCommand){ MM_VERB_DAILY });
  g_autofree char *sides = mm_describe_control (update, (MmCommand){ MM_VERB_SIDES_APART });

  if (mm_tile_row_get_tile (row, 0) == NULL ||
      with_sides != (mm_tile_row_get_tile (row, SIDES_APART) != NULL))
    mm_tile_row_fill (row, with_sides ? N_TILES : SIDES_APART, 0);

  mm_tile_set_text (mm_tile_row_get_tile (row, DAILY), _ ("Today’s Deal"), daily);
  mm_days_show (get_picture (mm_tile_row_get_tile (row, DAILY)), &update->start->days);
  show_players (mm_tile_row_get_tile (row, PLAYERS), &update->preferences->setup);
  mm_tile_set_text (mm_tile_row_get_tile (row, DECKS), _ ("Your Own Cards"), _ ("Your Own Cards"));
  show_help (mm_tile_row_get_tile (row, HELP), update->start->has_won);

  if (with_sides)
    {
      mm_tile_set_text (mm_tile_row_get_tile (row, SIDES_APART), sides, sides);
      mm_tile_set_chosen (mm_tile_row_get_tile (row, SIDES_APART),
                          update->preferences->setup.sides_apart);
    }
}
