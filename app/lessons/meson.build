lessons_needs = [demos_dep, race_dep, export_dep, dependency('md4c'), dependency('librsvg-2.0', version: '>= 2.52')]
pptx_templates = gnome.compile_resources('pptx-templates', 'pptx/templates.gresource.xml', c_name: 'kit_pptx',
                                         source_dir: 'pptx')

lessons_dep = declare_dependency(
  link_with: static_library('lessons',
    'block-layout.c', 'folders.c', 'handout.c', 'lesson.c', 'look.c', 'markdown.c', 'markup.c', 'read.c', 'results.c',
    'slide-kind.c',
    'figures/diagram.c', 'figures/diagram-draw.c', 'figures/illustration.c', 'figures/picture-file.c',
    'numbers/definitions.c', 'numbers/expression.c', 'numbers/fill.c', 'numbers/functions.c', 'numbers/graph-text.c',
    'numbers/scope.c',
    'pptx/clicks.c', 'pptx/package.c', 'pptx/pptx.c', 'pptx/shapes.c', 'pptx/text.c', pptx_templates,
    'slides/deck.c', 'slides/layout.c', 'slides/slide.c', 'slides/vote.c',
    dependencies: [lessons_needs, gsf_dep],
  ),
  dependencies: lessons_needs,
)
install_subdir(meson.project_source_root() / 'lessons', install_dir: pkgdatadir)
