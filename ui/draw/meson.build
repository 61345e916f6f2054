draw_library = static_library(
  'gridwalk-draw',
  files(
    'cells.c',
    'diamonds.c',
    'export-command.c',
    'export.c',
    'figure.c',
    'lettering.c',
    'lines.c',
    'mask.c',
    'painter.c',
    'palette.c',
    'pen.c',
    'rulers.c',
    'viewport.c',
    'problems/beer-painter.c',
    'problems/beer-pieces.c',
    'problems/knight-painter.c',
    'problems/knight-pieces.c',
    'problems/navigation-painter.c',
    'problems/navigation-pieces.c',
    'problems/navigation-view.c',
    'problems/painters.c',
  ),
  dependencies: [core, pangocairo, libm],
)

draw = declare_dependency(link_with: draw_library, dependencies: [core, pangocairo, libm])
