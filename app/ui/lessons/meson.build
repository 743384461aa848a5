ui_sources += files('block-widgets.c', 'lesson-card.c', 'lesson-view.c', 'lessons-page.c', 'pages.c', 'race-handover.c',
                    'slide-list.c', 'slide-show.c', 'still-area.c')
ui_sources += gnome.compile_resources('lessons-resources', 'lessons.gresource.xml', c_name: 'kit_lessons')
