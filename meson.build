project(
  'kinelab',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.kinelab.Kinelab'
private_libdir = get_option('prefix') / get_option('libdir') / meson.project_name()
# Relative to the programs where it can be, so that an installed tree can be moved.
private_rpath = get_option('bindir') == 'bin' ? '$ORIGIN/..' / get_option('libdir') / meson.project_name() : private_libdir

add_project_arguments(
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DKL_APP_ID="@0@"'.format(app_id),
  '-DKL_VERSION="@0@"'.format(meson.project_version()),
  '-DKL_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wwrite-strings',
    '-Wfloat-conversion',
    '-Wundef',
    '-Wvla',
    # Callbacks have fixed signatures, and tables leave out what is zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

libm = cc.find_library('m')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmodule = dependency('gmodule-no-export-2.0', version: '>= 2.74', include_type: 'system')
gsl = dependency('gsl', version: '>= 2.7', include_type: 'system')
pangocairo = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
libarchive = dependency('libarchive', version: '>= 3.6', include_type: 'system')
libcsv = cc.find_library('csv', has_headers: 'csv.h')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
# Wherever GTK is built for X11.
x11 = []
if gtk.get_variable('targets').split().contains('x11')
  x11 = [dependency('gtk4-x11', include_type: 'system'), dependency('x11', include_type: 'system'), dependency('cairo-xlib', include_type: 'system')]
endif
epoxy = dependency('epoxy', include_type: 'system')
libadwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('src')
subdir('data')
subdir('po')

# All that the programs need to run from the build folder. The scripts ask for this, and so name no files.
alias_target('programs', kinelab, kinelab_cli, translations[0])

if get_option('tests')
  subdir('tests')
  subdir('benchmarks')
endif
