#include "workspace/present/choices-figure.h"

#include <glib/gi18n-lib.h>

#include "draw/shapes.h"
#include "workspace/deck/slide-text.h"

#define MARGIN 12
#define GAP 7
#define PADDING 5
#define BADGE 14 /* its radius */
#define INDENT (2 * BADGE + 18)
#define COUNT_WIDTH 62
#define TALLEST_CARD 104
#define LARGEST 21
/* With no picture beside them. */
#define WIDE 500
#define LARGEST_ALONE 28
/* In seconds. */
#define NEARLY_UP 10

static const KlInk vote_inks[KL_MAX_VOTES] = { KL_INK_SERIES_2, KL_INK_SERIES_1 };

typedef struct
{
  PangoLayout *texts[KL_MAX_CHOICES]; /* NULL for a choice that is not offered */
  double heights[KL_MAX_CHOICES];     /* of the cards */
  double bar_row;                     /* the height of each vote in a card */
  double total;
  int count;
} Cards;

static void
clear_cards (Cards *cards)
{
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    g_clear_object (&cards->texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cards, clear_cards)

/* There is room for every bar from the start, so that the cards stay where they are. */
static void
set_cards (Cards *cards, const KlReveal *reveal, PangoContext *pango, double font_size, double width)
{
  clear_cards (cards);
  cards->total = cards->count = 0;
  cards->bar_row = CLAMP (font_size - 1, 15, 20);
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (kl_reveal_get_choices (reveal) >> i & 1)
      {
        cards->texts[i] =
            kl_slide_text_new_layout (pango, reveal->slide->choices[i], reveal->slide->has_math,
                                      KL_FONT_PLAIN, font_size, width - 2 * MARGIN - INDENT - 10);
        cards->heights[i] =
            MAX (kl_text_get_size (cards->texts[i]).y + cards->bar_row * reveal->slide->n_votes, 2 * BADGE)
            + 2 * PADDING;
        cards->total += cards->heights[i] + GAP;
        cards->count++;
      }
}

static gboolean
shows_vote (const KlReveal *reveal, guint vote)
{
  KlBeat beat = reveal->beat;

  if (vote >= reveal->slide->n_votes || beat.kind < KL_BEAT_VOTE)
    return FALSE;
  return beat.kind == KL_BEAT_VOTE && vote >= beat.index ? vote == beat.index : reveal->votes.is_taken[vote];
}

static gboolean
is_typed_at (const KlReveal *reveal, int choice)
{
  return reveal->votes.is_open && reveal->votes.cursor == choice;
}

static gboolean
is_shown_right (const KlReveal *reveal, int choice)
{
  return reveal->beat.kind == KL_BEAT_ANSWER && reveal->slide->right == choice;
}

static char *
dup_count (const KlVotes *votes, guint vote, int choice)
{
  /* Translators: the votes for one choice, and their percentage. */
  return g_strdup_printf (_ ("%u (%u%%)"), votes->counts[vote][choice],
                          (guint) round (100 * kl_votes_get_share (votes, vote, choice)));
}

/* With its middle at the height of @at. @align runs from 0 (it starts there) to 1. Returns its width. */
static double
put_text (KlCanvas *canvas, const char *text, KlFont font, double size, KlInk ink, KlPoint at, double align)
{
  g_autoptr (PangoLayout) layout = kl_text_ref_layout (canvas->pango, NULL, text, font, size);
  KlPoint extent = kl_text_get_size (layout);

  kl_draw_layout (canvas, layout, kl_point (at.x - align * extent.x, at.y - extent.y / 2), ink);
  return extent.x;
}

static void
draw_bar (KlCanvas *canvas, KlRect track, double share, KlInk ink)
{
  double radius = 4;

  kl_draw_box (canvas, track, radius, KL_INK_TEXT, 0.1);
  track.right = track.left + share * (track.right - track.left);
  if (share > 0)
    kl_draw_box (canvas, track, MIN (radius, (track.right - track.left) / 2), ink, 1);
}

static void
draw_vote (KlCanvas *canvas, const KlReveal *reveal, guint vote, int choice, KlRect row)
{
  const KlVotes *votes = &reveal->votes;
  KlPoint end = { row.right, (row.top + row.bottom) / 2 };
  gboolean is_open = votes->is_open && votes->vote == vote;
  g_autofree char *count =
      is_open ? g_strdup_printf ("%u", votes->counts[vote][choice]) : dup_count (votes, vote, choice);

  draw_bar (canvas, (KlRect){ row.left, row.top + 2, row.right - COUNT_WIDTH, row.bottom - 2 },
            kl_votes_get_share (votes, vote, choice), vote_inks[vote]);
  if (is_open && is_typed_at (reveal, choice))
    {
      kl_draw_box (canvas, (KlRect){ end.x - 44, row.top, end.x + 4, row.bottom }, 4, vote_inks[vote], 1);
      put_text (canvas, votes->is_taken[vote] ? count : "?", KL_FONT_SMALL_STRONG, 0, KL_INK_PAPER, end, 1);
    }
  else if (votes->is_taken[vote] && (!is_open || choice < votes->cursor || votes->counts[vote][choice] > 0))
    put_text (canvas, count, KL_FONT_SMALL_STRONG, 0, vote_inks[vote], end, 1);
}

static void
draw_tick (KlCanvas *canvas, KlPoint centre)
{
  KlPoint foot = { centre.x - 1.5, centre.y + 3.5 };

  kl_draw_dot (canvas, centre, 9, KL_INK_VELOCITY);
  kl_draw_line (canvas, kl_point (foot.x - 3, foot.y - 3.2), foot, (KlPen){ KL_INK_PAPER, 2.2 });
  kl_draw_line (canvas, foot, kl_point (foot.x + 6, foot.y - 7), (KlPen){ KL_INK_PAPER, 2.2 });
}

static void
draw_card (KlCanvas *canvas, const KlReveal *reveal, const Cards *cards, int choice, KlRect card)
{
  PangoLayout *text = cards->texts[choice];
  gboolean is_right = is_shown_right (reveal, choice), is_marked = is_right || is_typed_at (reveal, choice);
  gboolean is_wrong =
      reveal->beat.kind == KL_BEAT_ANSWER && reveal->slide->right != KL_NO_SLIDE_CHOICE && !is_right;
  KlInk ink = is_right ? KL_INK_VELOCITY : is_marked ? vote_inks[reveal->votes.vote] : KL_INK_BODY;
  KlPoint badge = { card.left + 9 + BADGE, (card.top + card.bottom) / 2 };
  double y =
      badge.y
      - (kl_text_get_size (text).y + cards->bar_row * (shows_vote (reveal, 0) + shows_vote (reveal, 1))) / 2;

  if (is_marked)
    {
      kl_draw_box (canvas, kl_rect_grow (card, 1), 11, ink, 1);
      kl_draw_box (canvas, kl_rect_grow (card, -1), 9, KL_INK_PAPER, 1);
    }
  kl_draw_box (canvas, card, 10, ink, kl_theme_is_dark (canvas->theme) ? 0.14 : is_right ? 0.1 : 0.055);
  kl_draw_box (canvas, kl_rect_around (badge, BADGE, BADGE), BADGE, ink, is_wrong ? 0.12 : 1);
  put_text (canvas, kl_choice_get_letter (choice), KL_FONT_STRONG, 17, is_wrong ? KL_INK_MUTED : KL_INK_PAPER,
            badge, 0.5);
  kl_draw_layout (canvas, text, kl_point (card.left + INDENT, y), is_wrong ? KL_INK_MUTED : KL_INK_TEXT);
  y += kl_text_get_size (text).y;
  for (guint vote = 0; vote < KL_MAX_VOTES; vote++)
    if (shows_vote (reveal, vote))
      {
        draw_vote (canvas, reveal, vote, choice,
                   (KlRect){ card.left + INDENT, y, card.right - 10, y + cards->bar_row });
        y += cards->bar_row;
      }
  if (is_right)
    draw_tick (canvas, kl_point (card.right - 2, card.top + 9));
}

void
kl_draw_slide_choices (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  g_auto (Cards) cards = { 0 };
  double height = size.y - 6, y = 2;
  int largest = size.x > WIDE ? LARGEST_ALONE : LARGEST;

  for (int font_size = largest; font_size == largest || (cards.total > height && font_size >= 12);
       font_size--)
    set_cards (&cards, reveal, canvas->pango, MAX (font_size, KL_SMALL_TEXT), size.x);

  /* Choices that are too long even for the smallest type are shrunk, since all must be seen. */
  double scale = MIN (sqrt (height / cards.total), 1);
  if (scale < 1)
    {
      set_cards (&cards, reveal, canvas->pango, KL_SMALL_TEXT, size.x / scale);
      scale = MIN (scale, height / cards.total);
    }
  if (!(scale > 0))
    return;
  canvas->camera.area = (KlRect){ 0, 0, size.x / scale, size.y / scale };
  cairo_save (canvas->cr);
  cairo_scale (canvas->cr, scale, scale);
  for (int i = 0; i < KL_MAX_CHOICES; i++)
    if (cards.texts[i] != NULL)
      {
        double own = MAX (MIN (cards.heights[i] + (height / scale - cards.total) / cards.count, TALLEST_CARD),
                          cards.heights[i]);

        draw_card (canvas, reveal, &cards, i, (KlRect){ MARGIN, y, size.x / scale - MARGIN, y + own });
        y += own + GAP;
      }
  cairo_restore (canvas->cr);
}

char *
kl_slide_choices_dup_text (const KlReveal *reveal)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < KL_MAX_CHOICES; i++)
    {
      g_autofree char *choice =
          kl_slide_text_style (reveal->slide->choices[i], reveal->slide->has_math, NULL);

      if (!(kl_reveal_get_choices (reveal) >> i & 1))
        continue;
      g_string_append_printf (text, "%s: %s", kl_choice_get_letter (i), choice);
      for (guint vote = 0; vote < KL_MAX_VOTES; vote++)
        if (shows_vote (reveal, vote) && reveal->votes.is_taken[vote])
          {
            g_autofree char *name = kl_reveal_dup_beat_name (reveal, (KlBeat){ KL_BEAT_VOTE, vote });
            g_autofree char *count = dup_count (&reveal->votes, vote, i);

            g_string_append_printf (text, "; %s: %s", name, count);
          }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static gboolean
shows_timer (const KlReveal *reveal)
{
  return reveal->beat.kind <= KL_BEAT_TIMER && reveal->slide->timer > 0;
}

/* The prompt's first line. */
static char *
dup_heading (const KlReveal *reveal)
{
  int seconds = (int) ceil (reveal->time_left), right = reveal->slide->right;

  if (shows_timer (reveal))
    return seconds > 0 ? g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60)
                       : g_strdup (_ ("Time is up"));
  if (reveal->beat.kind == KL_BEAT_QUESTION)
    return g_strdup (_ ("Choose one"));
  if (reveal->beat.kind == KL_BEAT_ANSWER && right != KL_NO_SLIDE_CHOICE)
    /* Translators: %s is a letter from A to E. */
    return g_strdup_printf (_ ("The answer is %s"), kl_choice_get_letter (right));
  return kl_reveal_dup_beat_name (reveal, reveal->beat);
}

/* NULL unless a count is being typed. */
static char *
dup_request (const KlReveal *reveal)
{
  /* Translators: %s is a letter from A to E. */
  return reveal->votes.is_open ? g_strdup_printf (_ ("Type the number who chose %s."),
                                                  kl_choice_get_letter (reveal->votes.cursor))
                               : NULL;
}

static void
draw_timer (KlCanvas *canvas, const KlReveal *reveal, const char *clock, KlPoint size)
{
  KlInk ink = reveal->beat.kind != KL_BEAT_TIMER ? KL_INK_MUTED
              : reveal->time_left <= NEARLY_UP   ? KL_INK_ALERT
                                                 : KL_INK_POSITION;
  double middle = size.y / 2;

  put_text (canvas, clock, KL_FONT_STRONG, reveal->time_left > 0 ? 30 : 24, ink,
            kl_point (MARGIN + 2, middle), 0);
  if (reveal->time_left > 0)
    draw_bar (canvas,
              (KlRect){ reveal->slide->timer < 600 ? 90 : 108, middle - 7, size.x - MARGIN, middle + 7 },
              reveal->beat.kind == KL_BEAT_TIMER ? reveal->time_left / reveal->slide->timer : 0, ink);
}

/* Which colour is which vote, or how many took part in the only one. */
static void
draw_key (KlCanvas *canvas, const KlReveal *reveal, KlPoint at)
{
  for (guint vote = 0; vote < KL_MAX_VOTES; vote++)
    if (shows_vote (reveal, vote) && reveal->votes.is_taken[vote])
      {
        guint total = kl_votes_get_total (&reveal->votes, vote);
        g_autofree char *name = shows_vote (reveal, 1 - vote)
                                    ? kl_reveal_dup_beat_name (reveal, (KlBeat){ KL_BEAT_VOTE, vote })
                                    : g_strdup_printf (ngettext ("%u vote", "%u votes", total), total);

        kl_draw_box (canvas, (KlRect){ at.x, at.y - 4.5, at.x + 9, at.y + 4.5 }, 2.5, vote_inks[vote], 1);
        at.x += put_text (canvas, name, KL_FONT_SMALL, 0, KL_INK_MUTED, kl_point (at.x + 13, at.y), 0) + 24;
      }
}

void
kl_draw_slide_prompt (KlCanvas *canvas, const KlReveal *reveal, KlPoint size)
{
  g_autofree char *heading = dup_heading (reveal), *request = dup_request (reveal);
  gboolean has_key = (shows_vote (reveal, 0) && reveal->votes.is_taken[0])
                     || (shows_vote (reveal, 1) && reveal->votes.is_taken[1]);
  KlBeat beat = reveal->beat;
  KlInk ink = beat.kind == KL_BEAT_VOTE     ? vote_inks[beat.index]
              : beat.kind == KL_BEAT_ANSWER ? KL_INK_VELOCITY
                                            : KL_INK_MUTED;
  KlPoint below = { MARGIN + 2, 36 };

  if (shows_timer (reveal))
    {
      draw_timer (canvas, reveal, heading, size);
      return;
    }
  put_text (canvas, heading, KL_FONT_STRONG, 18, ink,
            kl_point (below.x, request != NULL || has_key ? 16 : size.y / 2), 0);
  if (request != NULL)
    put_text (canvas, request, KL_FONT_SMALL, 0, KL_INK_MUTED, below, 0);
  else
    draw_key (canvas, reveal, below);
}

char *
kl_slide_prompt_dup_text (const KlReveal *reveal)
{
  g_autofree char *heading = dup_heading (reveal), *request = dup_request (reveal);

  return g_strjoin ("\n", heading, request, NULL);
}
