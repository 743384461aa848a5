/* Adds clips together. It knows no device and takes no lock. */
#pragma once

#include <glib.h>

typedef struct KitMixer KitMixer;

KitMixer *kit_mixer_new (void);
void kit_mixer_free (KitMixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KitMixer, kit_mixer_free)

/* With every voice busy, the one nearest its end gives way. */
void kit_mixer_play (KitMixer *mixer, GBytes *clip);

/* Starts CLIP looping, or glides its loop to GAIN. At 0 the loop ends. */
void kit_mixer_loop (KitMixer *mixer, GBytes *clip, double gain);

void kit_mixer_stop (KitMixer *mixer);
gboolean kit_mixer_is_silent (const KitMixer *mixer);

/* Writes the next COUNT samples, all within ±1. It neither allocates nor frees. */
void kit_mixer_render (KitMixer *mixer, float *samples, gsize count);
