#include "physics/error.h"

G_DEFINE_QUARK (kl_error, kl_error)
