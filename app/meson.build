cli = executable(
  'gridwalk-cli',
  files(
    'cli/bruno.c',
    'cli/check.c',
    'cli/cli.c',
    'cli/convert.c',
    'cli/flags.c',
    'cli/generate.c',
    'cli/grade.c',
    'cli/limits.c',
    'cli/main.c',
    'cli/package.c',
    'cli/problems.c',
    'cli/solve.c',
    'cli/starter.c',
    'cli/statement.c',
    'cli/sweep.c',
    'cli/trace.c',
    'cli/validate.c',
  ),
  dependencies: core,
  install: true,
)

warden = executable('gridwalk-warden', 'warden.c', dependencies: core, install: true, install_dir: 'libexec')
unpack = executable('gridwalk-unpack', 'unpack.c', dependencies: core, install: true, install_dir: 'libexec')

gridwalk = executable('gridwalk', 'gridwalk.c', dependencies: ui, install: true)

# All that it takes to run from the build folder.
shipped = [cli, warden, unpack, gridwalk, schemas, manual, translations]
alias_target('programs', shipped)
