cli = executable(
  'gridwalk-cli',
  files(
    'cli/bruno.c',
    'cli/cli.c',
    'cli/convert.c',
    'cli/flags.c',
    'cli/main.c',
    'cli/solve.c',
    'cli/validate.c',
  ),
  dependencies: core,
  install: true,
)

gridwalk = executable('gridwalk', 'gridwalk.c', dependencies: ui, install: true)
