#include "fiber.h"

#include <sys/mman.h>

#include "program.h"

// The switch ends in a jump. A return would be predicted to go where this lane has just come to,
// but the next lane is still one segment behind.
#if defined(__x86_64__)
constexpr int kSavedWords = 8, kResumeWord = 6;
asm(R"(
  .pushsection .text
  .globl waveviz_switch
  .hidden waveviz_switch
  .type waveviz_switch, @function
  .p2align 6
waveviz_switch:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  pop %rcx
  jmp *%rcx
  .popsection
)");
#elif defined(__aarch64__)
constexpr int kSavedWords = 20, kResumeWord = 11;
asm(R"(
  .pushsection .text
  .globl waveviz_switch
  .hidden waveviz_switch
  .type waveviz_switch, %function
  .p2align 6
waveviz_switch:
  stp x19, x20, [sp, #-160]!; stp x21, x22, [sp, #16]; stp x23, x24, [sp, #32]
  stp x25, x26, [sp, #48]; stp x27, x28, [sp, #64]; stp x29, x30, [sp, #80]
  stp d8, d9, [sp, #96]; stp d10, d11, [sp, #112]
  stp d12, d13, [sp, #128]; stp d14, d15, [sp, #144]
  mov x2, sp; str x2, [x0]
  mov sp, x1
  ldp d14, d15, [sp, #144]; ldp d12, d13, [sp, #128]
  ldp d10, d11, [sp, #112]; ldp d8, d9, [sp, #96]
  ldp x29, x30, [sp, #80]; ldp x27, x28, [sp, #64]; ldp x25, x26, [sp, #48]
  ldp x23, x24, [sp, #32]; ldp x21, x22, [sp, #16]; ldp x19, x20, [sp], #160
  br x30
  .popsection
)");
#else
#error "waveviz records on x86-64 and AArch64 CPUs only"
#endif

namespace waveviz {

char *map_stacks(unsigned count) {
  size_t size = count * kStackSize;
  void *stacks = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (stacks == MAP_FAILED)
    stop_program("there is no address space left for the lanes' stacks", "raise `ulimit -v`.");
  // A lane touches a page or two.
  madvise(stacks, size, MADV_NOHUGEPAGE);
  return static_cast<char *>(stacks);
}

void *new_fiber(char *top, void (*body)()) {
  void **saved = reinterpret_cast<void **>(top) - kSavedWords;
  saved[kResumeWord] = reinterpret_cast<void *>(body);
  return saved;
}

} // namespace waveviz
