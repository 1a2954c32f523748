/* Linked into the window under AddressSanitizer, so that what libraries allocate as they load is never
 * reported. GLib drops its first table of quarks on purpose once there are 2048, which a long visit reaches,
 * and that block's stack is too short for a suppression. */
#include <sanitizer/lsan_interface.h>

/* Before any library's constructor. */
__attribute__ ((section (".preinit_array"), used)) static void (*const stop_watching) (void) = __lsan_disable;

/* After them all. */
__attribute__ ((constructor)) static void
resume_watching (void)
{
  __lsan_enable ();
}
