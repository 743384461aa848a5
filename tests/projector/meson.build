unit_tests += {'projector/scenes': declare_dependency(sources: scene_sources, dependencies: [export_dep, workshop_dep])}
