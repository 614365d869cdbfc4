/* SPDX-License-Identifier: MIT */

/* Deal numbers index these tables, so a released deck keeps its faces and their order. */

#include "deck/mm-builtin-decks.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *content;
  const char *name;
} Face;

/* All are in DejaVu Sans, which both Debian and the GNOME runtime carry. */
static const Face symbols[] = {
  { "★", NC_ ("card", "star") },      { "◆", NC_ ("card", "diamond") },
  { "●", NC_ ("card", "circle") },    { "▲", NC_ ("card", "triangle") },
  { "☀", NC_ ("card", "sun") },       { "♣", NC_ ("card", "club") },
  { "☂", NC_ ("card", "umbrella") },  { "♥", NC_ ("card", "heart") },
  { "■", NC_ ("card", "square") },    { "☾", NC_ ("card", "moon") },
  { "♫", NC_ ("card", "music") },     { "✈", NC_ ("card", "plane") },
  { "⚓", NC_ ("card", "anchor") },    { "✂", NC_ ("card", "scissors") },
  { "☎", NC_ ("card", "telephone") }, { "✉", NC_ ("card", "letter") },
  { "⚑", NC_ ("card", "flag") },      { "❄", NC_ ("card", "snowflake") },
  { "✿", NC_ ("card", "flower") },    { "♞", NC_ ("card", "horse") },
  { "♛", NC_ ("card", "crown") },     { "⚡", NC_ ("card", "lightning") },
  { "☁", NC_ ("card", "cloud") },     { "☺", NC_ ("card", "smile") },
  { "➜", NC_ ("card", "arrow") },     { "✎", NC_ ("card", "pencil") },
  { "⚙", NC_ ("card", "gear") },      { "☕", NC_ ("card", "cup") },
  { "⚖", NC_ ("card", "scales") },    { "⚄", NC_ ("card", "dice") },
  { "♜", NC_ ("card", "tower") },     { "✚", NC_ ("card", "cross") },
};

static const Face pictures[] = {
  { "🐶", NC_ ("card", "dog") },        { "🐱", NC_ ("card", "cat") },
  { "🦊", NC_ ("card", "fox") },     { "🐻", NC_ ("card", "bear") },
  { "🦁", NC_ ("card", "lion") },    { "🐷", NC_ ("card", "pig") },
  { "🐸", NC_ ("card", "frog") },       { "🐵", NC_ ("card", "monkey") },
  { "🐧", NC_ ("card", "penguin") },    { "🦉", NC_ ("card", "owl") },
  { "🦆", NC_ ("card", "duck") },    { "🐴", NC_ ("card", "horse") },
  { "🐝", NC_ ("card", "bee") },        { "🦋", NC_ ("card", "butterfly") },
  { "🐌", NC_ ("card", "snail") },      { "🐞", NC_ ("card", "ladybird") },
  { "🐢", NC_ ("card", "turtle") },     { "🐍", NC_ ("card", "snake") },
  { "🐙", NC_ ("card", "octopus") },    { "🦀", NC_ ("card", "crab") },
  { "🐟", NC_ ("card", "fish") },       { "🐳", NC_ ("card", "whale") },
  { "🐘", NC_ ("card", "elephant") },   { "🦒", NC_ ("card", "giraffe") },
  { "🐪", NC_ ("card", "camel") },      { "🦔", NC_ ("card", "hedgehog") },
  { "🍎", NC_ ("card", "apple") },      { "🍌", NC_ ("card", "banana") },
  { "🍇", NC_ ("card", "grapes") },     { "🍓", NC_ ("card", "strawberry") },
  { "🍒", NC_ ("card", "cherries") },   { "🍍", NC_ ("card", "pineapple") },
  { "🍉", NC_ ("card", "watermelon") }, { "🥕", NC_ ("card", "carrot") },
  { "🌽", NC_ ("card", "corn") },       { "🥦", NC_ ("card", "broccoli") },
  { "🍄", NC_ ("card", "mushroom") },   { "🍕", NC_ ("card", "pizza") },
  { "🍩", NC_ ("card", "doughnut") },   { "🥨", NC_ ("card", "pretzel") },
  { "🌵", NC_ ("card", "cactus") },     { "🌳", NC_ ("card", "tree") },
  { "🌻", NC_ ("card", "sunflower") },  { "🍁", NC_ ("card", "leaf") },
  { "🌈", NC_ ("card", "rainbow") },    { "🔥", NC_ ("card", "fire") },
  { "🚗", NC_ ("card", "car") },        { "🚌", NC_ ("card", "bus") },
  { "🚜", NC_ ("card", "tractor") },    { "🚲", NC_ ("card", "bicycle") },
  { "🚂", NC_ ("card", "train") },      { "🚁", NC_ ("card", "helicopter") },
  { "🚀", NC_ ("card", "rocket") },     { "🏠", NC_ ("card", "house") },
  { "🎈", NC_ ("card", "balloon") },    { "🎁", NC_ ("card", "present") },
  { "🎸", NC_ ("card", "guitar") },     { "🥁", NC_ ("card", "drum") },
  { "🎺", NC_ ("card", "trumpet") },    { "🏀", NC_ ("card", "basketball") },
  { "👑", NC_ ("card", "crown") },      { "🎩", NC_ ("card", "hat") },
  { "🔑", NC_ ("card", "key") },        { "📚", NC_ ("card", "books") },
};

/* In these three, no name is a sound away from another, as “dog” is from “frog”. */
static const Face animals[] = {
  { "🦊", NC_ ("card", "fox") },      { "🐸", NC_ ("card", "frog") },
  { "🐘", NC_ ("card", "elephant") },    { "🦉", NC_ ("card", "owl") },
  { "🐢", NC_ ("card", "turtle") },      { "🦓", NC_ ("card", "zebra") },
  { "🦁", NC_ ("card", "lion") },     { "🐵", NC_ ("card", "monkey") },
  { "🐼", NC_ ("card", "panda") },       { "🐧", NC_ ("card", "penguin") },
  { "🐰", NC_ ("card", "rabbit") },      { "🦒", NC_ ("card", "giraffe") },
  { "🐷", NC_ ("card", "pig") },         { "🐮", NC_ ("card", "cow") },
  { "🐑", NC_ ("card", "sheep") },       { "🐴", NC_ ("card", "horse") },
  { "🐔", NC_ ("card", "chicken") },     { "🦆", NC_ ("card", "duck") },
  { "🐶", NC_ ("card", "puppy") },       { "🐱", NC_ ("card", "cat") },
  { "🐭", NC_ ("card", "mouse") },       { "🐯", NC_ ("card", "tiger") },
  { "🐨", NC_ ("card", "koala") },       { "🐊", NC_ ("card", "crocodile") },
  { "🐳", NC_ ("card", "whale") },       { "🐬", NC_ ("card", "dolphin") },
  { "🐙", NC_ ("card", "octopus") },     { "🦋", NC_ ("card", "butterfly") },
  { "🐍", NC_ ("card", "snake") },       { "🦔", NC_ ("card", "hedgehog") },
  { "🦩", NC_ ("card", "flamingo") }, { "🦘", NC_ ("card", "kangaroo") },
  { "🦜", NC_ ("card", "parrot") },   { "🐻", NC_ ("card", "bear") },
  { "🦀", NC_ ("card", "crab") },     { "🦚", NC_ ("card", "peacock") },
};

static const Face food[] = {
  { "🍓", NC_ ("card", "strawberry") },   { "🥕", NC_ ("card", "carrot") },
  { "🍕", NC_ ("card", "pizza") },        { "🍎", NC_ ("card", "apple") },
  { "🍌", NC_ ("card", "banana") },       { "🍇", NC_ ("card", "grapes") },
  { "🍉", NC_ ("card", "watermelon") },   { "🍊", NC_ ("card", "orange") },
  { "🍒", NC_ ("card", "cherries") },     { "🍐", NC_ ("card", "pear") },
  { "🥑", NC_ ("card", "avocado") },   { "🥦", NC_ ("card", "broccoli") },
  { "🌽", NC_ ("card", "corn") },         { "🍄", NC_ ("card", "mushroom") },
  { "🥔", NC_ ("card", "potato") },    { "🍞", NC_ ("card", "bread") },
  { "🧀", NC_ ("card", "cheese") },    { "🍳", NC_ ("card", "egg") },
  { "🥐", NC_ ("card", "croissant") }, { "🥨", NC_ ("card", "pretzel") },
  { "🧇", NC_ ("card", "waffle") },    { "🍔", NC_ ("card", "burger") },
  { "🥪", NC_ ("card", "sandwich") },  { "🌮", NC_ ("card", "taco") },
  { "🍝", NC_ ("card", "spaghetti") },    { "🍣", NC_ ("card", "sushi") },
  { "🍦", NC_ ("card", "ice cream") },    { "🍩", NC_ ("card", "doughnut") },
  { "🍪", NC_ ("card", "biscuit") },      { "🍰", NC_ ("card", "cake") },
  { "🍫", NC_ ("card", "chocolate") },    { "🍭", NC_ ("card", "lollipop") },
  { "🍯", NC_ ("card", "honey") },        { "🥛", NC_ ("card", "milk") },
  { "🥝", NC_ ("card", "kiwi") },      { "🧅", NC_ ("card", "onion") },
};

static const Face things_that_go[] = {
  { "🚒", NC_ ("card", "fire engine") },
  { "🚂", NC_ ("card", "train") },
  { "🚀", NC_ ("card", "rocket") },
  { "🚗", NC_ ("card", "car") },
  { "🚕", NC_ ("card", "taxi") },
  { "🚌", NC_ ("card", "bus") },
  { "🚑", NC_ ("card", "ambulance") },
  { "🚓", NC_ ("card", "police car") },
  { "🚚", NC_ ("card", "lorry") },
  { "🚜", NC_ ("card", "tractor") },
  { "🏎️", NC_ ("card", "racing car") },
  { "🏍️", NC_ ("card", "motorbike") },
  { "🛴", NC_ ("card", "scooter") },
  { "🚲", NC_ ("card", "bicycle") },
  { "🛹", NC_ ("card", "skateboard") },
  { "🛼", NC_ ("card", "roller skate") },
  { "🚝", NC_ ("card", "monorail") },
  { "🚠", NC_ ("card", "cable car") },
  { "🚁", NC_ ("card", "helicopter") },
  { "✈️", NC_ ("card", "aeroplane") },
  { "🛸", NC_ ("card", "flying saucer") },
  { "🪂", NC_ ("card", "parachute") },
  { "⛵", NC_ ("card", "yacht") },
  { "🚤", NC_ ("card", "speedboat") },
  { "🛶", NC_ ("card", "canoe") },
  { "🚢", NC_ ("card", "ship") },
  { "🛷", NC_ ("card", "sledge") },
  { "🦽", NC_ ("card", "wheelchair") },
  { "🛺", NC_ ("card", "rickshaw") },
  { "🛰️", NC_ ("card", "satellite") },
};

/* Each tune has a shape of its own, so none needs perfect pitch to be told from another. */
static const Face melodies[] = {
  { "C4 D4 E4 F4 G4", NC_ ("card", "climbing") },
  { "G5 F5 E5 D5 C5", NC_ ("card", "descending") },
  { "C4 E4 G4 E4 C4", NC_ ("card", "hill") },
  { "C5 G4 E4 G4 C5", NC_ ("card", "valley") },
  { "G5 E5 - G5 E5", NC_ ("card", "cuckoo") },
  { "C3 C3 C3", NC_ ("card", "knocking") },
  { "E5 F5 E5 F5 E5 F5 E5", NC_ ("card", "trill") },
  { "C4 - - C6", NC_ ("card", "leap") },
  { "G3 C4 E4 G4 - E4 G4", NC_ ("card", "fanfare") },
  { "A4 D4 A4 D4 A4 D4", NC_ ("card", "siren") },
  { "C6 - - C3", NC_ ("card", "drop") },
  { "A5 A5 - A5 A5", NC_ ("card", "beeping") },
  { "D3 - A3 - D3 - A3", NC_ ("card", "march") },
  { "E4 - - - E4", NC_ ("card", "echo") },
  { "C4 G4 D4 A4 E4 B4", NC_ ("card", "zigzag") },
  { "A3 G3 F3 - E3", NC_ ("card", "sigh") },
  { "C6 G6 E6 C7", NC_ ("card", "sparkle") },
  { "F4 F4 F4 C5", NC_ ("card", "surprise") },
};

/* Sums with the same answer clash, so these give boards of up to 29 pairs. */
static void
fill_sums (MmDeck *deck)
{
  for (guint a = 1; a <= 20; a++)
    for (guint b = 1; b <= 10; b++)
      {
        g_autofree char *sum = g_strdup_printf ("%u + %u", a, b);
        /* Translators: a sum as it is spoken, such as "3 plus 4". */
        g_autofree char *spoken = g_strdup_printf (_ ("%u plus %u"), a, b);
        g_autofree char *answer = g_strdup_printf ("%u", a + b);

        mm_deck_add_pair (deck, &(MmSide){ .name = spoken, .text = sum },
                          &(MmSide){ .name = answer, .text = answer });
      }
}

static void
fill_letters (MmDeck *deck)
{
  for (int i = 0; i < 26; i++)
    {
      char capital[] = { (char) ('A' + i), '\0' };
      char small[] = { (char) ('a' + i), '\0' };
      /* Translators: %s is a letter of the alphabet. */
      g_autofree char *capital_name = g_strdup_printf (_ ("capital %s"), capital);
      /* Translators: %s is a letter of the alphabet. */
      g_autofree char *small_name = g_strdup_printf (_ ("small %s"), small);

      mm_deck_add_pair (deck, &(MmSide){ .name = capital_name, .text = capital },
                        &(MmSide){ .name = small_name, .text = small });
    }
}

static void
fill_melodies (MmDeck *deck)
{
  for (gsize i = 0; i < G_N_ELEMENTS (melodies); i++)
    {
      MmSide side = { .name = (char *) g_dpgettext2 (NULL, "card", melodies[i].name),
                      .notes = (char *) melodies[i].content };

      mm_deck_add_pair (deck, &side, NULL);
    }
}

/* A deck is a table of glyphs, or else is made by a function. */
typedef struct
{
  const char *id;
  const char *title;
  MmLettering lettering;
  const Face *glyphs;
  gsize n_glyphs;
  void (*fill) (MmDeck *deck);
} Recipe;

#define GLYPHS(table) .glyphs = (table), .n_glyphs = G_N_ELEMENTS (table)

static const Recipe recipes[] = {
  { MM_DEFAULT_DECK, N_ ("Symbols"), MM_LETTERING_SYMBOLS, GLYPHS (symbols) },
  { "animals", N_ ("Animals"), MM_LETTERING_EMOJI, GLYPHS (animals) },
  { "food", N_ ("Food"), MM_LETTERING_EMOJI, GLYPHS (food) },
  { "things-that-go", N_ ("Things That Go"), MM_LETTERING_EMOJI, GLYPHS (things_that_go) },
  { "pictures", N_ ("Pictures"), MM_LETTERING_EMOJI, GLYPHS (pictures) },
  { "sums", N_ ("Sums"), MM_LETTERING_WORDS, .fill = fill_sums },
  { "letters", N_ ("Letters"), MM_LETTERING_LETTERS, .fill = fill_letters },
  { "melodies", N_ ("Melodies"), MM_LETTERING_WORDS, .fill = fill_melodies },
};

static const Recipe *
find_recipe (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++)
    if (g_strcmp0 (recipes[i].id, id) == 0)
      return &recipes[i];

  return NULL;
}

const char *
mm_builtin_decks_get_id (guint position)
{
  return position < G_N_ELEMENTS (recipes) ? recipes[position].id : NULL;
}

gboolean
mm_builtin_decks_contain (const char *id)
{
  return find_recipe (id) != NULL;
}

MmDeck *
mm_builtin_decks_open (const char *id)
{
  const Recipe *recipe = find_recipe (id);
  MmDeck *deck;

  if (recipe == NULL)
    return NULL;

  deck = mm_deck_new (recipe->id, _ (recipe->title), recipe->lettering);
  for (gsize i = 0; i < recipe->n_glyphs; i++)
    {
      MmSide side = { .name = (char *) g_dpgettext2 (NULL, "card", recipe->glyphs[i].name),
                      .text = (char *) recipe->glyphs[i].content };

      mm_deck_add_pair (deck, &side, NULL);
    }
  if (recipe->fill != NULL)
    recipe->fill (deck);
  mm_deck_set_translated (deck);
  for (guint pair = 0; pair < mm_deck_get_n_pairs (deck); pair++)
    mm_deck_set_pair_id (deck, pair, pair + 1);

  return deck;
}
