#include "workspace/reading/mentions.h"

#include <math.h>

#include "physics/units/quantity.h"

/* Of a value that is given again in brackets, in another unit. */
#define RESTATED 0.04
/* Bytes on either side of a quantity in which its cue must lie. */
#define REACH 200

static void
clear_mention (gpointer data)
{
  KlMention *mention = data;

  g_free (mention->text);
  g_free (mention->role);
}

static const char *
name_kind (const KlValue *value)
{
  static const char *const names[KL_N_KINDS] = {
    [KL_KIND_NUMBER] = "number",       [KL_KIND_LENGTH] = "length",
    [KL_KIND_TIME] = "time",           [KL_KIND_MASS] = "mass",
    [KL_KIND_SPEED] = "speed",         [KL_KIND_ACCELERATION] = "acceleration",
    [KL_KIND_FORCE] = "force",         [KL_KIND_ENERGY] = "energy",
    [KL_KIND_ANGLE] = "angle",         [KL_KIND_AREA] = "area",
    [KL_KIND_PRESSURE] = "pressure",   [KL_KIND_STIFFNESS] = "stiffness",
    [KL_KIND_FREQUENCY] = "frequency", [KL_KIND_DENSITY] = "density",
    [KL_KIND_POWER] = "power",         [KL_KIND_VOLUME] = "volume",
  };

  if (value->is_literal && !value->has_units && value->si >= 2 && value->si == floor (value->si))
    return "count";
  for (KlKind kind = 0; kind < KL_N_KINDS; kind++)
    if (names[kind] != NULL && kl_dimension_equal (value->dimension, kl_kind_get_dimension (kind)))
      return kind == KL_KIND_NUMBER && value->has_units ? "other" : names[kind];
  return "other";
}

static char *
dup_readable (const char *written)
{
  const GPtrArray *spellings = kl_cues_get (KL_CUE_SPELL);
  char *text = g_strdup (written);

  for (guint i = 0; i < spellings->len; i++)
    {
      KlCue *spelling = spellings->pdata[i];
      g_autofree char *before = text;

      text = g_regex_replace (kl_cue_get_regex (spelling), before, -1, 0, spelling->names[0], 0, NULL);
    }
  return g_strstrip (text);
}

/* The 20 of "from 20 to 30 m/s" is written with that unit. */
static char *
dup_written (const char *text, KlStretch stretch)
{
  KlStretch unit = { 0 };

  kl_cue_find (kl_cues_get_word ("SHARED_UNIT"), text, (KlStretch){ stretch.start, (int) strlen (text) },
               TRUE, &unit);
  return g_strdup_printf ("%.*s %.*s", stretch.end - stretch.start, text + stretch.start,
                          unit.end - unit.start, text + unit.start);
}

/* Among decimal commas, 1,250 has one too. */
static KlMention
read_mention (const KlCleanText *clean, KlStretch stretch, gboolean has_decimal_commas)
{
  g_autofree char *written = g_strchomp (dup_written (clean->text->str, stretch));
  KlMention mention = { kl_clean_text_find_passage (clean, stretch), dup_readable (written), NAN, .si = NAN,
                        .kind = "other" };
  KlConversion conversion;

  if (kl_cue_find (kl_cues_get_word ("UNKNOWN"), clean->text->str, stretch, TRUE, NULL))
    {
      g_autofree char *unknown = mention.text;

      mention.letter = g_utf8_get_char (unknown);
      mention.text = g_strconcat ("1", g_utf8_next_char (unknown), NULL);
    }
  if (has_decimal_commas)
    g_strdelimit (mention.text, ",", '.');
  if (!kl_quantity_convert (mention.text, NULL, NULL, &conversion, NULL, NULL))
    return mention;
  mention.unit = conversion.value.is_literal ? conversion.value.unit : conversion.target;
  mention.number = conversion.value.is_literal ? conversion.value.number : conversion.result;
  mention.is_literal = conversion.value.is_literal;
  mention.si = conversion.value.si;
  mention.dimension = conversion.value.dimension;
  mention.kind = name_kind (&conversion.value);
  return mention;
}

/* In brackets and another unit just after it, or as "the 4 s" further on. */
static gboolean
restates (const GArray *mentions, const GString *outline, const KlMention *mention)
{
  int end = (int) outline->len;

  for (guint i = 0; i < mentions->len && mention->letter == 0; i++)
    {
      const KlMention *earlier = &g_array_index (mentions, KlMention, i);
      double difference = earlier->kind == mention->kind ? fabs (mention->si / earlier->si - 1) : INFINITY;

      if ((difference == 0
           && kl_word_find ("REFERRING", outline->str, (KlStretch){ earlier->outlined.end, end }, NULL))
          || (difference < RESTATED
              && kl_cue_find (kl_cues_get_word ("RESTATING"), outline->str,
                              (KlStretch){ earlier->outlined.end, end }, TRUE, NULL)))
        return TRUE;
    }
  return FALSE;
}

static void
copy_stretch (const KlCleanText *clean, KlStretch stretch, KlCleanText *outline)
{
  g_string_append_len (outline->text, clean->text->str + stretch.start, stretch.end - stretch.start);
  for (int i = stretch.start; i < stretch.end; i++)
    g_array_append_val (outline->places, g_array_index (clean->places, int, i));
}

/* 4.2 after 4.1, or 2 after 1: with no unit, that is the number of the next part. */
static gboolean
follows_label (const char *text, KlStretch label, KlStretch found)
{
  int length = found.end - found.start;

  return label.end - label.start >= length && g_ascii_isdigit (text[found.end - 1])
         && strncmp (text + label.start, text + found.start, length - 1) == 0
         && text[found.end - 1] == text[label.start + length - 1] + 1
         && (length > 1 || text[found.end] == text[label.start + 1]);
}

static void
add_mention (GArray *mentions, KlMention mention, KlCleanText *outline)
{
  g_autofree char *mark = g_strconcat ("<", mention.kind, ">", NULL);

  mention.restates = restates (mentions, outline->text, &mention);
  mention.outlined.start = (int) outline->text->len;
  kl_clean_text_append (outline, mark, mention.passage);
  mention.outlined.end = (int) outline->text->len;
  g_array_append_val (mentions, mention);
}

GArray *
kl_mentions_find (const char *original, KlCleanText *outline)
{
  g_auto (KlCleanText) clean = kl_clean_text_new (original);
  const char *text = clean.text->str;
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (KlMention));
  KlStretch rest = { 0, (int) clean.text->len }, label = { 0 }, found;
  gboolean has_decimal_commas = kl_word_find ("DECIMAL_COMMA", text, rest, NULL);

  *outline = kl_clean_text_new ("");
  g_array_set_clear_func (mentions, clear_mention);
  for (; kl_word_find ("MARKED", text, rest, &found); rest.start = found.end)
    {
      KlStretch here = { found.start, rest.end };

      copy_stretch (&clean, (KlStretch){ rest.start, found.start }, outline);
      if (kl_cue_find (kl_cues_get_word ("NOISE"), text, here, TRUE, NULL))
        continue;
      if (kl_cue_find (kl_cues_get_word ("LETTER"), text, here, TRUE, NULL)
          || follows_label (text, label, found))
        {
          label = found;
          found.end += text[found.end] == '.' || text[found.end] == ')';
          kl_clean_text_append (outline, "¶", kl_clean_text_find_passage (&clean, found));
        }
      else
        add_mention (mentions, read_mention (&clean, found, has_decimal_commas), outline);
    }
  copy_stretch (&clean, rest, outline);
  return mentions;
}

/* Its sentence, with @ in its place. */
static char *
dup_context (const KlMention *mention, const char *outline)
{
  KlStretch before = { MAX (mention->outlined.start - REACH, 0), mention->outlined.start }, stop;
  KlStretch after = { mention->outlined.end, (int) strlen (outline) };

  while ((outline[before.start] & 0xc0) == 0x80)
    before.start++;
  while (kl_word_find ("STOP", outline, before, &stop))
    before.start = stop.end;
  if (kl_word_find ("STOP", outline, after, &stop))
    after.end = stop.start;
  return g_strdup_printf ("%.*s@%.*s", before.end - before.start, outline + before.start,
                          after.end - after.start, outline + after.start);
}

void
kl_mention_find_cue (KlMention *mention, const char *outline, const KlCue *set_up)
{
  const GPtrArray *roles = kl_cues_get (KL_CUE_ROLE);
  g_autofree char *context = dup_context (mention, outline);

  for (guint i = 0; i < roles->len && mention->cued == NULL; i++)
    {
      KlCue *role = roles->pdata[i];

      if (kl_cue_holds_in (role, set_up)
          && (g_str_equal (role->subject, mention->kind) || g_str_equal (role->subject, "*"))
          && kl_cue_matches (role, context))
        mention->cued = role->meaning;
    }
  if (g_strcmp0 (mention->cued, "?") == 0)
    mention->cued = NULL;
}
