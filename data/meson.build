resources = gnome.compile_resources('resources', 'gridwalk.gresource.xml')

subdir('gridwalk')
