/* The edges that the app has not yet acknowledged, numbered from 1. Not for use in interrupts. */
#pragma once

#include "clock.h"
#include "inputs.h"

typedef struct {
  Stamp at;
  uint8_t input : 2, level : 1;
} Edge;

/* Drops the oldest if the queue is full. */
void queue_add (Input input, bool level, const Stamp *at);

/* NULL if the queue is empty. */
const Edge *queue_oldest (void);
uint32_t queue_oldest_seq (void);
uint32_t queue_newest_seq (void);

/* Does nothing unless SEQ is the oldest's. */
void queue_acknowledge (uint32_t seq);
