schemas = custom_target(
  input: app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', '@CURRENT_SOURCE_DIR@'],
  install: true,
  install_dir: get_option('datadir') / 'gridwalk',
)

pages = []
foreach page : ['start', 'window', 'solution', 'checking', 'inside', 'grading', 'problem-files', 'knight', 'beer', 'navigation', 'formats',
                'commands', 'sandbox', 'installing', 'performance', '../CHANGELOG']
  pages += files('../../docs' / page + '.md')
endforeach
manual = custom_target(
  input: pages,
  output: 'manual.html',
  command: [executable('make-manual', 'make-manual.c', dependencies: [glib, dependency('md4c-html')]), '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('datadir') / 'gridwalk',
)
