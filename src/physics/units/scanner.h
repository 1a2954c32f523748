/* A cursor over typed text, shared by the readers of numbers, units and expressions. Private to units/ and
 * expr/. */
#pragma once

#include "physics/units/doubts.h"
#include "physics/units/function-names.h"
#include "physics/units/names.h"

#define KL_QUANTITY_MAX_BYTES 4096

/* Second meanings of a word, tried when the first gives the wrong dimension. */
typedef enum
{
  KL_READING_POUND_FORCE = 1 << 0,
  KL_READING_GRAVITY = 1 << 1,
  KL_READING_ONE_SYMBOL = 1 << 2, /* ms⁻¹ as per millisecond, and ft in as one product */
  KL_READING_DEGREES = 1 << 3,    /* C and F */
  KL_READING_RARE = 1 << 4,       /* oz as a volume, fps as a frame rate, and so on */
  KL_READING_SET_APART = 1 << 5,  /* the 2 of m/s 2 as a power */
  KL_READING_ALL = (1 << 6) - 1,
} KlReading;

typedef struct
{
  const char *text; /* from kl_scanner_normalize () */
  const char *at;
  const KlScope *scope;
  KlReading readings;      /* the second meanings in force */
  KlReading readings_met;  /* those for which a word was met */
  KlDoubts *doubts;        /* or NULL */
  guint turned;            /* the doubts that take their second meaning */
  const char *lone_letter; /* read as a unit, though it stands where a name would */
  GPtrArray *notes;
  gboolean splits_fractions; /* the 2/2 of √2/2 is a division, not one number */
  gboolean is_target;        /* there is no arithmetic, so the 100 of L/100km is part of the unit */
  guint depth;
  guint next_source;
} KlScanner;

/* One spelling for each sign and space, character for character, so that places in errors still hold.
 * LaTeX is first turned into plain text, and places then count in that. */
char *kl_scanner_normalize (const char *typed, GError **error);

void kl_scanner_skip_spaces (KlScanner *scanner);
/* Steps over @token if it comes next. The second form looks past spaces. */
gboolean kl_scanner_take (KlScanner *scanner, const char *token);
gboolean kl_scanner_take_spaced (KlScanner *scanner, const char *token);
/* The letters at @at, possibly none. */
char *kl_scanner_dup_word (const char *at);
/* A name such as brake.dx at @at, possibly empty. */
char *kl_scanner_dup_name (const char *at);
gboolean kl_scanner_take_superscript (KlScanner *scanner, int *number);
/* Whether a g at @at, with no number before it, is gravity. */
gboolean kl_scanner_sees_gravity (const KlScanner *scanner, const char *at);
/* The bytes of the defined name at @at, or of the first of several that are run together; otherwise 0. */
gsize kl_scanner_match_name (const KlScanner *scanner, const char *at);
/* Lets the scope refuse the word at @at, if that is not defined. */
gboolean kl_scanner_check_undefined (const KlScanner *scanner, const char *at, KlWordUse use, GError **error);
/* Whether a function, pi or a defined name starts at @at. */
gboolean kl_scanner_sees_name (const KlScanner *scanner, const char *at);

void kl_scanner_note (KlScanner *scanner, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Refuses what comes next, by its text and place. Returns FALSE. */
gboolean kl_scanner_refuse (KlScanner *scanner, GError **error);
/* Goes one level deeper, within the limit. The caller takes one from depth on the way out. */
gboolean kl_scanner_descend (KlScanner *scanner, GError **error);

gboolean kl_scanner_sees_number (const char *at);
gboolean kl_scanner_read_number (KlScanner *scanner, KlValue *value, GError **error);
/* Steps over one of some comma-separated words or phrases in any case, and over a full stop after it. */
gboolean kl_scanner_take_keyword (KlScanner *scanner, const char *keywords);
/* One named unit, of one word or several. */
gboolean kl_scanner_read_term (KlScanner *scanner, KlUnitTerm *term, GError **error);
/* Whether the second meaning is in force, which records that there is one to try. */
gboolean kl_scanner_meet_reading (KlScanner *scanner, KlReading reading);
/* Settles a term with two meanings, which was typed as @word. */
void kl_scanner_choose_meaning (KlScanner *scanner, const char *word, gboolean is_below, KlUnit *unit);
/* The symbols that were run together in @word, such as kg, m and s; NULL where it is no such word. */
GStrv kl_scanner_split_symbols (const char *word);
/* Reads nothing, and leaves @found FALSE, where no unit comes next. */
gboolean kl_scanner_read_unit (KlScanner *scanner, KlUnit *unit, gboolean *found, GError **error);
/* The smaller parts of 5 ft 11 in, 2 h 30 min 12 s or 30° 15′, after the first has been read into @value. */
gboolean kl_scanner_read_smaller_parts (KlScanner *scanner, KlValue *value, GError **error);
/* Whether smaller parts follow @unit by custom, as inches follow feet. */
gboolean kl_unit_has_sequel (const KlUnit *unit);
/* A time such as 2:03:59. */
gboolean kl_scanner_sees_clock (const char *at);
gboolean kl_scanner_read_clock (KlScanner *scanner, KlValue *value, GError **error);
/* A target such as h min s, up to the end of the text. Leaves the scanner where it is. */
gboolean kl_scanner_sees_parts (const KlScanner *scanner, KlUnit *parts);
/* A whole text such as 1 in 10 or 10% grade, as an angle. Reads nothing where it is no such text. */
gboolean kl_scanner_read_slope (KlScanner *scanner, KlValue *value);
/* Turns a rise over a run into its angle. */
void kl_scanner_take_as_slope (KlScanner *scanner, KlValue *value);
