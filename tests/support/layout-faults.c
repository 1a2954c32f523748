#include "support/layout-faults.h"

char *
kl_test_find_text_fault (const KlCanvas *canvas, KlPoint size)
{
  const KlRect *written = (const KlRect *) canvas->written->data;

  for (guint i = 0; i < canvas->written->len; i++)
    {
      KlRect text = written[i];

      if (!(text.left >= -1 && text.top >= -1 && text.right <= size.x + 1 && text.bottom <= size.y + 1))
        return g_strdup_printf ("text at %.0f,%.0f to %.0f,%.0f leaves the canvas", text.left, text.top,
                                text.right, text.bottom);
      for (guint j = 0; j < i; j++)
        if (kl_rect_overlaps (text, written[j]))
          return g_strdup_printf ("text at %.0f,%.0f touches that at %.0f,%.0f", text.left, text.top,
                                  written[j].left, written[j].top);
    }
  return NULL;
}

/* By separating axes, which shares nothing with the clipping that places labels. */
static gboolean
touches (KlSegment line, KlRect rect)
{
  int n_to_the_left = 0;

  if (MAX (line.from.x, line.to.x) <= rect.left || MIN (line.from.x, line.to.x) >= rect.right
      || MAX (line.from.y, line.to.y) <= rect.top || MIN (line.from.y, line.to.y) >= rect.bottom)
    return FALSE;
  for (int corner = 0; corner < 4; corner++)
    n_to_the_left += ((corner % 2 == 0 ? rect.left : rect.right) - line.from.x) * (line.to.y - line.from.y)
                     > ((corner < 2 ? rect.top : rect.bottom) - line.from.y) * (line.to.x - line.from.x);
  return n_to_the_left % 4 != 0;
}

char *
kl_test_find_layout_fault (const KlCanvas *canvas, KlPoint size)
{
  if (canvas->n_lost_givens > 0)
    return g_strdup ("a given was left out");
  for (guint i = 0; i < canvas->written->len; i++)
    for (guint j = 0; j < canvas->arrows->len; j++)
      {
        KlRect text = g_array_index (canvas->written, KlRect, i);

        if (touches (g_array_index (canvas->arrows, KlSegment, j), text))
          return g_strdup_printf ("text at %.0f,%.0f is on an arrow", text.left, text.top);
      }
  return kl_test_find_text_fault (canvas, size);
}
