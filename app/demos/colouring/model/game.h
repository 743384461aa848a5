/* The colouring demo's state: a graph, a task, and the pupil's work so far. On the screen, vertices are
 * called dots and edges are called lines. */
#pragma once

#include "demos/colouring/engine/grundy.h"
#include "demos/colouring/engine/study.h"
#include "demos/frame/model.h"
#include "draw/geometry.h"

#define KIT_MAX_RINGS 3
#define KIT_MAX_STORY_NUMBERS 14
#define KIT_MAX_STORY_LETTERS 40
#define KIT_DIARY_FIRST_HOUR 9
#define KIT_DIARY_HOURS 8
#define KIT_TEAMS_A_SIDE 4
#define KIT_GLOBE_VERTICES 162
/* The sandbox's dots lie within this of the middle, across; and within 1, up and down. */
#define KIT_BOARD_REACH 1.8
/* What the pupil is asked to build. A graph can be built as large as one likes, so there is no best to
 * compute. */
#define KIT_BUILD_VERTICES 12
#define KIT_BUILD_COLOURS 5
#define KIT_CONTEST_VERTICES 8
#define KIT_CONTEST_COLOURS 3

typedef enum {
  KIT_TASK_COLOUR,      /* Colour it with χ colours. */
  KIT_TASK_PROVE,       /* Do that, and mark a largest clique. */
  KIT_TASK_HIDE,        /* Hide vertices until χ > ω. */
  KIT_TASK_HUNT,        /* Mark an odd hole. */
  KIT_TASK_MEND,        /* Make it perfect with the fewest changes. */
  KIT_TASK_BUILD,       /* Build a large perfect graph, by gluing and substituting. */
  KIT_TASK_BEST_ORDER,  /* Make greedy colouring use χ colours. */
  KIT_TASK_WORST_ORDER, /* Make greedy colouring reach the highest colour that it can. */
  KIT_TASK_CONTEST,     /* Two players take turns to colour. One tries to finish, and the other to block. */
  KIT_TASK_SANDBOX,
  KIT_N_TASKS
} KitGraphTask;

/* Where a puzzle's edges come from. Words are those of its EDGES, in which each letter is a vertex. */
typedef enum {
  KIT_FROM_PATHS,    /* Each word is a path. */
  KIT_FROM_MAP,      /* The points are the capitals of regions. */
  KIT_FROM_EXAMS,    /* Each word is one pupil's subjects. */
  KIT_FROM_BOOKINGS, /* The numbers are the hours at which each starts and ends. */
  KIT_FROM_FIXTURES, /* Each word is a match, in order, and the graph is their line graph. */
  KIT_FROM_DIVISORS, /* Two of the numbers are joined if neither divides the other. */
  KIT_FROM_GRID,
  KIT_FROM_GLOBE,
  KIT_FROM_CHANCE, /* The graph is generated from the seed. */
  KIT_N_SOURCES
} KitGraphSource;

/* COUNT vertices spaced evenly round a circle whose centre is at X. They go clockwise from the top, and are
 * then turned by TURN of a step. */
typedef struct {
  int count;
  double radius, turn, x;
} KitDotRing;

/* What the graphs of a level's later rounds are like, unless they come from a story or are endless. */
typedef enum {
  KIT_FAMILY_ANY,
  KIT_FAMILY_BIPARTITE,
  KIT_FAMILY_CHORDAL,
} KitGraphFamily;

/* How far ahead one must think to colour a graph, if one starts with a biggest clique and always takes the
 * dot with fewest choices next. */
typedef enum {
  KIT_REASONING_ANY,
  KIT_REASONING_NO_TRAPS,     /* No choice is wrong. */
  KIT_REASONING_SHALLOW_TRAP, /* A choice is wrong, and the colours that it forces show that. */
  KIT_REASONING_DEEP_TRAP,    /* A choice is wrong, and only further choices show that. */
} KitReasoning;

typedef struct {
  KitGraphFamily family;
  int n_vertices, n_edges;
  int omega, chi; /* CHI may be 0 for any. */
  KitReasoning reasoning;
} KitFreshGraph;

/* A level's data. Vertices are lettered from A: first the rings', and then the points. */
typedef struct KitPuzzle KitPuzzle;
struct KitPuzzle {
  KitGraphTask task;
  KitGraphSource source;
  KitDotRing rings[KIT_MAX_RINGS];
  const KitPoint *points;
  int n_points;
  const char *edges;
  const int *numbers;
  const char *const *names; /* Marked with N_(). */
  guint32 fixed_seed;  /* If this is not 0, it replaces the level's seed, so the graph is always the same. */
  gboolean flipped;    /* It starts as its complement, and may be flipped. */
  gboolean guided;     /* It points out an order that always works. */
  gboolean sorts;      /* When it is won, the dots line up by colour. */
  gboolean shows_rule; /* A recording of greedy colouring plays beside it. */
  KitFreshGraph fresh;
  const KitPuzzle *kinds; /* An endless level has only these, from the easiest. Each round is one of them. */
  int n_kinds;
};

/* The comments give each move's values. Those from KIT_GRAPH_FLIP on change the graph itself. */
typedef enum {
  KIT_GRAPH_PAINT,  /* vertex, colour from 1 (0 wipes it) */
  KIT_GRAPH_MARK,   /* vertex; marks or unmarks it, which in KIT_TASK_HIDE hides it */
  KIT_GRAPH_TAKE,   /* vertex; takes it, or gives it back */
  KIT_GRAPH_FLIP,   /* takes the complement */
  KIT_GRAPH_LINK,   /* vertex, vertex; adds or removes the edge */
  KIT_GRAPH_GLUE,   /* vertex, vertex, 3 or 4 sides */
  KIT_GRAPH_SPLIT,  /* vertex, 1 if the pair that replaces it is joined */
  KIT_GRAPH_ADD,    /* x, y */
  KIT_GRAPH_PLACE,  /* vertex, x, y */
  KIT_GRAPH_REMOVE, /* vertex */
  KIT_GRAPH_LINE,   /* takes the line graph */
  KIT_GRAPH_TIDY,
  KIT_GRAPH_CLEAR,
  KIT_GRAPH_LOAD,   /* "file" */
  KIT_GRAPH_PUZZLE, /* 1 makes the sandbox's graph a puzzle, and 0 goes back to drawing it */
  KIT_N_GRAPH_MOVES
} KitGraphMove;

typedef struct {
  const KitPuzzle *puzzle;
  const KitPuzzle *sandbox; /* The sandbox's own, even while its graph is a puzzle; NULL in other levels. */
  gboolean is_fresh;        /* The round came from the seed. */
  /* This round's story, in the form of a puzzle's EDGES and NUMBERS. */
  char words[KIT_MAX_STORY_LETTERS];
  int numbers[KIT_MAX_STORY_NUMBERS];
  KitGraph graph;
  KitPoint places[KIT_MAX_VERTICES];
  int colours[KIT_MAX_VERTICES];
  KitSet marked;
  KitSet changed[KIT_MAX_GRUNDY_VERTICES]; /* While mending: the pairs that differ from the start. */
  KitGraphFacts facts; /* Of what is not hidden. The sandbox and the greedy levels leave it empty. */
  int target;          /* Colours; or changes, while mending. The engine works it out, unless building. */
  int n_pots;          /* How many colours the pupil has to paint with. */
  int dots_wanted;     /* Exactly this many, in a fresh round of building. */
  int n_moves;
} KitGraphGame;

KitSet kit_graph_game_coloured (const KitGraphGame *game);
KitSet kit_graph_game_clashing (const KitGraphGame *game);
int kit_graph_game_count_colours (const KitGraphGame *game);
int kit_graph_game_count_changes (const KitGraphGame *game);

/* The bounds on χ that the pupil has proved. The lower is the size of the marked set if that is a clique. The
 * upper is the number of colours, if the colouring is finished and has no clash. Each is otherwise 0. */
int kit_graph_game_lower_bound (const KitGraphGame *game);
int kit_graph_game_upper_bound (const KitGraphGame *game);

/* Whether the pupil chooses only the order of the vertices, and greedy colouring chooses their colours. */
gboolean kit_graph_game_is_greedy (const KitGraphGame *game);
gboolean kit_graph_game_is_won (const KitGraphGame *game);

/* The uncoloured vertices whose neighbours have taken every pot. */
KitSet kit_graph_game_blocked (const KitGraphGame *game);

static inline gboolean
kit_graph_game_is_own_puzzle (const KitGraphGame *game)
{
  return game->sandbox != NULL && game->puzzle != game->sandbox;
}

/* The length of the cycle that VERTICES induce, or 0 if they induce anything else. */
int kit_graph_ring_length (const KitGraph *graph, KitSet vertices);

/* Whether VERTICES induce a cycle of odd length, five or more. */
gboolean kit_graph_is_odd_hole (const KitGraph *graph, KitSet vertices);
