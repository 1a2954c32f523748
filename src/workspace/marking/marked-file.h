/* The file of answers again, with the marks in three more columns. */
#pragma once

#include "workspace/marking/mark.h"

/* @marks holds KlMark, in the order of their rows. The columns of an earlier marking are used again. */
GString *kl_marked_file_new (const KlAnswersFile *file, const GArray *marks);
