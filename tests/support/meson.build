# GIO loads every module in a folder, so no other may be built here.
true_places = shared_module('true-places', 'true-places.c', dependencies: gtk)
if gtk.version().version_compare('>= 4.10')
  test_env.set('KL_TEST_MODULES', meson.current_build_dir())
endif
