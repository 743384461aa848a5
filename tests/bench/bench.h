/* Measures one thing beside another. A benchmark reports; it never fails for being slow. */
#pragma once

#include <glib.h>

typedef void (*KitBenchFunc) (gpointer data);

/* The CPU time of this process, all threads. */
double kit_bench_cpu_s (void);

/* The most memory that this process has had resident. */
double kit_bench_peak_mb (void);

/* Sorts VALUES and returns the one at FRACTION of the way up: 0.5 is the median. */
double kit_bench_quantile (double *values, gsize count, double fraction);

/* Runs the two in turn ROUNDS times; returns the median CPU time of SUBJECT over that of BASELINE. */
double kit_bench_ratio (KitBenchFunc subject, gpointer subject_data, KitBenchFunc baseline,
                        gpointer baseline_data, int rounds);

/* Draws one reference frame: on a 1920×1080 ARGB32 image, an opaque paint and 1,000 translucent discs. */
void kit_bench_reference_frame (gpointer unused);

/* Print a line with the figure, its unit and whether it meets the target. */
void kit_bench_report_at_most (const char *what, double figure, const char *unit, double target);
void kit_bench_report_at_least (const char *what, double figure, const char *unit, double target);

/* Prints a figure that has no target. */
void kit_bench_report (const char *what, double figure, const char *unit);
