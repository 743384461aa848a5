# These draw with Cairo alone, so a test can link them without a window.
scene_sources = files('debrief-scene.c', 'frame.c', 'scenes.c', 'standings-scenes.c')

ui_sources += scene_sources
ui_sources += files('projector.c', 'prompt.c', 'scene-choice.c')
