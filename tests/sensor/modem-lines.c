/* Preloaded, this answers the modem-line requests that libserialport makes and a pseudo-terminal refuses. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <sys/ioctl.h>

int
ioctl (int fd, unsigned long request, ...)
{
  int (*next) (int, unsigned long, ...) = dlsym (RTLD_NEXT, "ioctl");
  va_list arguments;

  va_start (arguments, request);
  void *argument = va_arg (arguments, void *);
  va_end (arguments);
  if (request == TIOCMGET)
    *(int *) argument = 0;
  return request == TIOCMGET || request == TIOCMBIS || request == TIOCMBIC ? 0 : next (fd, request, argument);
}
