// What ptx_memory.py leaves to the runtime: the kind of an address, and barriers in shared memory.
#include <link.h>
#include <vector>

#include "api.h"
#include "lane.h"

namespace waveviz {

// Where an access goes if its guard is false.
extern "C" {
alignas(32) thread_local char waveviz_unused_memory[32];
}

namespace {

struct Span {
  uintptr_t start, size;
  bool holds(const void *pointer) const { return uintptr_t(pointer) - start < size; }
};

// Shared memory is thread-local, and device code can name nothing else that is.
bool is_shared(const void *pointer) {
  thread_local std::vector<Span> spans;
  thread_local const void *known_for;
  // A library's part is made when a thread first uses it.
  if (auto *segment = running_lane->workgroup->entry; known_for != segment || spans.empty()) {
    known_for = segment;
    spans.clear();
    dl_iterate_phdr(
        [](dl_phdr_info *file, size_t, void *) {
          for (auto &segment : Table<const ElfW(Phdr)>{file->dlpi_phdr, file->dlpi_phnum})
            if (segment.p_type == PT_TLS && file->dlpi_tls_data)
              spans.push_back({uintptr_t(file->dlpi_tls_data), segment.p_memsz});
          return 0;
        },
        nullptr);
  }
  for (Span span : spans)
    if (span.holds(pointer))
      return true;
  return false;
}

bool is_local(const void *pointer) {
  return Span{uintptr_t(running_lane->stack_limit), kStackSize - kStackReserve}.holds(pointer);
}

} // namespace

// ptx_memory.py reads the top bit, which is the phase.
struct Barrier {
  uint64_t pending : 31, expected : 32, phase : 1;
};

DEVICE(bool, "llvm.nvvm.isspacep.shared", (const void *at)) { return is_shared(at); }
DEVICE(bool, "llvm.nvvm.isspacep.local", (const void *at)) { return is_local(at); }
DEVICE(bool, "llvm.nvvm.isspacep.const", (const void *at)) { return is_constant(at); }
DEVICE(bool, "llvm.nvvm.isspacep.global", (const void *at)) {
  return !is_local(at) && !is_shared(at) && !is_constant(at);
}
DEVICE(bool, "llvm.amdgcn.is.shared", (const void *at)) { return is_shared(at); }
DEVICE(bool, "llvm.amdgcn.is.private", (const void *at)) { return is_local(at); }

// A workgroup runs on one thread, so these are atomic as they are.
DEVICE(void, "ptx.mbarrier.atomic_init", (Barrier * barrier, uint64_t count)) {
  *barrier = {count, count, 0};
}
DEVICE(Barrier, "ptx.mbarrier.atomic_arrive", (Barrier * barrier, uint64_t count, uint64_t drops)) {
  Barrier before = *barrier;
  barrier->expected -= drops ? count : 0;
  if ((barrier->pending -= count) == 0)
    *barrier = {barrier->expected, barrier->expected, !before.phase};
  return before;
}

// A cooperative launch has a word in memory, at which its workgroups meet.
static uint64_t workspace() { return uintptr_t(running_lane->workgroup->launch->workspace); }
DEVICE(unsigned, "llvm.nvvm.read.ptx.sreg.envreg1", ()) { return workspace() >> 32; }
DEVICE(unsigned, "llvm.nvvm.read.ptx.sreg.envreg2", ()) { return workspace(); }

} // namespace waveviz
