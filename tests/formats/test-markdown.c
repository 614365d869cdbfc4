/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

static Outcome
import_note (const char *text)
{
  write_text ("note.md", text);

  return import_path ("note.md");
}

static void
assert_note (const char *text, const char *pairs)
{
  g_auto (Outcome) outcome = import_note (text);

  g_test_message ("%s", text);
  g_assert_cmpstr (outcome.pairs, ==, pairs);
}

static void
test_every_layout_gives_the_same_pairs (void)
{
  static const char *const notes[] = {
    "- dog - Hund\n- cat - Katze\n",
    "+ *dog*: Hund\r\n+ _cat_: Katze\r\n",
    "1. **dog:** Hund\n1. **cat: **Katze\n",
    "- [ ] dog = Hund\n- [x] cat = Katze\n",
    "> dog → Hund\n> cat → Katze\n",
    "**dog** Hund\n\n**cat** Katze\n",
    "- `dog` **Hund**\n- `cat` **Katze**\n",
    "- **dog** (Hund)\n- **cat** (Katze)\n",
    "- `dog - Hund`\n- `cat - Katze`\n",
    "- [dog](https://example.org/Dog_(pet)) - Hund[^1]\n- [[pets/cat|cat]] - <b>Katze</b>\n",
    "---\ntitle: Pets\ntags:\n  - "
    "a\n---\n#flashcards/pets\ndog::Hund\n<!--SR:!2024-01-31,4,270-->\ncat:::Katze ^ab12cd\n",
    "+++\ntitle = 'Pets'\n+++\n%% a = b\nc = d %%\ndog = Hund <!-- hard -->\ncat = Katze\n",
    "Pets\n====\n\nLearn these, and then\nsay them aloud.\nNote: by Friday.\n\n* dog: Hund\n* cat: "
    "Katze\n\n* * *\nGood luck!\n",
    "- dog - Hund\n  - Example: The dog barks.\n  - male\n- cat - Katze\n  - Example: The cat "
    "purrs.\n",
    "- Barking\n  - dog - Hund\n- Purring\n  - cat - Katze\n",
    "- dog #card\n\t- Hund\n- cat #card\n\t- Katze\n",
    "- **dog**\n  - Meaning: Hund\n  - Kind: noun\n  - Size: big\n- **cat**\n  - Meaning: Katze\n  "
    "- Kind: noun\n  - Size: small\n",
    "# Pets\nTwo of them.\n\n## dog\n\nHund\n\n## cat\n\nKatze\n",
    "dog\n?\nHund\n\ncat::Katze\n",
    "dog\n: Hund\n\ncat\n: Katze\n",
    "Q: dog\nA: Hund\n\n---\n\nQ: cat\nA: Katze\n",
    "Some pets:\n\n```\ndog,Hund\ncat,Katze\n```\n",
    "```markdown\n- **dog** - Hund\n- **cat** - Katze\n```\n",
    "Read these:\n- slowly\n- aloud\n\nOurs | Theirs\n:--|--:\n**dog** | `Hund`\ncat | "
    "==Katze==\n\nThat is all.\n",
    "<h2 "
    "align='left'>\nPets</h2>\n<table>\n<tr><th>Ours</th><th>Theirs</th></tr>\n<tr>\n<td>dog</"
    "td>\n<td><b>Hund</b></td>\n</tr><tr><td>cat<td>Katze</tr></table>\n",
    "<details><summary>dog</summary>Hund</details>\n<details>\n<summary>cat</summary>\n\nKatze\n</"
    "details>\n",
    "# Pets\n### dog\nWhat is it?\n<details><summary>Show</summary>\nHund\n</details>\n\n### "
    "cat\nWhat is it?\n<details><summary>Show</summary>\nKatze\n</details>\n",
    "[1]: https://example.org/pets\n<style>\np { color: red }\n</style>\n\ndog: Hund\ncat: Katze\n",
    "**dog**\n- Hund\n\n**cat**\n- Katze\n",
    "dog - Hund\ncat- Katze\n",
    "# Pets\n\n- dog\n- Hund\n\n- cat\n- Katze\n",
    "1. dog\n2. Hund\n\n1. cat\n2. Katze\n",
    "7. dog - Hund\n8. cat - Katze\n",
    "> - dog - Hund\n\n> - cat - Katze\n",
    "dog - Hund<br>\n<br>\ncat - Katze <br>\n",
    "---\nunit: 3\nweek: 12\n---\ndog - Hund\ncat - Katze\n",
    "---\nunit: 3\ntitle: Pets\n---\ndog: Hund\ncat: Katze\n",
    "| dog | Hund |\n|---|---|\n| cat | Katze |\n",
    "## One\ndog;Hund\n## Two\ncat;Katze\n",
    "| | |\n|-|-|\n| dog | Hund |\n| cat | Katze |\n",
    "| English | German |\n|---|---|\n| dog | Hund |\n\n## More\n\n| German | Plural | English "
    "|\n|---|---|---|\n| Katze | Katzen | cat |\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    assert_note (notes[i], "dog=Hund|cat=Katze");
}

static void
test_only_marks_are_dropped (void)
{
  static const char *const cases[][2] = {
    { "2*3*4" },
    { "2 * 3 * 4" },
    { "(a+b)*(c+d)*e" },
    { "x**2 + y**2" },
    { "snake_case_name" },
    { "a ___ day" },
    { "Lehrer*in, Schüler*in" },
    { "List<String>" },
    { "$5 or $6" },
    { "R&D" },
    { "it`s" },
    { "~を~に" },
    { "C#" },
    { "f[x](y z)" },
    { "**un**happy", "unhappy" },
    { "geh*en*", "gehen" },
    { "***very** big*", "very big" },
    { "これは*猫*です", "これは猫です" },
    { "`a - *b*`", "a - *b*" },
    { "`` ` ``", "`" },
    { "\\*star\\*", "*star*" },
    { "~~old~~ new", "old new" },
    { "x<sup>2</sup> &ne; `<b>`", "x² ≠ <b>" },
    { "one<br>two", "one two" },
    { "$n$ items", "n items" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *note = g_strdup_printf ("- one - 1\n- %s - 2\n- three - 3\n", cases[i][0]);
      g_autofree char *pairs =
          g_strdup_printf ("one=1|%s=2|three=3", cases[i][cases[i][1] != NULL]);

      assert_note (note, pairs);
    }
  assert_note ("std::map: a tree\nstd::set: no copies\n", "std::map=a tree|std::set=no copies");
  assert_note ("dog::noun: Hund\ncat:::Katze\n", "dog=noun: Hund|cat=Katze");
  assert_note ("+ - plus\n* - times\n", "+=plus|*=times");
  assert_note ("Sign | Name\n--|--\n`x \\| y` | or\n[[p|q]] | link\n", "x | y=or|q=link");
}

static void
test_a_mark_may_be_a_side (void)
{
  static const char *const marks[] = { ">", "*", "+", "-", "<br>", "<p>" };
  static const char *const signs[] = { "-", "–", "=", ":" };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (signs); k++)
      {
        g_autofree char *note = g_strdup_printf ("one %s eins\n%s %s mark\ntwo %s zwei\n", signs[k],
                                                 marks[i], signs[k], signs[k]);
        g_autofree char *pairs = g_strdup_printf ("one=eins|%s=mark|two=zwei", marks[i]);

        assert_note (note, pairs);
      }
  assert_note ("- break - <br>\n- rule - <hr>\n", "break=<br>|rule=<hr>");
  assert_note ("- = - equals\n- > - greater\n", "==equals|>=greater");
  assert_note ("> - dog\n> - cat\n", "dog|cat");
}

static void
test_numbers_that_count_nothing_stay (void)
{
  assert_note ("1. Mai - May Day\nOstern - Easter\n", "1. Mai=May Day|Ostern=Easter");
  assert_note ("1. Mai - May Day\n3. Oktober - Unity Day\n", "1. Mai=May Day|3. Oktober=Unity Day");
  assert_note ("1. one - eins\n2. two - zwei\n4. four - vier\n", "one=eins|two=zwei|four=vier");
  assert_note ("1. a\n   1. A\n2. b\n   1. B\n3. c\n   1. C\n4. d\n   1. D\n5. e\n   1. E\n",
               "a=A|b=B|c=C|d=D|e=E");
}

static void
test_pairs_between_rules_are_no_front_matter (void)
{
  assert_note ("---\nnoon - 12:00\n---\ndawn - 6:00\n", "noon=12:00|dawn=6:00");
  assert_note ("---\nPets:\ndog - Hund\n---\ncat - Katze\n", "dog=Hund|cat=Katze");
  assert_note ("---\ndog: Hund\n---\n## More\ncat: Katze\n", "dog=Hund|cat=Katze");
  assert_note ("---\ndog: Hund\ncat: Katze\n---\n", "dog=Hund|cat=Katze");
}

static void
test_groups_are_not_cards (void)
{
  assert_note ("## Fruit\n- fig\n- plum\n\n## Trees\n- oak\n- elm\n", "fig|plum|oak|elm");
  assert_note ("## Fruit\nfig - Feige\n\n## Trees\noak - Eiche\n", "fig=Feige|oak=Eiche");
  assert_note ("## Fruit\nfig: Feige\n\n## Trees\noak: Eiche\n", "fig=Feige|oak=Eiche");

  /* Only its author can tell this from two words with two meanings each. */
  assert_note ("## Fruit\nfig, Feige\n\n## Trees\noak, Eiche\n",
               "Fruit=fig, Feige|Trees=oak, Eiche");
  assert_with_option ("note.md", MM_IMPORT_SEPARATOR, ",", "fig=Feige|oak=Eiche");
}

static void
test_first_side_ends_with_its_emphasis (void)
{
  assert_note ("- **dog**: Hund - barks\n- **cat**: Katze - purrs\n",
               "dog=Hund - barks|cat=Katze - purrs");
  assert_note ("- **dog** (n.) - Hund\n- **cat** (n.) - Katze\n", "dog (n.)=Hund|cat (n.)=Katze");
  assert_note ("- **pot** a pan, but *deep*\n- **lid** a cover, often round\n",
               "pot=a pan, but deep|lid=a cover, often round");
  assert_with_option ("note.md", MM_IMPORT_SEPARATOR, ",",
                      "pot a pan=but deep|lid a cover=often round");
}

static void
test_notes_name_what_no_card_shows (void)
{
  g_auto (Outcome) outcome =
      import_note ("Hello there.\n\n- dog - Hund ![](dog.png)\n- square - $x^2$\n- cat - Katze\n");

  g_assert_cmpstr (outcome.pairs, ==, "dog=Hund|cat=Katze");
  g_assert_cmpstr (
      outcome.notes, ==,
      "Pictures in Markdown are not read.\nLine 1 is passed over. Text around the list is not "
      "read.\nLine 4 is passed over. A formula in LaTeX or MathJax cannot be shown on a card.");
}

static void
test_other_text_keeps_its_stars (void)
{
  assert_reads ("*dog*,Hund\n_cat_,Katze\n", "*dog*=Hund|_cat_=Katze");
  assert_reads ("dog,\"Hund\n**a**\n**b**\"\ncat,Katze\n", "dog=Hund **a** **b**|cat=Katze");
  assert_reads ("---\ndog: Hund\n---\ncat: Katze\n", "dog=Hund|cat=Katze");
  assert_reads ("- dog\n- cat\n", "dog|cat");
}

int
main (int argc, char **argv)
{
  fixtures_init (&argc, &argv);

  fixtures_add ("/markdown/every-layout-gives-the-same-pairs",
                test_every_layout_gives_the_same_pairs);
  fixtures_add ("/markdown/only-marks-are-dropped", test_only_marks_are_dropped);
  fixtures_add ("/markdown/a-mark-may-be-a-side", test_a_mark_may_be_a_side);
  fixtures_add ("/markdown/numbers-that-count-nothing-stay", test_numbers_that_count_nothing_stay);
  fixtures_add ("/markdown/pairs-between-rules-are-no-front-matter",
                test_pairs_between_rules_are_no_front_matter);
  fixtures_add ("/markdown/groups-are-not-cards", test_groups_are_not_cards);
  fixtures_add ("/markdown/first-side-ends-with-its-emphasis",
                test_first_side_ends_with_its_emphasis);
  fixtures_add ("/markdown/notes-name-what-no-card-shows", test_notes_name_what_no_card_shows);
  fixtures_add ("/markdown/other-text-keeps-its-stars", test_other_text_keeps_its_stars);

  return fixtures_run ();
}
