test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'config',
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
  # GIO leaks any module that is newer than its cache of them, and the tests need none.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'threads.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  # Meson would have malloc() fill every block, which doubles the time of a frame.
  'MALLOC_PERTURB_': '0',
}
with_display = find_program('with-display')

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', 'support/corpus.c', 'support/plain.c', 'support/recorded.c', dependencies: core),
  dependencies: core,
)
fourteen = declare_dependency(
  link_with: static_library('fourteen', 'support/fourteen.c', 'support/learner.c', dependencies: glib, include_directories: root),
  dependencies: support,
)
driver = declare_dependency(
  link_with: static_library('driver', 'support/driver.c', dependencies: [support, draw, gtk, adwaita]),
  dependencies: [support, ui],
)

# What each program needs, and the suite that it is in.
programs = {
  'core/problems/navigation': [support, 'core'],
  'core/problems/navigation-blame': [support, 'slow'],
  'core/problems/navigation-remainders': [support, 'slow'],
  'core/problems/navigation-rows': [support, 'core'],
  'core/problems/knight': [support, 'core'],
  'core/problems/beer': [support, 'core'],
  'core/problems/problem-files': [support, 'core'],
  'core/problems/fourteen': [fourteen, 'check'],
  'core/judge/planted': [fourteen, 'slow'],
  'core/model/edits': [support, 'core'],
  'core/formats/reading': [support, 'core'],
  'core/formats/posts': [support, 'core'],
  'core/formats/terrain': [support, 'core'],
  'core/base/files': [support, 'core'],
  'core/problems/narration': [support, 'core'],
  'core/problems/stories': [support, 'core'],
  'core/problems/grid-queue': [support, 'core'],
  'core/inside/recording': [support, 'core'],
  'core/inside/reading': [support, 'core'],
  'core/grade/marks': [support, 'core'],
  'core/judge/trials': [support, 'core'],
  'core/judge/mistakes': [support, 'slow'],
  'core/source/posted-programs': [support, 'core'],
  'core/source/tweaks': [support, 'core'],
  'core/judge/mend': [support, 'toolchains'],
  'core/run/sandbox': [support, 'core'],
  'core/run/pool': [support, 'threads'],
  'ui/work/jobs': [[support, ui], 'threads'],
  'ui/draw/export': [[support, draw], 'draw'],
  'ui/draw/figure-files': [[support, draw, dependency('gdk-pixbuf-2.0', include_type: 'system')], 'draw'],
  'ui/draw/lesson': [[support, dependency('gdk-pixbuf-2.0', include_type: 'system')], 'toolchains'],
  'ui/draw/inside': [[support, draw], 'draw'],
  'ui/draw/matrix': [[support, draw], 'draw'],
  'ui/draw/legibility': [[support, draw], 'draw'],
  'ui/board/pointer-and-keys': [driver, 'window'],
  'ui/board/painting': [driver, 'window'],
  'ui/panel/judge-text': [driver, 'window'],
  'ui/board/playback': [driver, 'window'],
  'ui/window/documents': [driver, 'window'],
  'ui/dialogs/choosers': [driver, 'window'],
  'ui/dialogs/export-dialog': [driver, 'window'],
  'ui/dialogs/opening': [driver, 'window'],
  'ui/dialogs/grade-dialog': [driver, 'window'],
  'ui/dialogs/closing': [driver, 'window'],
  'ui/solution/blame': [driver, 'window'],
  'ui/solution/inside': [driver, 'check'],
  'ui/solution/loop': [driver, 'window'],
  'ui/solution/sources': [driver, 'window'],
  'ui/window/answering': [driver, 'window'],
  'ui/window/calm': [driver, 'window'],
  'ui/window/drafts': [driver, 'window'],
  'ui/window/problem-files': [driver, 'window'],
  'ui/window/monkey': [driver, 'window'],
  'app/cli': [support, 'app'],
  'app/check-programs': [support, 'slow'],
  'app/check-fairness': [support, 'slow'],
  'app/check-sandbox': [support, 'check'],
  'app/download': [support, 'check'],
  'app/grade': [support, 'slow'],
  'app/marks': [support, 'check'],
  'app/lines': [support, 'slow'],
  'app/posted': [support, 'slow'],
  'app/package': [support, 'slow'],
  'app/check-habits': [support, 'check'],
  'app/check-names': [support, 'check'],
  'app/check-languages': [support, 'slow'],
  'app/own-program': [support, 'slow'],
  'app/trace': [support, 'check'],
  'app/trace-machines': [support, 'toolchains'],
  'app/toolchains': [support, 'toolchains'],
  'app/grid-programs': [support, 'toolchains'],
  'app/surroundings': [support, 'app'],
  'app/layers': [support, 'app'],
  'app/manual': [support, 'app'],
}

locks = []
if get_option('b_sanitize') == 'thread'
  locks = declare_dependency(sources: 'support/visible-locks.c', dependencies: dependency('gio-2.0'))
endif

judge_leaks = []
unwinder = []
if get_option('b_sanitize').contains('address')
  judge_leaks = files('own-leaks')
  unwinder = declare_dependency(sources: 'support/quick-unwinder.c', dependencies: dependency('libunwind'))
endif

foreach name, needs : programs
  has_window = needs[1] == 'window' or name.startswith('ui/solution/')
  program = executable(name.replace('/', '-'), name + '.c', dependencies: [needs[0], locks, has_window ? unwinder : []])
  test(
    name.replace('/', '-'),
    has_window ? with_display : program,
    args: has_window ? judge_leaks + [program] : [],
    suite: needs[1],
    protocol: 'tap',
    env: test_env,
    depends: needs[1] == 'threads' ? [cli, warden, schemas] : shipped,
    priority: needs[1] in ['window', 'slow', 'check'] ? 1 : 0,
    # A neighbour's load would change which inputs are too slow.
    is_parallel: name != 'core/judge/mistakes',
    timeout: 600,
  )
endforeach

# One takes minutes, and the other needs four more compilers, so they run only when they are named.
add_test_setup('usual', exclude_suites: ['slow', 'toolchains'], is_default: true)

executable('screenshot', 'support/screenshot.c', dependencies: driver)
executable('gallery', 'support/gallery.c', dependencies: [support, draw])

bench_env = {
  'LC_ALL': 'C.UTF-8',
  'G_TEST_SRCDIR': meson.project_source_root(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'MALLOC_PERTURB_': '0',
}
bench_library = static_library('bench', 'bench/bench.c', dependencies: support)
foreach name, needs : {'solve': support, 'check': support, 'grade': support, 'lines': support, 'frames': [driver, dependency('x11')]}
  program = executable('bench-' + name, 'bench' / name + '.c', link_with: bench_library, dependencies: needs)
  benchmark(name, with_display, args: [program], env: bench_env, depends: shipped, timeout: 1800, verbose: true)
endforeach

# Always compiled, so that it cannot rot; linked with libFuzzer only on request.
fuzz_target = static_library('fuzz-target', 'fuzz/readers.c', dependencies: core)
if get_option('fuzz')
  executable('fuzz-readers', link_whole: fuzz_target, dependencies: core, link_args: '-fsanitize=fuzzer')
endif
