/* SPDX-License-Identifier: MIT */

#include "formats/mm-groups.h"

#include "formats/mm-guess-columns.h"

static GStrv
get_names (const MmTable *table, const MmTableRow *row, guint column)
{
  const char *text = mm_table_row_get_cell (row, column)->text;

  if (text != NULL && table->roles[column] == MM_COLUMN_TAGS)
    return g_strsplit (text, " ", -1);

  return g_strdupv ((char *[]){ (char *) (text != NULL ? text : ""), NULL });
}

void
mm_groups_list (const MmTable *table, guint start, guint column, GArray *groups)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = start;
       column != MM_NO_COLUMN && i < table->rows->len && groups->len <= MM_MAX_GROUPS; i++)
    {
      const MmTableRow *row = mm_table_get_row (table, i);
      g_auto (GStrv) names = row->n_filled > 1 ? get_names (table, row, column) : NULL;

      for (guint k = 0; names != NULL && names[k] != NULL; k++)
        {
          guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, names[k]));

          if (position == 0)
            {
              MmGroup group = { g_strdup (names[k]) };

              position = g_array_append_val (groups, group)->len;
              g_hash_table_insert (positions, group.name, GUINT_TO_POINTER (position));
            }
          g_array_index (groups, MmGroup, position - 1).n_rows++;
        }
    }

  if (groups->len < 2 || groups->len > MM_MAX_GROUPS)
    g_array_set_size (groups, 0);
}

gboolean
mm_groups_take (const MmTable *table, const MmTableRow *row, guint column, GHashTable *left_out)
{
  g_auto (GStrv) names = NULL;

  if (column == MM_NO_COLUMN || g_hash_table_size (left_out) == 0)
    return TRUE;

  names = get_names (table, row, column);
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_hash_table_contains (left_out, names[i]))
      return TRUE;

  return FALSE;
}
