sound_needs = [glib_dep, dependency('sndfile'), dependency('sdl2')]
sound_dep = declare_dependency(
  link_with: static_library('sound', 'clip.c', 'cues.c', 'mixer.c', 'speaker.c', dependencies: sound_needs),
  dependencies: sound_needs,
)
