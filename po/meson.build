# build-aux/update-translations makes the template: Meson’s own target would miss the key files.
translations = i18n.gettext(meson.project_name())
