#include "program.h"

#include <cstdio>
#include <cstdlib>
#include <link.h>
#include <pthread.h>
#include <unistd.h>
#include <utility>
#include <vector>

#include "launch.h"
#include "tally.h"

namespace waveviz {
namespace {

// Units come here before this file's constructors have run.
std::vector<const Module *> &modules() {
  static auto *all = new std::vector<const Module *>;
  return *all;
}

// Shared memory is thread-local, and glibc takes that out of each new thread's stack.
void make_room_for_shared_memory() {
  pthread_attr_t defaults;
  size_t size;
  pthread_getattr_default_np(&defaults);
  pthread_attr_getstacksize(&defaults, &size);
  dl_iterate_phdr(
      [](dl_phdr_info *file, size_t, void *size) {
        for (auto &segment : Table<const ElfW(Phdr)>{file->dlpi_phdr, file->dlpi_phnum})
          *static_cast<size_t *>(size) += segment.p_type == PT_TLS ? segment.p_memsz : 0;
        return 0;
      },
      &size);
  pthread_attr_setstacksize(&defaults, size);
  pthread_setattr_default_np(&defaults);
}

} // namespace

const Symbol *Module::find(const std::string &name) const {
  for (const Symbol &symbol : symbols)
    if (name == symbol.name)
      return &symbol;
  return nullptr;
}

unsigned wave_size() {
  static const unsigned size = [] {
    const char *asked = getenv("WAVEVIZ_WAVE_SIZE");
    unsigned size = asked ? atoi(asked) : modules().empty() ? 32 : modules()[0]->wave_size;
    if (size != 32 && size != 64) {
      fputs("waveviz: WAVEVIZ_WAVE_SIZE must be 32 or 64.\n", stderr);
      _exit(2);
    }
    return size;
  }();
  return size;
}

const char *architecture() { return modules().empty() ? "sm_80" : modules()[0]->architecture; }

void begin_counting() {
  static const auto *backend = new Backend{"cpu",          std::string("CPU, as ") + architecture(),
                                           wave_size(),    collect,
                                           running_kernel, running_line};
  begin(*backend);
}

extern "C" void waveviz_add_module(Module *module) {
  static uint32_t segments = 0;
  for (Segment &segment : module->segments)
    segment.number = segments++;
  modules().push_back(module);
}

// Each unit calls this after all in its program or library have been added.
extern "C" void waveviz_start() {
  static bool has_started = false;
  if (!std::exchange(has_started, true))
    make_room_for_shared_memory();
}

} // namespace waveviz
