/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Sets ERROR to say that input cannot be used, and returns FALSE. */
gboolean mm_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

gboolean mm_files_check_size (gint64 size, gint64 limit, GError **error);

/* The whole of a regular file of at most LIMIT bytes. Errors do not repeat the path. */
GBytes *mm_files_read (const char *path, gint64 limit, GError **error);

/* Writes all of the file or none of it, and makes its folder if need be. */
gboolean mm_files_write (const char *path, GBytes *bytes, GError **error);

/* For the files that the game changes again and again. Each changes one wholly or not at all, and
 * waits for the disk. mm_files_clear_up() removes what a killed program left half written. */
gboolean mm_files_write_durably (const char *path, const char *text, GError **error);
gboolean mm_files_append_line (const char *path, const char *line, GError **error);
gboolean mm_files_delete (const char *path, GError **error);
void mm_files_clear_up (const char *folder);

/* Empty if there is no such file; NULL if there is one that cannot be read. */
GString *mm_files_read_or_empty (const char *path, GError **error);

/* A free name for a file that cannot be used, and must not be overwritten. */
char *mm_files_name_aside (const char *path);

/* Waits until a file, or a folder's list of names, would outlast a power cut. */
gboolean mm_files_sync (const char *path, GError **error);

/* Renames a file or a folder for good, and makes the folder that TO is in if need be. */
gboolean mm_files_move (const char *from, const char *to, GError **error);

/* Removes a file, or a folder with what is in it. Links are not followed. */
void mm_files_remove (const char *path);

/* The names in a folder, in the order that a file manager shows them. */
GStrv mm_files_list (const char *folder, GError **error);

/* A name for saving something of this TITLE, which any system takes. */
char *mm_files_name_for (const char *title, const char *extension);

/* In lower case and without the dot; empty if there is none. */
char *mm_files_get_extension (const char *path);

/* Each sets ERROR to a plain sentence that names no file, and returns FALSE. The first goes by
 * errno, and the second by an error of GLib's file functions or of GIO. */
gboolean mm_files_fail (GError **error);
gboolean mm_files_explain (const GError *cause, GError **error);

G_END_DECLS
