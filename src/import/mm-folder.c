/* SPDX-License-Identifier: MIT */

#include "import/mm-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mm-files.h"
#include "deck/mm-limits.h"
#include "deck/mm-names.h"
#include "import/mm-media.h"

/* A pair takes two pictures and two sounds at most. */
#define MAX_FILES (4 * MM_MAX_DECK_PAIRS)

/* A name such as "back", "bg-card" or "blueCardBack2". "cover" is a back only beside "card". */
#define CARD "cards?|tiles?|karten?|cartes?|cartas?|kaart"
#define FILLERS                                                                                    \
  "(?:(?:" CARD "|memory|game|deck|default|image|img|of|the|blue|red|green|black|\\d)[ .-]?)*+"
#define BACK                                                                                       \
  "back ?(?:side|face|ground|cover)|back|bg|rückseite|rueckseite|verso|reverso|achterkant"
#define BACK_OF_CARD "cover|closed|hidden|reverse|front|dos|retro|fondo|dorso|trasera"
#define CARD_BACK                                                                                  \
  "^" FILLERS "(?:" BACK ")[ .-]?" FILLERS "$|^(?=.*(?:" CARD "))" FILLERS "(?:" BACK_OF_CARD      \
  ")[ .-]?" FILLERS "$|^blank$"

typedef struct
{
  char *path;
  char *name;
  char *stem; /* what the files of a pair share */
  MmMediaKind kind;
} File;

/* Of each kind, up to two. */
typedef struct
{
  const File *files[MM_MEDIA_SOUND + 1][2];
} Pair;

static void
file_clear (gpointer data)
{
  File *file = data;

  g_free (file->path);
  g_free (file->name);
  g_free (file->stem);
}

static GArray *
files_new (void)
{
  GArray *files = g_array_new (FALSE, FALSE, sizeof (File));

  g_array_set_clear_func (files, file_clear);

  return files;
}

/* A folder is added to FOLDERS, unless that is NULL. */
static void
add_path (GArray *files, const char *path, GPtrArray *folders, MmNotes *notes)
{
  g_autofree char *base = g_path_get_basename (path);
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  File file = { .kind = mm_media_guess_kind (path) };

  if (*base == '.')
    mm_notes_pass_over_file (notes, path, _ ("Hidden files are not read."));
  else if (is_folder && folders != NULL)
    g_ptr_array_add (folders, g_strdup (path));
  else if (is_folder)
    mm_notes_pass_over_file (notes, path, _ ("Folders so deep within the folder are not read."));
  else if (file.kind == MM_MEDIA_NONE)
    mm_notes_pass_over_file (notes, path,
                             _ ("Among several files, only pictures and sounds are read."));
  else
    {
      file.path = g_strdup (path);
      file.name = g_strdelimit (mm_name_from_path (path), "\t\r\n", ' ');
      file.stem = mm_text_fold (file.name);
      g_array_append_val (files, file);
    }
}

static gboolean
add_folder (GArray *files, const char *folder, GPtrArray *folders, MmNotes *notes, GError **error)
{
  g_auto (GStrv) names = mm_files_list (folder, error);

  for (guint i = 0; names != NULL && names[i] != NULL && files->len <= MAX_FILES; i++)
    {
      g_autofree char *child = g_build_filename (folder, names[i], NULL);

      add_path (files, child, folders, notes);
    }

  return names != NULL;
}

/* The length of NAME without an ending such as "1", " 2" or "-b", which gives the SIDE. Else 0. */
static gsize
find_side (const char *name, guint *side)
{
  gsize length = strlen (name) - 1;
  char last = g_ascii_tolower (name[length]);

  if (length == 0 || strchr ("12ab", last) == NULL ||
      (g_ascii_isdigit (last) ? g_ascii_isdigit (name[length - 1])
                              : strchr (" -0123456789", name[length - 1]) == NULL))
    return 0;

  *side = last == '2' || last == 'b';
  while (length > 0 && strchr (" -", name[length - 1]) != NULL)
    length--;

  return length;
}

static void
add_stem (GHashTable *stems, char *stem, MmMediaKind kind)
{
  g_hash_table_insert (
      stems, stem,
      GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (stems, stem)) | 1U << kind));
}

/* From each stem to the kinds of its files, as bits. "hen1" is listed as "hen" too. */
static GHashTable *
list_stems (const GArray *files)
{
  GHashTable *stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    {
      const File *file = &g_array_index (files, File, i);
      guint side;

      add_stem (stems, g_strdup (file->stem), file->kind);
      add_stem (stems, g_strndup (file->stem, find_side (file->stem, &side)), file->kind);
    }

  return stems;
}

/* Beside loose files, a folder counts only if it holds their sounds, or their pictures. */
static void
add_inner_folders (GArray *files, const GPtrArray *folders, MmNotes *notes)
{
  g_autoptr (GHashTable) stems = list_stems (files);

  for (guint i = 0; i < folders->len && files->len <= MAX_FILES; i++)
    {
      g_autoptr (MmNotes) its_notes = mm_notes_new ();
      g_autoptr (GError) cause = NULL;
      guint start = files->len;
      gboolean taken = add_folder (files, folders->pdata[i], NULL, its_notes, &cause) &&
                       g_hash_table_size (stems) == 0;

      for (guint k = start; k < files->len && !taken; k++)
        taken =
            (GPOINTER_TO_UINT (g_hash_table_lookup (stems, g_array_index (files, File, k).stem)) &
             ~(1U << g_array_index (files, File, k).kind)) != 0;

      if (taken)
        mm_notes_append (notes, its_notes);
      else
        {
          g_array_set_size (files, start);
          mm_notes_pass_over_file (notes, folders->pdata[i],
                                   cause != NULL ? cause->message
                                                 : _ ("A folder within the folder is read only if "
                                                      "it holds other sides of the same pairs."));
        }
    }
}

static void
drop_card_backs (GArray *files, MmNotes *notes)
{
  g_autoptr (GRegex) back = g_regex_new (CARD_BACK, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GHashTable) stems = list_stems (files);

  for (guint i = files->len; i-- > 0;)
    {
      const File *file = &g_array_index (files, File, i);

      /* If it has a sound, "back" is a word to learn. */
      if (GPOINTER_TO_UINT (g_hash_table_lookup (stems, file->stem)) == 1U << MM_MEDIA_PICTURE &&
          g_regex_match (back, file->name, 0, NULL))
        {
          mm_notes_pass_over_file (notes, file->path,
                                   _ ("The name says that this is the back of the cards."));
          g_array_remove_index (files, i);
        }
    }
}

/* The set of stems such as "hen", if the files of those KINDS all go in twos such as "hen1" and
 * "hen2". Else NULL: "photo1" to "photo3" are three pairs. */
static GHashTable *
find_twos (const GArray *files, guint kinds)
{
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_whole = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const File *file = &g_array_index (files, File, i);
      guint side;
      gsize length = find_side (file->stem, &side);
      char *base;
      guint seen;

      if ((kinds & 1U << file->kind) == 0)
        continue;
      if (length == 0)
        return NULL;

      base = g_strndup (file->stem, length);
      seen = GPOINTER_TO_UINT (g_hash_table_lookup (sides, base));
      g_hash_table_insert (sides, base, GUINT_TO_POINTER (seen | 1U << side));
      n_whole += seen == 1U << (1 - side);
    }

  return n_whole >= 2 && n_whole == g_hash_table_size (sides) ? g_steal_pointer (&sides) : NULL;
}

/* Gives the files that go in twos one stem. A sound such as "hen.wav" then joins its two pictures.
 */
static void
join_numbered (GArray *files)
{
  g_autoptr (GHashTable) twos = find_twos (files, 1U << MM_MEDIA_PICTURE | 1U << MM_MEDIA_SOUND);
  guint side;

  if (twos == NULL)
    twos = find_twos (files, 1U << MM_MEDIA_PICTURE);
  for (guint i = 0; twos != NULL && i < files->len; i++)
    {
      File *file = &g_array_index (files, File, i);
      g_autofree char *base = g_strndup (file->stem, find_side (file->stem, &side));
      gsize length = find_side (file->name, &side);

      if (!g_hash_table_contains (twos, base))
        continue;

      file->stem[strlen (base)] = '\0';
      if (length > 0)
        file->name[length] = '\0';
    }
}

/* Pictures shrink as they are copied, so only the sounds can add up to too much. */
static gboolean
check_sounds (const GArray *files, GError **error)
{
  gint64 size = 0;

  for (guint i = 0; i < files->len; i++)
    {
      const File *file = &g_array_index (files, File, i);
      GStatBuf info;

      if (file->kind == MM_MEDIA_SOUND && g_stat (file->path, &info) == 0 &&
          info.st_size <= MM_MAX_MEDIA_BYTES)
        size += info.st_size;
    }

  return mm_limits_check_unpacked (size, error);
}

GArray *
mm_folder_scan (const char *const *paths, MmNotes *notes, GError **error)
{
  g_autoptr (GArray) files = files_new ();
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!g_file_test (paths[i], G_FILE_TEST_IS_DIR))
      add_path (files, paths[i], NULL, notes);
    else if (!add_folder (files, paths[i], folders, notes, error))
      return NULL;

  add_inner_folders (files, folders, notes);
  if (!mm_limits_check_pairs (files->len > MAX_FILES ? files->len : 0, error) ||
      !check_sounds (files, error))
    return NULL;

  drop_card_backs (files, notes);
  join_numbered (files);

  return g_steal_pointer (&files);
}

static GArray *
gather_pairs (const GArray *files, MmNotes *notes)
{
  g_autoptr (GHashTable) positions = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *pairs = g_array_new (FALSE, TRUE, sizeof (Pair));

  for (guint i = 0; i < files->len; i++)
    {
      const File *file = &g_array_index (files, File, i);
      guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, file->stem));
      const File **slots;

      if (position == 0)
        {
          position = g_array_set_size (pairs, pairs->len + 1)->len;
          g_hash_table_insert (positions, file->stem, GUINT_TO_POINTER (position));
        }

      slots = g_array_index (pairs, Pair, position - 1).files[file->kind];
      if (slots[1] == NULL)
        slots[slots[0] != NULL] = file;
      else
        mm_notes_pass_over_file (notes, file->path,
                                 _ ("The pair of that name already has its two sides."));
    }

  return pairs;
}

static char *
get_path (const Pair *pair, MmMediaKind kind, guint side)
{
  const File *const *slots = pair->files[kind];

  return slots[0] == NULL ? NULL : slots[side == 1 && slots[1] != NULL]->path;
}

void
mm_folder_plan (GArray *files, const char *title, const MmImportOptions *options, MmPlan *plan)
{
  g_autoptr (GArray) pairs = gather_pairs (files, plan->notes);
  gboolean apart = g_strcmp0 (options->values[MM_IMPORT_SOUNDS], "apart") == 0;
  gboolean any_mixed = FALSE;
  guint n_doubles = 0;

  if (!mm_limits_check_pairs (pairs->len, &plan->error))
    return;

  plan->deck = mm_deck_new ("", title, MM_LETTERING_WORDS);
  for (guint i = 0; i < pairs->len; i++)
    {
      const Pair *pair = &g_array_index (pairs, Pair, i);
      const File *picture = pair->files[MM_MEDIA_PICTURE][0];
      const File *sound = pair->files[MM_MEDIA_SOUND][0];
      gboolean doubled = pair->files[MM_MEDIA_PICTURE][1] != NULL ||
                         (picture == NULL && pair->files[MM_MEDIA_SOUND][1] != NULL);
      gboolean mixed = picture != NULL && sound != NULL && !doubled;
      MmSide sides[2];

      for (guint side = 0; side < 2; side++)
        sides[side] = (MmSide){ .name = (picture != NULL ? picture : sound)->name,
                                .picture = get_path (pair, MM_MEDIA_PICTURE, side),
                                .sound = get_path (pair, MM_MEDIA_SOUND, side) };
      if (mixed && apart)
        sides[0].sound = sides[1].picture = NULL;

      mm_deck_add_pair (plan->deck, &sides[0], &sides[1]);
      any_mixed |= mixed;
      n_doubles += doubled;
    }

  if (n_doubles > 0)
    mm_notes_add (plan->notes,
                  ngettext ("%u pair is made of two files of one name.",
                            "%u pairs are each made of two files of one name.", n_doubles),
                  n_doubles);
  if (!any_mixed)
    return;

  mm_plan_set_guess (plan, MM_IMPORT_SOUNDS, _ ("A Picture and Its Sound"),
                     apart ? "apart" : "together", TRUE);
  mm_plan_add_alternative (plan, MM_IMPORT_SOUNDS, "together", _ ("One card"),
                           _ ("The picture plays its sound"));
  mm_plan_add_alternative (plan, MM_IMPORT_SOUNDS, "apart", _ ("Two sides"),
                           _ ("Match the picture with its sound"));
}
