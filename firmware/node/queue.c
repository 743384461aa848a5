/* A ring in which an edge's place follows from its number. */
#include "queue.h"

#include <stddef.h>

#define N_EDGES 64

static Edge edges[N_EDGES];
static uint32_t oldest_seq = 1, newest_seq;

void
queue_add (Input input, bool level, const Stamp *at)
{
  edges[++newest_seq % N_EDGES] = (Edge){ *at, input, level };
  if (newest_seq - oldest_seq == N_EDGES)
    oldest_seq++;
}

const Edge *
queue_oldest (void)
{
  return oldest_seq <= newest_seq ? &edges[oldest_seq % N_EDGES] : NULL;
}

uint32_t
queue_oldest_seq (void)
{
  return oldest_seq;
}

uint32_t
queue_newest_seq (void)
{
  return newest_seq;
}

void
queue_acknowledge (uint32_t seq)
{
  if (seq == oldest_seq && seq <= newest_seq)
    oldest_seq++;
}
