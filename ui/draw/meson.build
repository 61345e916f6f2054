draw_library = static_library(
  'gridwalk-draw',
  files(
    'beer-painter.c',
    'beer-pieces.c',
    'cells.c',
    'diamonds.c',
    'export-command.c',
    'export.c',
    'figure.c',
    'knight-painter.c',
    'knight-pieces.c',
    'lettering.c',
    'lines.c',
    'mask.c',
    'navigation-painter.c',
    'navigation-pieces.c',
    'navigation-view.c',
    'painter.c',
    'painters.c',
    'palette.c',
    'pen.c',
    'rulers.c',
    'viewport.c',
  ),
  dependencies: [core, pangocairo, libm],
)

draw = declare_dependency(link_with: draw_library, dependencies: [core, pangocairo, libm])
