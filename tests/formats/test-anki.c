/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include <sqlite3.h>

#include "base/mm-files.h"
#include "formats/mm-zip.h"
#include "parts.h"

static int
compare_cb (void *data, int a_length, const void *a, int b_length, const void *b)
{
  return a_length - b_length;
}

static const char notes[] =
    "CREATE TABLE notes (id integer primary key, mid, tags, flds);"
    "CREATE TABLE cards (id integer primary key, nid, did, odid);"
    "INSERT INTO notes VALUES (1, 10, ' farm ', '<b>hen</b>[sound:hen.wav]' || char (31) || "
    "'Huhn'),"
    " (2, 10, '', '<img src=\"a%20goat.png\">' || char (31) || 'Ziege[sound:gone.mp3]'),"
    " (3, 11, '', '{{c1::Owls}} hunt at {{c2::night::when}}.' || char (31) || 'Extra'),"
    " (4, 12, '', '7' || char (31) || '山' || char (31) || 'やま' || char (31) || 'mountain'),"
    " (5, 12, '', '8' || char (31) || '川' || char (31) || 'かわ' || char (31) || 'river');"
    "INSERT INTO cards VALUES (1, 1, 20, 0), (2, 1, 20, 0), (3, 2, 99, 20), (4, 3, 21, 0);";

static const char old_schema[] =
    "CREATE TABLE col (models, decks);"
    "INSERT INTO col VALUES ('{\"10\": {\"name\": \"Basic\", \"flds\": [{\"name\": \"Front\"}, "
    "{\"name\": \"Back\"}]},"
    "\"12\": {\"name\": \"Kanji\", \"flds\": [{\"name\": \"Index\"}, {\"name\": \"Word\"}, "
    "{\"name\": \"Reading\"}, {\"name\": \"Meaning\"}]}}',"
    "'{\"20\": {\"name\": \"Animals::Farm\"}, \"21\": {\"name\": \"Wild\"}}');";

static const char new_schema[] =
    "PRAGMA journal_mode = WAL;"
    "CREATE TABLE fields (ntid, ord, name text COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT "
    "ROWID;"
    "CREATE TABLE notetypes (id integer primary key, name text COLLATE unicase UNIQUE);"
    "CREATE TABLE decks (id integer primary key, name text COLLATE unicase UNIQUE);"
    "INSERT INTO fields VALUES (10, 0, 'Front'), (10, 1, 'Back'), (11, 0, 'Text'), (11, 1, 'Back "
    "Extra'),"
    " (12, 0, 'Index'), (12, 1, 'Word'), (12, 2, 'Reading'), (12, 3, 'Meaning');"
    "INSERT INTO notetypes VALUES (10, 'Basic'), (11, 'Clozes'), (12, 'Kanji 2');"
    "INSERT INTO decks VALUES (20, 'Animals' || char (31) || 'Farm'), (21, 'Wild');";

static void
add_part (GString *parts, const char *name, const char *suffix, const char *path)
{
  g_autoptr (GBytes) bytes = mm_files_read (path, G_MAXINT, NULL);

  g_string_append_printf (parts, "%s@@ %s%s\n", parts->len > 0 ? "\n" : "", name, suffix);
  g_string_append_len (parts, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* With MM_SEED_FOLDER set, also leaves the package there as a seed for fuzzing. */
static void
write_apkg (gboolean current, const char *schema, const char *rows)
{
  const char *suffix = current ? ".zst" : "";
  g_autoptr (GString) parts = g_string_new (NULL);
  sqlite3 *db;

  mm_files_remove ("db");
  g_assert_cmpint (sqlite3_open ("db", &db), ==, SQLITE_OK);
  sqlite3_create_collation (db, "unicase", SQLITE_UTF8, NULL, compare_cb);
  sqlite3_exec (db, "PRAGMA page_size = 512; PRAGMA synchronous = OFF", NULL, NULL, NULL);
  g_assert_cmpint (sqlite3_exec (db, schema, NULL, NULL, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, rows, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);

  write_text ("stub", "Please update Anki.");
  write_text ("media", current ? "\n\x0b\n\x07hen.wav\x10\x30\n\x10\n\x0a"
                                 "a goat.png\x1a\x02.."
                               : "{\"0\": \"hen.wav\", \"1\": \"a goat.png\"}");
  write_sound ("hen.wav", 1);
  write_picture ("goat.png", 0xff0000ff);

  add_part (parts, "collection.anki2", "", current ? "stub" : "db");
  if (current)
    add_part (parts, "collection.anki21b", suffix, "db");
  add_part (parts, "media", suffix, "media");
  add_part (parts, "0", suffix, "hen.wav");
  add_part (parts, "1", suffix, "goat.png");
  write_parts ("deck.apkg", parts->str, parts->len);

  if (g_getenv ("MM_SEED_FOLDER") != NULL)
    {
      g_autofree char *seed =
          g_strdup_printf ("%s/apkg-%zu", g_getenv ("MM_SEED_FOLDER"), parts->len);

      write_data (seed, parts->str, parts->len);
    }
}

static void
test_apkg (void)
{
  for (guint current = 0; current < 2; current++)
    {
      g_auto (Outcome) outcome = { 0 };
      g_autoptr (MmImport) import = NULL;
      const GArray *groups;

      write_apkg (current, current ? new_schema : old_schema, notes);
      outcome = import_path ("deck.apkg");
      import = open_import ("deck.apkg");
      groups = mm_import_get_plan (import)->groups;

      g_assert_cmpstr (outcome.pairs, ==,
                       "hen=Huhn|Ziege=Ziege|… hunt at night.=Owls|Owls hunt at [when].=night");
      g_assert_true (
          g_file_test (mm_deck_get_side (outcome.deck, 0, 0)->sound, G_FILE_TEST_EXISTS));
      g_assert_true (
          g_file_test (mm_deck_get_side (outcome.deck, 1, 0)->picture, G_FILE_TEST_EXISTS));
      assert_holds (outcome.notes, "“gone.mp3” is passed over. The deck was exported without");
      assert_with_option ("deck.apkg", MM_IMPORT_WORKSHEET, current ? "Kanji 2" : "Kanji",
                          "山=mountain|川=river");

      g_assert_cmpuint (groups->len, ==, 2);
      g_assert_cmpstr (g_array_index (groups, MmGroup, 0).name, ==, "Animals::Farm");
      mm_import_set_group_taken (import, "Wild", FALSE);
      assert_planned (import, "hen=Huhn|Ziege=Ziege");
    }
}

/* ROWS are notes as (type, 'field|field'). */
static void
write_notes (const char *schema, const char *rows)
{
  g_autofree char *sql =
      g_strdup_printf ("CREATE TABLE cards (nid, did, odid); CREATE TABLE notes (id integer "
                       "primary key, mid, flds, tags); INSERT INTO notes (mid, flds) VALUES %s; "
                       "UPDATE notes SET flds = replace (flds, '|', char (31))",
                       rows);

  write_apkg (TRUE, schema, sql);
}

static void
test_cloze_keeps_its_media (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_notes (
      new_schema,
      "(11, 'A goat is {{c1::<img src=\"a goat.png\">}}.|'), (11, '<img src=\"a goat.png\">It "
      "{{c1::bleats}}.|[sound:hen.wav]'), (11, 'A {{c1::hen}} clucks.[sound:hen.wav]|')");
  outcome = import_path ("deck.apkg");
  g_assert_cmpstr (outcome.pairs, ==, "A goat is ….=A goat is ….|It ….=bleats|A … clucks.=hen");
  g_assert_nonnull (mm_deck_get_side (outcome.deck, 0, 1)->picture);
  g_assert_nonnull (mm_deck_get_side (outcome.deck, 1, 0)->picture);
  g_assert_nonnull (mm_deck_get_side (outcome.deck, 1, 1)->sound);
  g_assert_nonnull (mm_deck_get_side (outcome.deck, 2, 0)->sound);
  assert_holds (outcome.notes, "the card shows the picture");
}

static void
test_markup_is_never_on_a_card (void)
{
  static const char *const cases[][2] = {
    { "{{c1::a}} {{c2::b::x}} {{c1,100::c}}\t", "… b …=a, c|a [x] c=b|a b …=c" },
    { "{{c1::big {{c2::red::colour}} bus::what}}!\t", "[what]!=big red bus|big [colour] bus!=red" },
    { "x<sup>{{c1::2}}</sup>\t", "x^(…)=2" },
    { "{{c1::私[わたし]}}は 学生[がくせい]です\t", "…は学生です=私" },
    { "手紙\t手紙[てがみ]", "手紙=てがみ" },
    { "中[zhōng] 国[guo2]\tto eat 食[た]べる", "中国=to eat 食べる" },
    { "猫[noun]\tHund[e] [hʊnt]", "猫[noun]=Hund[e] [hʊnt]" },
    { "Hund[anki:tts lang=de_DE]der Hund[/anki:tts]\t[anki:tts lang=en_US]dog[/anki:tts]",
      "Hund=dog" },
    { "front\tdevant", "front=devant" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "#separator:tab\n#html:true\n%s\none\teins\ntwo\tzwei\nsix\tsechs\n", cases[i][0]);
      g_autofree char *pairs = g_strconcat (cases[i][1], "|one=eins|two=zwei|six=sechs", NULL);

      assert_reads (text, pairs);
    }
  assert_reads ("#separator:tab\nFront\tBack\ndog\tHund\ncat\tKatze\n", "dog=Hund|cat=Katze");
  assert_reads ("走[はし]る\trun\n手紙[てがみ]\tletter\n", "走る=run|手紙=letter");
  assert_reads ("手紙[てがみ],letter\n猫[ねこ],cat\n", "手紙[てがみ]=letter|猫[ねこ]=cat");
}

static void
test_notes_name_what_no_card_shows (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_notes (
      new_schema,
      "(10, 'one|eins'), (10, 'root|\\(\\sqrt x\\)'), (10, '[$]x^2[/$]|square'), (10, '<img "
      "src=\"1-ao-1-Q.svg\">|x'), (10, 'two<img src=\"https://example.invalid/2.png\">|zwei')");
  outcome = import_path ("deck.apkg");
  g_assert_cmpstr (outcome.pairs, ==, "one=eins|two=zwei");
  assert_holds (outcome.notes, "LaTeX or MathJax cannot be shown on a card. (2, 3)");
  assert_holds (outcome.notes, "Card 4 is passed over. Image occlusion");
  assert_holds (outcome.notes, "“2.png” is passed over. The deck has only a web address");
}

static void
test_note_types_join_by_their_fields (void)
{
  g_autofree char *schema = g_strconcat (
      new_schema,
      "INSERT INTO notetypes VALUES (13, 'Verb types'), (14, 'More'), (15, 'Back comes first'); "
      "INSERT INTO "
      "fields VALUES (13, 0, 'meaning'), (13, 1, 'Photo'), (13, 2, 'word'), (14, 0, 'Index'), (14, "
      "1, 'Word'), (14, 2, 'Meaning'), (14, 3, 'Audio'), (15, 0, 'Back'), (15, 1, 'Front')",
      NULL);
  g_autoptr (MmImport) import = NULL;
  g_autofree char *offered = NULL;

  write_notes (schema,
               "(12, '1|山|やま|hill'), (12, '2|川|かわ|river'), (14, '3|鶏|hen|[sound:hen.wav]'), "
               "(13, 'to see||見る'), (10, 'dog|Hund'), (15, 'Katze|cat')");
  import = open_import ("deck.apkg");
  assert_planned (import, "山=hill|川=river|鶏=hen|見る=to see");
  mm_import_set_option (import, MM_IMPORT_SECOND_SIDE, "5");
  offered = mm_plan_describe_guess (mm_import_get_plan (import), MM_IMPORT_SECOND_SIDE);
  g_assert_cmpstr (offered, ==, "Second Side: Column 5, Audio (a sound)");
  assert_with_option ("deck.apkg", MM_IMPORT_WORKSHEET, "Kanji 2", "山=hill|川=river|鶏=hen");
}

static void
test_largest_apkg (void)
{
  g_auto (Outcome) outcome = { 0 };

  write_apkg (
      FALSE, old_schema,
      "CREATE TABLE notes AS WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n "
      "LIMIT 20000)"
      " SELECT id, 10 AS mid, '' AS tags, 'a' || id || char (31) || 'b' || id AS flds FROM n;"
      "CREATE TABLE cards AS SELECT id AS nid, 20 AS did, 0 AS odid FROM notes");
  outcome = import_path ("deck.apkg");

  g_assert_no_error (outcome.error);
  g_assert_cmpuint (mm_deck_get_n_pairs (outcome.deck), ==, 20000);
}

static void
test_bad_apkg_says_why (void)
{
  write_apkg (FALSE, old_schema,
              "CREATE TABLE cards (nid, did, odid); CREATE VIEW notes AS WITH RECURSIVE n (id) AS "
              "(SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, 1 AS mid, '' AS tags, '' AS "
              "flds FROM n");
  assert_refused ("deck.apkg", "damaged");

  write_package ("deck.apkg", "@@ collection.anki21b\nnot zstd");
  assert_refused ("deck.apkg", "damaged");
}

/* A stream of blocks that each repeat one byte 131,072 times, with no size stated. */
static void
test_stream_is_refused_at_its_limit (void)
{
  g_autoptr (GString) stream = g_string_new_len ("\x28\xb5\x2f\xfd\0\x58", 6);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  gint64 n_unpacked = 0;

  for (guint i = 0; i < 100000; i++)
    g_string_append_len (stream, "\2\0\x10x", 4);
  bytes = g_bytes_new_static (stream->str, stream->len);

  g_assert_null (mm_zip_unpack_zstd (bytes, 1000000, &n_unpacked, &error));
  assert_holds (error->message, "larger than the limit");
  g_assert_cmpint (n_unpacked, <, 2000000);
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/anki/apkg", test_apkg);
  fixtures_add ("/anki/cloze-keeps-its-media", test_cloze_keeps_its_media);
  fixtures_add ("/anki/markup-is-never-on-a-card", test_markup_is_never_on_a_card);
  fixtures_add ("/anki/notes-name-what-no-card-shows", test_notes_name_what_no_card_shows);
  fixtures_add ("/anki/note-types-join-by-their-fields", test_note_types_join_by_their_fields);
  fixtures_add ("/anki/largest-apkg", test_largest_apkg);
  fixtures_add ("/anki/bad-apkg-says-why", test_bad_apkg_says_why);
  fixtures_add ("/anki/stream-is-refused-at-its-limit", test_stream_is_refused_at_its_limit);

  return fixtures_run ();
}
