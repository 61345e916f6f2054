# The `template` script, not meson's own target, extracts the strings: it needs no list of files.
translations = i18n.gettext('gridwalk')[0]
