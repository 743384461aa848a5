/* Reads a sum and works it out in one pass, by precedence climbing. */
#include "lessons/numbers/expression.h"

#include <math.h>

#include "demos/frame/demo.h"
#include "lessons/numbers/functions.h"

#define MAX_DEPTH 32
#define MAX_VALUE 1e15
#define MAX_TEXT_BYTES 1000
/* Numbers that are closer than this are equal, so that 0.1 + 0.2 = 0.3. */
#define TOLERANCE 1e-9
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

typedef enum {
  BINDS_AS_AND = 1,
  BINDS_AS_COMPARISON,
  BINDS_AS_SUM,
  BINDS_AS_PRODUCT,
  BINDS_AS_POWER
} Binding;

typedef enum {
  AND,
  AT_MOST,
  AT_LEAST,
  UNEQUAL,
  LESS,
  MORE,
  EQUAL,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  RAISE
} Operation;

/* A sign comes before any shorter one that it begins with. */
static const struct {
  const char *sign;
  Operation operation;
  Binding binding;
} operators[] = {
  { "and ", AND, BINDS_AS_AND },           { "<=", AT_MOST, BINDS_AS_COMPARISON },
  { ">=", AT_LEAST, BINDS_AS_COMPARISON }, { "<>", UNEQUAL, BINDS_AS_COMPARISON },
  { "<", LESS, BINDS_AS_COMPARISON },      { ">", MORE, BINDS_AS_COMPARISON },
  { "=", EQUAL, BINDS_AS_COMPARISON },     { "+", ADD, BINDS_AS_SUM },
  { "-", SUBTRACT, BINDS_AS_SUM },         { "−", SUBTRACT, BINDS_AS_SUM },
  { "*", MULTIPLY, BINDS_AS_PRODUCT },     { "×", MULTIPLY, BINDS_AS_PRODUCT },
  { "/", DIVIDE, BINDS_AS_PRODUCT },       { "÷", DIVIDE, BINDS_AS_PRODUCT },
  { "^", RAISE, BINDS_AS_POWER },
};

typedef struct {
  KitScope *scope;
  const char *text, *cursor;
  int depth;
  GError **error;
} Parser;

static gboolean read_sum (Parser *parser, Binding loosest, KitLessonValue *value);

static gboolean
refuse (const Parser *parser)
{
  return kit_demo_refuse (parser->error, _ ("The sum “%s” cannot be worked out."), parser->text);
}

static gboolean
is_next (Parser *parser, const char *sign)
{
  parser->cursor += strspn (parser->cursor, " \t");
  return strncmp (parser->cursor, sign, strlen (sign)) == 0;
}

static gboolean
take (Parser *parser, const char *sign)
{
  gboolean found = is_next (parser, sign);

  if (found)
    parser->cursor += strlen (sign);
  return found;
}

static double
apply (Operation operation, double a, double b)
{
  switch (operation) {
  case AND:
    return a != 0 && b != 0;
  case AT_MOST:
    return a <= b + TOLERANCE;
  case AT_LEAST:
    return a >= b - TOLERANCE;
  case UNEQUAL:
    return fabs (a - b) > TOLERANCE;
  case LESS:
    return a < b - TOLERANCE;
  case MORE:
    return a > b + TOLERANCE;
  case EQUAL:
    return fabs (a - b) <= TOLERANCE;
  case ADD:
    return a + b;
  case SUBTRACT:
    return a - b;
  case MULTIPLY:
    return a * b;
  case DIVIDE:
    return b != 0 ? a / b : NAN;
  default:
    return pow (a, b);
  }
}

/* The only thing that can be done with text is to add more to it. */
static gboolean
combine (Parser *parser, Operation operation, KitLessonValue *left, KitLessonValue right)
{
  if (left->text == NULL && right.text == NULL) {
    left->number = apply (operation, left->number, right.number);
    return fabs (left->number) < MAX_VALUE || refuse (parser);
  }

  g_autofree char *first = kit_lesson_value_format (*left, KIT_ANY_DECIMALS);
  g_autofree char *second = kit_lesson_value_format (right, KIT_ANY_DECIMALS);
  g_autofree char *joined = g_strconcat (first, second, NULL);
  if (operation != ADD || strlen (joined) > MAX_TEXT_BYTES)
    return refuse (parser);
  *left = kit_scope_keep_text (parser->scope, joined);
  return kit_scope_spend (parser->scope, (int) strlen (joined) / 10, parser->error);
}

/* Reads sums between commas. There may be none before END, which is left unread. */
static GArray *
read_list (Parser *parser, char end)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (KitLessonValue));

  parser->cursor += strspn (parser->cursor, " \t");
  for (gboolean more = *parser->cursor != end; more; more = take (parser, ",")) {
    KitLessonValue value;

    if (!read_sum (parser, BINDS_AS_AND, &value))
      return NULL;
    g_array_append_val (values, value);
  }
  if (*parser->cursor == end)
    return g_steal_pointer (&values);
  refuse (parser);
  return NULL;
}

static gboolean
read_name (Parser *parser, KitLessonValue *value)
{
  g_autofree char *name = g_strndup (parser->cursor, strspn (parser->cursor, NAME_LETTERS));

  parser->cursor += strlen (name);
  if (take (parser, "(")) {
    g_autoptr (GArray) arguments = read_list (parser, ')');

    return arguments != NULL && take (parser, ")") &&
           kit_lesson_function_call (parser->scope, name, (KitLessonValue *) arguments->data,
                                     (int) arguments->len, value, parser->error);
  }

  const KitLessonValue *known = g_hash_table_lookup (parser->scope->values, name);
  if (known == NULL)
    return kit_demo_refuse (parser->error, _ ("There is no number called “%s”."), name);
  *value = *known;
  return TRUE;
}

static gboolean
read_text (Parser *parser, KitLessonValue *value)
{
  g_autofree char *text = g_strndup (parser->cursor, strcspn (parser->cursor, "\""));

  parser->cursor += strlen (text);
  if (strlen (text) > MAX_TEXT_BYTES || !take (parser, "\""))
    return refuse (parser);
  *value = kit_scope_keep_text (parser->scope, text);
  return TRUE;
}

static gboolean
read_label (Parser *parser, KitLessonValue *value)
{
  const char *const *labels = parser->scope->labels;
  char *end;
  guint64 place = g_ascii_strtoull (parser->cursor, &end, 10);

  parser->cursor = end;
  if (labels == NULL || place < 1 || !take (parser, "}"))
    return refuse (parser);
  if (place > g_strv_length ((GStrv) labels))
    return kit_demo_refuse (parser->error, _ ("The figure needs more labels than it has been given."));
  *value = kit_scope_keep_text (parser->scope, labels[place - 1]);
  return TRUE;
}

static gboolean
read_operand (Parser *parser, KitLessonValue *value)
{
  *value = (KitLessonValue){ 0 };
  if (take (parser, "("))
    return read_sum (parser, BINDS_AS_AND, value) && (take (parser, ")") || refuse (parser));
  if (take (parser, "\""))
    return read_text (parser, value);
  if (take (parser, "{"))
    return read_label (parser, value);
  if (take (parser, "-") || take (parser, "−")) {
    KitLessonValue positive;

    return read_sum (parser, BINDS_AS_POWER, &positive) && combine (parser, SUBTRACT, value, positive);
  }
  if (g_ascii_isalpha (*parser->cursor))
    return read_name (parser, value);
  if (!g_ascii_isdigit (*parser->cursor))
    return refuse (parser);

  char *end;
  value->number = g_ascii_strtod (parser->cursor, &end);
  parser->cursor = end;
  return value->number < MAX_VALUE || refuse (parser);
}

/* Reads as far as the first operator that binds less tightly than LOOSEST. */
static gboolean
read_sum (Parser *parser, Binding loosest, KitLessonValue *value)
{
  if (++parser->depth > MAX_DEPTH)
    return refuse (parser);
  if (!kit_scope_spend (parser->scope, 1, parser->error) || !read_operand (parser, value))
    return FALSE;
  for (;;) {
    KitLessonValue right;
    gsize i = 0;

    while (i < G_N_ELEMENTS (operators) && !is_next (parser, operators[i].sign))
      i++;
    if (i == G_N_ELEMENTS (operators) || operators[i].binding < loosest)
      break;
    take (parser, operators[i].sign);
    /* Powers are worked from the right, and all else from the left. */
    if (!read_sum (parser, MIN (operators[i].binding + 1, BINDS_AS_POWER), &right) ||
        !combine (parser, operators[i].operation, value, right))
      return FALSE;
  }
  parser->depth--;
  return TRUE;
}

gboolean
kit_expression_evaluate (KitScope *scope, const char *text, KitLessonValue *value, GError **error)
{
  Parser parser = { .scope = scope, .text = text, .cursor = text, .error = error };

  return read_sum (&parser, BINDS_AS_AND, value) && (*parser.cursor == '\0' || refuse (&parser));
}

GArray *
kit_expression_evaluate_list (KitScope *scope, const char *text, GError **error)
{
  return read_list (&(Parser){ .scope = scope, .text = text, .cursor = text, .error = error }, '\0');
}
