/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A key press as the table of keys writes it, whatever the keyboard's layout. */
typedef struct
{
  char name[64];
  gunichar character; /* for a typed place; or 0 */
  gboolean foreign;   /* the layout has no Latin letters, so the key was known by its position */
} MmKeyEvent;

MmKeyEvent mm_key_event_read (guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
