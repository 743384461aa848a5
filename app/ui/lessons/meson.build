ui_sources += files('block-widgets.c', 'lessons-page.c', 'pages.c', 'slide-show.c')
ui_sources += gnome.compile_resources('lessons-resources', 'lessons.gresource.xml', c_name: 'kit_lessons')
