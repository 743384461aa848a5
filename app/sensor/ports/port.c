/* The reading thread, and the search for a board that has come back. */
#include "sensor/ports/port.h"

#include "sensor/ports/failure.h"
#include "sensor/ports/memory-port.h"
#include "sensor/ports/port-list.h"
#include "sensor/ports/transport-system.h"

enum {
  READ_TIMEOUT_MS = 100,
  STALL_US = 250000, /* Reads that end this far apart were not waiting for the port. */
  CATCH_UP_US = 20000,
  RETRY_US = 50000,
  USB_RETRY_US = 300000
};

struct KitPort {
  int baud;
  KitPortFunc func;
  gpointer user_data;
  gint64 opened_us; /* A stall can come before the thread has begun. */
  GThread *thread;
  gint closing;
  gint taken; /* By another program, at the last try to open it again. */

  GPtrArray *listed; /* The ports as they were when this one was last seen or lost. */
  int usb_vendor, usb_product;
  char *usb_serial;

  GMutex mutex; /* Guards the rest against the writer; only the reading thread changes them. */
  char *path;
  const KitTransport *transport;
  gpointer handle;
};

static gboolean
connect_to (KitPort *port, const char *path, int *failure)
{
  gboolean is_listed = kit_port_list_find (port->listed, path) != NULL;
  const KitTransport *transport =
      kit_memory_port_exists (path) ? &kit_transport_memory : kit_transport_for_system_port (path, is_listed);
  gpointer handle = transport->open (path, port->baud, failure);

  if (handle == NULL)
    return FALSE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&port->mutex);
  char *copy = g_strdup (path);
  g_free (port->path);
  port->path = copy;
  port->transport = transport;
  port->handle = handle;
  return TRUE;
}

static void
disconnect (KitPort *port)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&port->mutex);

  if (port->handle != NULL)
    port->transport->close (g_steal_pointer (&port->handle));
}

/* A board with a serial number is known by it. One without is taken to be the next of its kind to appear. */
static gboolean
is_same_board (const KitPort *port, const KitPortInfo *info)
{
  gboolean same_kind = info->usb_vendor == port->usb_vendor && info->usb_product == port->usb_product;
  gboolean same_serial = g_strcmp0 (info->usb_serial, port->usb_serial) == 0;
  gboolean has_appeared = kit_port_list_find (port->listed, info->path) == NULL;

  return same_kind && same_serial && (has_appeared || g_str_equal (info->path, port->path));
}

static gboolean
reconnect (KitPort *port, int *failure)
{
  g_usleep (port->usb_vendor != 0 ? USB_RETRY_US : RETRY_US);
  if (port->usb_vendor == 0)
    return connect_to (port, port->path, failure);

  g_autoptr (GPtrArray) ports = kit_port_list ();
  for (guint i = 0; i < ports->len; i++) {
    const KitPortInfo *info = ports->pdata[i];

    if (is_same_board (port, info)) {
      g_autoptr (GPtrArray) before = g_steal_pointer (&port->listed);

      port->listed = g_ptr_array_ref (ports);
      if (connect_to (port, info->path, failure))
        return TRUE;
      /* Its permissions may not be set yet; it must still look new at the next try. */
      g_ptr_array_unref (port->listed);
      port->listed = g_steal_pointer (&before);
    }
  }
  return FALSE;
}

static gpointer
read_until_closed (gpointer data)
{
  KitPort *port = data;
  guint8 bytes[512];
  gint64 last_read_us = port->opened_us;
  gint64 late_until_us = 0;

  while (!g_atomic_int_get (&port->closing)) {
    if (port->handle == NULL) {
      int failure = 0;
      gboolean back = reconnect (port, &failure);

      g_atomic_int_set (&port->taken, !back && failure == kit_port_failure_busy);
      if (back)
        port->func (KIT_PORT_BACK, NULL, 0, g_get_monotonic_time (), port->user_data);
      last_read_us = g_get_monotonic_time ();
      continue;
    }

    gssize count = port->transport->read (port->handle, bytes, sizeof bytes, READ_TIMEOUT_MS);
    gint64 read_us = g_get_monotonic_time ();

    /* A stall that began just after an empty read, or that interrupted one, is still a stall at the next. */
    if (read_us - last_read_us > STALL_US)
      late_until_us = read_us + CATCH_UP_US;
    last_read_us = read_us;
    if (count > 0) {
      port->func (read_us < late_until_us ? KIT_PORT_LATE_BYTES : KIT_PORT_BYTES, bytes, count, read_us,
                  port->user_data);
    } else if (count < 0) {
      disconnect (port);
      g_ptr_array_unref (port->listed);
      port->listed = kit_port_list ();
      port->func (KIT_PORT_LOST, NULL, 0, g_get_monotonic_time (), port->user_data);
    }
  }
  return NULL;
}

KitPort *
kit_port_open (const char *path, int baud, KitPortFunc func, gpointer user_data, GError **error)
{
  KitPort *port = g_new (KitPort, 1);
  int failure = 0;

  *port = (KitPort){ .baud = baud, .func = func, .user_data = user_data, .listed = kit_port_list () };
  g_mutex_init (&port->mutex);
  const KitPortInfo *info = kit_port_list_find (port->listed, path);
  if (info != NULL) {
    port->usb_vendor = info->usb_vendor;
    port->usb_product = info->usb_product;
    port->usb_serial = g_strdup (info->usb_serial);
  }
  if (!connect_to (port, info != NULL ? info->path : path, &failure)) {
    g_propagate_error (error, kit_port_error_new (path, failure));
    kit_port_close (port);
    return NULL;
  }
  port->opened_us = g_get_monotonic_time ();
  port->thread = g_thread_new ("port", read_until_closed, port);
  return port;
}

void
kit_port_close (KitPort *port)
{
  g_atomic_int_set (&port->closing, TRUE);
  if (port->thread != NULL)
    g_thread_join (port->thread);
  disconnect (port);
  g_mutex_clear (&port->mutex);
  g_ptr_array_unref (port->listed);
  g_free (port->usb_serial);
  g_free (port->path);
  g_free (port);
}

void
kit_port_write (KitPort *port, const guint8 *bytes, gsize length)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&port->mutex);

  if (port->handle != NULL)
    port->transport->write (port->handle, bytes, length);
}

gboolean
kit_port_is_taken (KitPort *port)
{
  return g_atomic_int_get (&port->taken);
}

char *
kit_port_dup_path (KitPort *port)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&port->mutex);

  return g_strdup (port->path);
}
