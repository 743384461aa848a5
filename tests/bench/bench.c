/* Interleaved medians, the reference frame and the report's lines. */
#include "bench.h"

#include <cairo.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

double
kit_bench_cpu_s (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static int
compare_doubles (const void *a, const void *b)
{
  double left = *(const double *) a, right = *(const double *) b;

  return (left > right) - (left < right);
}

double
kit_bench_quantile (double *values, gsize count, double fraction)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return values[MIN (count - 1, (gsize) (fraction * (double) count))];
}

static double
time_once_s (KitBenchFunc func, gpointer data)
{
  double start_s = kit_bench_cpu_s ();

  func (data);
  return kit_bench_cpu_s () - start_s;
}

double
kit_bench_ratio (KitBenchFunc subject, gpointer subject_data, KitBenchFunc baseline, gpointer baseline_data,
                 int rounds)
{
  g_autofree double *subject_s = g_new (double, rounds);
  g_autofree double *baseline_s = g_new (double, rounds);

  for (int i = 0; i < rounds; i++) {
    subject_s[i] = time_once_s (subject, subject_data);
    baseline_s[i] = time_once_s (baseline, baseline_data);
  }
  return kit_bench_quantile (subject_s, rounds, 0.5) / kit_bench_quantile (baseline_s, rounds, 0.5);
}

void
kit_bench_reference_frame (gpointer unused)
{
  static cairo_surface_t *surface;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  if (surface == NULL)
    surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1920, 1080);
  cairo_t *cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.2);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, 0.9, 0.6, 0.0, 0.5);
  for (int i = 0; i < 1000; i++) {
    double x = g_rand_double_range (random, 0, 1920);
    cairo_arc (cr, x, g_rand_double_range (random, 0, 1080), 12, 0, 2 * G_PI);
    cairo_fill (cr);
  }
  cairo_destroy (cr);
}

void
kit_bench_report (const char *what, double figure, const char *unit)
{
  printf ("| %s | %.4g %s | | |\n", what, figure, unit);
}

void
kit_bench_report_at_most (const char *what, double figure, const char *unit, double target)
{
  printf ("| %s | %.4g %s | at most %g | %s |\n", what, figure, unit, target,
          figure <= target ? "met" : "MISSED");
}

void
kit_bench_report_at_least (const char *what, double figure, const char *unit, double target)
{
  printf ("| %s | %.4g %s | at least %g | %s |\n", what, figure, unit, target,
          figure >= target ? "met" : "MISSED");
}

double
kit_bench_peak_mb (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}
