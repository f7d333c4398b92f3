// Linked into the static binary. glibc would load the modules that /etc/nsswitch.conf names, such as
// myhostname or systemd, and they crash in a static program. These sources are built in.
#include <nss.h>

__attribute__((constructor)) static void use_built_in_sources(void) {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("passwd", "files");
}
