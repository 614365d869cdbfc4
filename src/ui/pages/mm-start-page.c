/* SPDX-License-Identifier: MIT */

#include "ui/pages/mm-start-page.h"

#include <glib/gi18n.h>

#include "speech/mm-control-words.h"
#include "ui/a11y/mm-spoken-name.h"
#include "ui/pages/mm-page.h"
#include "ui/pages/mm-start-rows.h"
#include "ui/widgets/mm-control.h"
#include "ui/widgets/mm-label.h"
#include "ui/widgets/mm-widget-utils.h"

#define FACES_IN_A_LINE 6

struct _MmStartPage
{
  AdwBin parent_instance;

  GtkBox *everyone;
  GtkBox *choices;
  GtkWidget *who;
  GtkLabel *face;
  GtkLabel *name;
  GtkWidget *resume;
  GtkWidget *resume_icon;
  GtkLabel *saved_game;
  GtkWidget *play;
  GtkWidget *play_icon;
  GtkLabel *play_title;

  MmSession *session;
  MmTileRow *covers;
  MmTileRow *sizes;
  MmTileRow *extras;
  MmTileRow *faces;    /* NULL until it is asked who is playing */
  GPtrArray *profiles; /* those that the faces show */
};

G_DEFINE_FINAL_TYPE (MmStartPage, mm_start_page, ADW_TYPE_BIN)

static void
mm_start_page_finalize (GObject *object)
{
  g_clear_pointer (&MM_START_PAGE (object)->profiles, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_start_page_parent_class)->finalize (object);
}

static void
mm_start_page_class_init (MmStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_start_page_finalize;

  g_type_ensure (MM_TYPE_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/memory-match/pages/mm-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, everyone);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, choices);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, who);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, face);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, name);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, resume);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, resume_icon);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, saved_game);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, play);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, play_icon);
  gtk_widget_class_bind_template_child (widget_class, MmStartPage, play_title);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_start_page_init (MmStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The arrows have chosen already, so Enter can start from any tile. */
static MmTileRow *
add_choice (MmStartPage *self, MmTileRow *row)
{
  mm_tile_row_set_enter_action (row, "win.new-game");
  gtk_box_insert_child_after (self->choices, GTK_WIDGET (row), self->who);

  return row;
}

GtkWidget *
mm_start_page_new (MmSession *session, MmProfiles *profiles)
{
  MmStartPage *self = g_object_new (MM_TYPE_START_PAGE, NULL);

  self->session = session;
  self->sizes = add_choice (self, mm_size_row_new (session));
  self->covers = add_choice (self, mm_cover_row_new (session));
  self->extras = mm_extras_row_new (session);
  gtk_box_append (self->choices, GTK_WIDGET (self->extras));

  mm_control_bind (self->who, session, (MmCommand){ MM_VERB_ASK_WHO });
  mm_control_bind (self->resume, session, (MmCommand){ MM_VERB_CONTINUE });
  mm_control_bind (self->play, session, (MmCommand){ MM_VERB_NEW_GAME });

  return GTK_WIDGET (self);
}

static void
name_control (GtkWidget *button, const MmUpdate *update)
{
  g_autofree char *name = mm_describe_control (update, mm_control_get_command (button));

  mm_set_spoken_name (button, name);
}

static void
show_buttons (MmStartPage *self, const MmUpdate *update)
{
  const MmStart *start = update->start;
  const MmProfile *profile = start->profiles->pdata[start->current_profile];
  g_autofree char *saved = start->saved != NULL ? mm_describe_saved_game (start->saved) : NULL;

  gtk_widget_set_visible (self->who, start->profiles->len > 1);
  gtk_label_set_text (self->face, profile->face);
  gtk_label_set_text (self->name, profile->name);
  name_control (self->who, update);

  gtk_widget_set_visible (self->resume, saved != NULL);
  gtk_widget_set_visible (self->resume_icon, start->prefers_continuing);
  gtk_label_set_text (self->saved_game, saved);
  mm_set_css_class (self->resume, "suggested-action", start->prefers_continuing);
  if (saved != NULL)
    name_control (self->resume, update);

  gtk_widget_set_visible (self->play_icon, !start->prefers_continuing);
  gtk_label_set_text (self->play_title, saved != NULL ? _ ("New Game") : _ ("Play"));
  mm_set_css_class (self->play, "suggested-action", !start->prefers_continuing);
  name_control (self->play, update);
}

static MmTile *
make_face (guint position, gpointer data)
{
  MmStartPage *self = data;
  const MmProfile *profile = self->profiles->pdata[position];
  MmTile *tile = mm_tile_new (GTK_ACCESSIBLE_ROLE_RADIO, mm_avatar_new (profile->face));

  mm_tile_set_text (tile, profile->name, profile->name);
  mm_control_bind (mm_tile_get_button (tile), self->session,
                   (MmCommand){ MM_VERB_CHANGE_PLAYER, profile->id });

  return tile;
}

static void
show_faces (MmStartPage *self, const MmStart *start)
{
  GtkWidget *old = GTK_WIDGET (self->faces);

  g_clear_pointer (&self->profiles, g_ptr_array_unref);
  self->profiles = g_ptr_array_ref (start->profiles);
  self->faces = mm_tile_row_new (_ ("Who Is Playing?"), FACES_IN_A_LINE, start->profiles->len,
                                 make_face, self);
  mm_tile_row_prefer_squares (self->faces);
  mm_tile_row_fill (self->faces, start->profiles->len, start->current_profile);
  gtk_widget_add_css_class (GTK_WIDGET (self->faces), "mm-profiles");
  gtk_box_append (self->everyone, GTK_WIDGET (self->faces));

  if (old != NULL && gtk_widget_get_focus_child (old) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->faces));
  if (old != NULL)
    gtk_box_remove (self->everyone, old);
}

void
mm_start_page_apply (GtkWidget *page, const MmUpdate *update)
{
  MmStartPage *self = MM_START_PAGE (page);
  gboolean asks_who = update->screen == MM_SCREEN_WHO;

  if (!(update->changes & (MM_CHANGE_START | MM_CHANGE_SCREEN)))
    return;

  /* The covers' fonts must not hold up the window's first frame. */
  mm_set_css_class (page, "mm-opening", !update->start->complete);
  mm_cover_row_apply (self->covers, update);
  mm_size_row_apply (self->sizes, update);
  mm_extras_row_apply (self->extras, update);
  show_buttons (self, update);

  if (asks_who && self->profiles != update->start->profiles)
    show_faces (self, update->start);
  gtk_widget_set_visible (GTK_WIDGET (self->everyone), asks_who);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), !asks_who);
}
