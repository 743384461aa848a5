benchmarks += {
  'play/hour': demos_dep,
  'play/levels': [demos_dep, declare_dependency(sources: files('frames.c'))],
}
