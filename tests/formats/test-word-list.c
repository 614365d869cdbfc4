/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

static void
test_every_way_of_saving_gives_the_same_pairs (void)
{
  static const char *const forms[] = {
    "dog,Hund\ncat,Katze\n",
    "dog;Hund\r\ncat;Katze",
    "dog\tHund\rcat\tKatze\r",
    "\xEF\xBB\xBF\"dog\",\"Hund\"\n\"cat\",\"Katze\"\n",
    "\n\ndog , Hund\n,\n \ncat, \"Katze\" \n\n",
    "Pets\ndog,Hund\ncat,Katze\n",
    "Pets,,\nWeek 3,,\n,,\ndog,Hund,m\ncat,Katze,f\n",
    "Pets, week 3\ndog;Hund\ncat;Katze\n",
    ",dog,,Hund\n,cat,,Katze\n",
    "sep=|\ndog|Hund\ncat|Katze\n",
    "dog,Hund;cat,Katze;",
    "dog - Hund\ncat – Katze\n",
    "1. dog - Hund\n2. cat- Katze\n",
    "Pets\nWeek 3\n\n1. dog - Hund\n2. cat - Katze\n",
    "• dog: Hund\n• cat:Katze\n",
    "dog\u00A0-\u00A0Hund\ncat\u202F- Katze\n",
    "#separator:tab\ndog;Hund\ncat;Katze\n",
    "1E+00,dog,Hund\n２,cat,Katze\n",
    "dog => Hund\ncat => Katze\n",
    "dog     Hund\ncat   Katze\n",
    "dog - Hund\n\ncat - Katze\n\n",
    "dog\nHund\n\ncat\nKatze\n",
    "dog\tHund##cat\tKatze##",
    "dog@@Hund\ncat@@Katze\n",
    "# Pets\n| English | German |\n|---|---|\n| dog | Hund |\n| cat | Katze |\n",
    "Class:,3b\n\nNo.,English word,Translation\n1,dog,Hund\n2,cat,Katze\n",
    "en,de\ndog,Hund\nen,de\ncat,Katze\n",
    "id,tags,front,back\nw01,pets,dog,Hund\nw02,pets,cat,Katze\n",
    "#separator:Pipe\n#columns:Sound|English|German\nx|dog|Hund\n# cats\ny|cat|Katze\n",
    "#back column:1\n#front column:2\nHund\tdog\nKatze\tcat\n",
    "dog\t<div>Hund</div><div></div>\ncat\tKatze[sound:k.mp3]\n",
    "dog\tHund;cat\tKatze\n",
    "dog：Hund\ncat：Katze\n",
    "dog，Hund\ncat，Katze\n",
    "dog　Hund\ncat　Katze\n",
    "dog#Hund\ncat#Katze\n",
    "dog <-> Hund\ncat ↔ Katze\n",
    "1.dog ~ Hund\n2.cat ~ Katze\n",
    "1.\tdog - Hund\r\n2.\tcat - Katze\r\n",
    "- **dog** - Hund\n- **cat** - Katze\n",
    "Q: dog\nA: Hund\n\nQ: cat\nA: Katze\n",
    "dog\t\tHund\ncat\tKatze\n",
    "#\n#   word = meaning\n// a = b\ndog = Hund\ncat = Katze\n",
    "```csv\ndog,Hund\ncat,Katze\n```\n",
    "dog,n.,Hund\ncat,Noun,Katze\n",
    "eng,deu\ndog,Hund<br></div>\ncat,Katze\n",
    "#separator:Semicolon\n#html:false\ndog;Hund\ncat;Katze\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads (forms[i], "dog=Hund|cat=Katze");
}

static void
test_samples (void)
{
  static const char *const samples[][2] = {
    { "words.csv", "dog=Hund|cat=Katze|red, ripe apple=Apfel|3 + 4=7|<b>&=50%s" },
    { "one-column.txt", "sun|moon|Hello, world|star|comet" },
    { "spreadsheet.csv", "dog=Hund|a \"big\" cat=Katze|1,5=anderthalb" },
    { "anki.txt", "the dog=le chien|summer=l'été chaud" },
    { "quizlet.txt", "nail=5\" long, of steel|\"Hi\" there=a greeting; informal|sun=a star" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_auto (Outcome) outcome = import_path (get_sample (samples[i][0]));

      g_assert_cmpstr (outcome.pairs, ==, samples[i][1]);
    }
}

static void
test_punctuation_is_not_a_separator (void)
{
  assert_reads ("1,5;one and a half\n2,5;two and a half\n",
                "1,5=one and a half|2,5=two and a half");
  assert_reads ("\"a, b\"\n\"c, d\"\n", "a, b|c, d");
  assert_reads ("1,one\n2,two\n3,three\n", "1=one|2=two|3=three");
  assert_reads ("10:30\n11:45\n", "10:30|11:45");
  assert_reads ("10:30: half past ten\n11:00: eleven\n", "10:30=half past ten|11:00=eleven");
  assert_reads ("7 - 2\n9 - 3\n", "7 - 2|9 - 3");
  assert_reads ("7 - 2,5\n9 - 3,6\n", "7 - 2=5|9 - 3=6");
  assert_reads ("7 - 2 = 5\n9 - 3 = 6\n", "7 - 2=5|9 - 3=6");
  assert_reads ("T-shirt\nice-cream\n", "T-shirt|ice-cream");
  assert_reads ("Hund, -e - dog\nfein - fine - nice\n", "Hund, -e=dog|fein=fine - nice");
  assert_reads ("a\tb; c\nd\te\n", "a=b; c|d=e");
  assert_reads ("walk\tgehen; laufen;talk\treden", "walk=gehen; laufen|talk=reden");
  assert_reads ("question,Frage\nhouse,Haus\ntree,Baum\n", "question=Frage|house=Haus|tree=Baum");
  assert_reads ("la frase;answer;The answer is long.\nel gato;cat;The cat is old.\n",
                "la frase=answer|el gato=cat");
  assert_reads ("## Pets\ndog;Hund\n\n## Farm; wild\nhen;Huhn\n", "dog=Hund|hen=Huhn");
  assert_reads ("no,nein\nyes,ja\n", "no=nein|yes=ja");
  assert_reads ("<br>,break\n<img src=x>,picture\n", "<br>=break|<img src=x>=picture");
  assert_reads ("dog,\ncat,\n", "dog|cat");
  assert_reads ("#1,one\n#2,two\n", "#1=one|#2=two");
  assert_reads ("\"open,a\nb,\"c\"\n", "\"open=a|b=c");
}

static void
test_brackets_part_only_what_nothing_else_does (void)
{
  assert_reads ("Tools\nserra (saw, blade)\nprego (nail (iron), tack)\n",
                "serra=saw, blade|prego=nail (iron), tack");
  assert_reads ("1. 猫（cat）\n2. 犬（dog）\n", "猫=cat|犬=dog");
  assert_reads ("dog - Hund (m)\ncat - Katze (f)\n", "dog=Hund (m)|cat=Katze (f)");
  assert_reads ("Hund (m)\nKatze (f)\nBaum (m)\nMaus (f)\n",
                "Hund (m)|Katze (f)|Baum (m)|Maus (f)");
  assert_reads ("sin(x)\ncos(y)\n", "sin(x)|cos(y)");
  assert_reads ("bat (animal)\nsun\nbow (ribbon)\nhen\n", "bat (animal)|sun|bow (ribbon)|hen");
  assert_with_option ("list.CSV", MM_IMPORT_SEPARATOR, "(", "bat=animal|bow=ribbon");
}

static void
test_labels_may_have_other_lines_among_them (void)
{
  assert_reads ("Deck: Pets\nFront: dog\nBack: Hund\nTags: loud\nEND\nFront: cat\nBack: "
                "Katze\nEND\nFront: hen\nBack: Huhn\nEND\n",
                "dog=Hund|cat=Katze|hen=Huhn");
  assert_reads ("bank: Ufer\nlock: Schloss\nbank: Bank\nlock: Locke\nhen: Huhn\nowl: Eule\n",
                "bank=Ufer|lock=Schloss|bank=Bank|lock=Locke|hen=Huhn|owl=Eule");
}

static void
test_script_tells_the_sides (void)
{
  assert_reads ("ice cream 冰淇淋\nable [ˈeɪθ] adj. 能够的\n",
                "ice cream=冰淇淋|able [ˈeɪθ]=adj. 能够的");
  assert_reads ("добрый день good day\nкот a cat\n", "добрый день=good day|кот=a cat");
  assert_reads ("cat\nкот\nowl\nсова\nox\nвол\n", "cat=кот|owl=сова|ox=вол");
  assert_reads ("猫,māo,cat\n马,mǎ,horse\n", "猫=cat|马=horse");
  assert_reads ("山,やま,mountain\n川,かわ,river\n", "山=mountain|川=river");
}

static void
test_loose_mark_must_part_many_lines (void)
{
  assert_reads ("a-b\nc-d\ne -f\ng-h\nT-shirt - Hemd\n", "a=b|c=d|e=f|g=h|T-shirt=Hemd");
  assert_reads ("C\nC#\nD#\nF#\n", "C|C#|D#|F#");
  assert_reads ("a b\nc d\ne f\ng h\ni j\n", "a b|c d|e f|g h|i j");
  assert_reads ("a/b\nc/d\ne/f\ng/h\ni/j\n", "a=b|c=d|e=f|g=h|i=j");
  assert_reads ("1/2\n1/3\n1/4\n2/3\n3/4\n", "1/2|1/3|1/4|2/3|3/4");
}

static void
test_meaning_may_follow_on_the_next_line (void)
{
  assert_reads ("ox\na bovine\nowl\na night bird\nelk\na large deer\nant\nan insect\n",
                "ox=a bovine|owl=a night bird|elk=a large deer|ant=an insect");
  assert_reads ("ox\nbadger\nowl\nbat\nelk\nmoose\nant\nbeetle\n",
                "ox|badger|owl|bat|elk|moose|ant|beetle");
}

static void
test_long_side_is_never_cut_short (void)
{
  g_autofree char *side = g_strnfill (250, 'x');
  g_autofree char *text = g_strdup_printf ("1. a - b\n2. %s - c\n3. d - e\n", side);

  assert_reads (text, "a=b|d=e");
}

static void
test_refusals_name_the_cause (void)
{
  write_text ("latin.csv", "caf\xE9,coffee\nth\xE9,tea\n");
  assert_refused ("latin.csv", "as “CSV UTF-8”");
  write_data ("wide.txt", "a\0\n\0b\0\n\0", 8);
  assert_refused ("wide.txt", "not UTF-8");
  write_text ("empty.csv", "");
  assert_refused ("empty.csv", "No pairs");
  write_text ("blank.csv", ",,\n,,\n");
  assert_refused ("blank.csv", "No pairs");
  write_text ("one.csv", "dog,Hund\n");
  assert_refused ("one.csv", "Only one pair");
  write_text ("sevens.csv", "3 + 4,7\n2 + 5,7\n");
  assert_refused ("sevens.csv", "two that differ");
  write_text ("book.xlsx", "PK");
  assert_refused ("book.xlsx", "damaged");
  write_text ("old.csv", "\xD0\xCF\x11\xE0");
  assert_refused ("old.csv", "Save it as .xlsx or CSV");
  write_text ("rich.txt", "{\\rtf1 dog,Hund\ncat,Katze\n");
  assert_refused ("rich.txt", "rich text");
  write_text ("list.pdf", "");
  assert_refused ("list.pdf", "PDF");
  write_text ("list.xyz", "dog,Hund\ncat,Katze\n");
  assert_refused ("list.xyz", "saved as CSV");
  assert_refused ("missing.csv", "No such file");
}

static void
test_encoding_is_named_not_detected (void)
{
  static const char *const encodings[] = { "WINDOWS-1252", "UTF-16" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *text = g_convert ("der Löffel;spoon\r\ndie Gabel;fork\r\n", -1, encodings[i],
                                         "UTF-8", NULL, &size, NULL);

      write_data ("list.csv", text, size);
      assert_refused ("list.csv", "not UTF-8");
      assert_with_option ("list.csv", MM_IMPORT_ENCODING, encodings[i],
                          "der Löffel=spoon|die Gabel=fork");
    }
  assert_with_option ("list.csv", MM_IMPORT_ENCODING, "ASCII",
                      "The text is not in the encoding ASCII.");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/word-list/every-way-of-saving-gives-the-same-pairs",
                test_every_way_of_saving_gives_the_same_pairs);
  fixtures_add ("/word-list/samples", test_samples);
  fixtures_add ("/word-list/punctuation-is-not-a-separator", test_punctuation_is_not_a_separator);
  fixtures_add ("/word-list/brackets-part-only-what-nothing-else-does",
                test_brackets_part_only_what_nothing_else_does);
  fixtures_add ("/word-list/labels-may-have-other-lines-among-them",
                test_labels_may_have_other_lines_among_them);
  fixtures_add ("/word-list/script-tells-the-sides", test_script_tells_the_sides);
  fixtures_add ("/word-list/loose-mark-must-part-many-lines", test_loose_mark_must_part_many_lines);
  fixtures_add ("/word-list/meaning-may-follow-on-the-next-line",
                test_meaning_may_follow_on_the_next_line);
  fixtures_add ("/word-list/long-side-is-never-cut-short", test_long_side_is_never_cut_short);
  fixtures_add ("/word-list/refusals-name-the-cause", test_refusals_name_the_cause);
  fixtures_add ("/word-list/encoding-is-named-not-detected", test_encoding_is_named_not_detected);

  return fixtures_run ();
}
