// A library that Python opens cannot define `_exit` for Python, so the callers' global offset
// tables are edited instead. A call that is missed leaves the run partial: one in a static program,
// in a library opened after the last one with probes, or `_exit` under AddressSanitizer.
#include "writer.h"

#include <alloca.h>
#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

namespace waveviz {
namespace {

#if defined(__x86_64__)
constexpr unsigned kCall = R_X86_64_JUMP_SLOT, kAddress = R_X86_64_GLOB_DAT;
#elif defined(__aarch64__)
constexpr unsigned kCall = R_AARCH64_JUMP_SLOT, kAddress = R_AARCH64_GLOB_DAT;
#else
constexpr unsigned kCall = ~0u, kAddress = ~0u;
#endif

using Words = char *const *;

// This file's own table is edited too, so it calls the C library through these.
struct {
  void (*exit)(int);
  int (*execv)(const char *, Words);
  int (*execvp)(const char *, Words);
  int (*execve)(const char *, Words, Words);
  int (*execvpe)(const char *, Words, Words);
  int (*fexecve)(int, Words, Words);
  int (*daemon)(int, int);
} real;

void exiting(int status) {
  if (getpid() == state().process)
    state().exit_status = status & 255;
  save(Occasion::AbruptExit);
  real.exit(status);
}

// It returns if it fails, and `daemon` also in the new process.
template <auto kFunction, typename... Arguments> int replacing(Arguments... arguments) {
  save(Occasion::Exec);
  int result = (real.*kFunction)(arguments...), error = errno;
  resume();
  errno = error;
  return result;
}

// For execl() and its kin. The environment, if there is one, follows the last word's null.
template <auto kFunction, bool kHasEnvironment> int listing(const char *file, char *first, ...) {
  va_list rest;
  size_t count = 1;
  va_start(rest, first);
  for (char *word = first; word; word = va_arg(rest, char *))
    count++;
  Words environment = kHasEnvironment ? va_arg(rest, Words) : environ;
  va_end(rest);
  auto **words = static_cast<char **>(alloca(count * sizeof(char *)));
  va_start(rest, first);
  for (size_t at = 0; at < count; at++)
    words[at] = at ? va_arg(rest, char *) : first;
  va_end(rest);
  return replacing<kFunction>(file, Words(words), environment);
}

using Real = decltype(real);
struct Redirection {
  const char *name;
  void *to;
};

void *redirection_of(const char *name) {
  static const Redirection all[] = {
      {"_exit", (void *)exiting},
      {"_Exit", (void *)exiting},
      {"execv", (void *)replacing<&Real::execv, const char *, Words>},
      {"execvp", (void *)replacing<&Real::execvp, const char *, Words>},
      {"execve", (void *)replacing<&Real::execve, const char *, Words, Words>},
      {"execvpe", (void *)replacing<&Real::execvpe, const char *, Words, Words>},
      {"fexecve", (void *)replacing<&Real::fexecve, int, Words, Words>},
      {"execl", (void *)listing<&Real::execve, false>},
      {"execlp", (void *)listing<&Real::execvpe, false>},
      {"execle", (void *)listing<&Real::execve, true>},
      {"daemon", (void *)replacing<&Real::daemon, int, int>},
  };
  for (const Redirection &each : all)
    if (strcmp(name, each.name) == 0)
      return each.to;
  return nullptr;
}

// The loader has made the whole pages of `sealed` read-only.
void store(uintptr_t address, void *value, uintptr_t sealed, uintptr_t sealed_end) {
  uintptr_t size = getpagesize(), page = address & -size;
  bool is_sealed = page >= (sealed & -size) && page < (sealed_end & -size);
  if (is_sealed && mprotect(reinterpret_cast<void *>(page), size, PROT_READ | PROT_WRITE) != 0)
    return;
  *reinterpret_cast<void **>(address) = value;
  if (is_sealed)
    mprotect(reinterpret_cast<void *>(page), size, PROT_READ);
}

int redirect_in(dl_phdr_info *file, size_t, void *) {
  uintptr_t base = file->dlpi_addr, sealed = 0, sealed_end = 0, values[DT_NUM] = {};
  for (auto *segment = file->dlpi_phdr; segment < file->dlpi_phdr + file->dlpi_phnum; segment++) {
    uintptr_t start = base + segment->p_vaddr;
    if (segment->p_type == PT_GNU_RELRO)
      sealed = start, sealed_end = start + segment->p_memsz;
    if (segment->p_type == PT_DYNAMIC)
      for (auto *entry = reinterpret_cast<ElfW(Dyn) *>(start); entry->d_tag; entry++)
        if (entry->d_tag > 0 && entry->d_tag < DT_NUM)
          values[entry->d_tag] = entry->d_un.d_val;
  }
  // The loader has relocated them, unless the segment is read-only.
  auto address = [&](int tag) { return values[tag] + (values[tag] < base ? base : 0); };
  auto *symbols = reinterpret_cast<ElfW(Sym) *>(address(DT_SYMTAB));
  auto *names = reinterpret_cast<char *>(address(DT_STRTAB));
  for (auto [table, size] : {std::pair(DT_JMPREL, DT_PLTRELSZ), std::pair(DT_RELA, DT_RELASZ)}) {
    auto *first = reinterpret_cast<ElfW(Rela) *>(address(table));
    for (auto *each = first; each < first + values[size] / sizeof *each; each++) {
      unsigned type = ELF64_R_TYPE(each->r_info);
      if (type != kCall && type != kAddress)
        continue;
      const ElfW(Sym) &symbol = symbols[ELF64_R_SYM(each->r_info)];
      if (void *to =
              symbol.st_shndx == SHN_UNDEF ? redirection_of(names + symbol.st_name) : nullptr)
        store(base + each->r_offset, to, sealed, sealed_end);
    }
  }
  return 0;
}

template <typename Function> bool find(Function &function, const char *name) {
  return (function = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name)));
}

} // namespace

void redirect_exits() {
  if (find(real.exit, "_exit") && find(real.execv, "execv") && find(real.execvp, "execvp") &&
      find(real.execve, "execve") && find(real.execvpe, "execvpe") &&
      find(real.fexecve, "fexecve") && find(real.daemon, "daemon"))
    dl_iterate_phdr(redirect_in, nullptr);
}

} // namespace waveviz
