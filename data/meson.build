resources = gnome.compile_resources('resources', 'gridwalk.gresource.xml')
datadir = get_option('datadir')

subdir('gridwalk')
subdir('locale')

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: 'locale',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: 'locale',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_subdir('examples', install_dir: datadir / 'gridwalk')
install_man('man/gridwalk.1', 'man/gridwalk-cli.1')

meson.add_install_script('finish-install', get_option('bindir'), datadir, app_id)
