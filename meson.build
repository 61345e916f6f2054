project(
  'gridwalk',
  'c',
  version: '1.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release', 'b_pch=false'],
)

app_id = 'org.gridwalk.Gridwalk'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Gridwalk"',
  '-DGETTEXT_PACKAGE="gridwalk"',
  '-DGW_APP_ID="@0@"'.format(app_id),
  '-DGW_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  cc.get_supported_arguments(
    '-Wdouble-promotion',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks must take what they are handed, tables leave their last fields zero,
    # and a translated format is not a literal.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wno-format-nonliteral',
  ),
  language: 'c',
)

root = include_directories('.')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
seccomp = dependency('libseccomp', version: '>= 2.5', include_type: 'system')
markup = [dependency('md4c', include_type: 'system'), dependency('md4c-html', include_type: 'system'),
          dependency('libxml-2.0', include_type: 'system')]
libarchive = dependency('libarchive', version: '>= 3.6', include_type: 'system')
# Each shared library adds a tenth of a millisecond to every command.
lua = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'], static: true, include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
libm = cc.find_library('m', required: false)

subdir('core')
subdir('data')
subdir('ui/draw')
subdir('ui')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
