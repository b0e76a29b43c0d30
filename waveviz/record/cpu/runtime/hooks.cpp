// The calls that segments.py adds to device code, and barriers.
#include <utility>

#include "lane.h"

namespace waveviz {

static void check_stack() {
  if (__builtin_frame_address(0) < running_lane->stack_limit)
    crash("a lane has overflowed its stack of 1 MiB");
}

extern "C" {
alignas(1024) thread_local char waveviz_dynamic_shared[kMaxSharedBytes];

void waveviz_log_is_full() { yield(); }

Log *waveviz_enter_function(const Segment *entry) {
  Log &log = running_lane->log;
  check_stack();
  *log.end++ = entry;
  if (log.end > log.limit)
    yield();
  return &log;
}

// The first lane tells where the kernel starts, so that a crash finds its first block counted.
Log *waveviz_enter_kernel(const Segment *entry) {
  Lane &lane = *running_lane;
  if (!std::exchange(lane.workgroup->entry, entry))
    yield();
  check_stack();
  return &lane.log;
}

void waveviz_exit() { yield(&kExit); }

// Lets the other running lanes catch up, for code that talks through memory with no barrier.
void waveviz_pause() { yield(&kPause); }

// A pause before a read that a lane could be spinning on.
void waveviz_poll() { yield(&kPoll); }

// Follows that pause. In one function with it, each return would be mispredicted.
void waveviz_note_poll(const void *address, unsigned bytes) {
  Lane &lane = *running_lane;
  lane.last_poll = {address, bytes};
  lane.findings += lane.last_poll.finding();
}

void waveviz_take_turn() { take_turn(); }
}

static WorkgroupState::Votes barrier(bool vote) {
  WorkgroupState &workgroup = *running_lane->workgroup;
  ++(vote ? workgroup.votes.yes : workgroup.votes.no);
  yield(&kBarrier);
  return workgroup.last_votes;
}

static void check_id(unsigned barrier) {
  if (barrier != 0)
    give_up("named barriers cannot run on the CPU");
}

static void fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// The host's clock would give other counts each time.
static uint64_t nanoseconds() {
  yield(&kPause);
  return running_lane->workgroup->clock;
}

DEVICE(void, "llvm.nvvm.barrier0", ()) { yield(&kBarrier); }
DEVICE(int, "llvm.nvvm.barrier0.popc", (int vote)) { return barrier(vote).yes; }
DEVICE(int, "llvm.nvvm.barrier0.and", (int vote)) { return !barrier(vote).no; }
DEVICE(int, "llvm.nvvm.barrier0.or", (int vote)) { return !!barrier(vote).yes; }
DEVICE(void, "llvm.nvvm.bar.sync", (int id)) { check_id(id), yield(&kBarrier); }
DEVICE(void, "llvm.nvvm.barrier.sync", (int id)) { check_id(id), yield(&kBarrier); }
DEVICE(void, "llvm.nvvm.barrier.cta.sync.all", (int id)) { check_id(id), yield(&kBarrier); }
DEVICE(void, "llvm.nvvm.barrier.cta.sync.aligned.all", (int id)) { check_id(id), yield(&kBarrier); }
DEVICE(int, "llvm.nvvm.barrier.cta.red.popc.aligned.all", (int id, Bit vote)) {
  return check_id(id), barrier(vote).yes;
}
DEVICE(int, "llvm.nvvm.barrier.cta.red.and.aligned.all", (int id, Bit vote)) {
  return check_id(id), !barrier(vote).no;
}
DEVICE(int, "llvm.nvvm.barrier.cta.red.or.aligned.all", (int id, Bit vote)) {
  return check_id(id), !!barrier(vote).yes;
}
DEVICE(void, "llvm.amdgcn.s.barrier", ()) { yield(&kBarrier); }
DEVICE(void, "llvm.amdgcn.wave.barrier", ()) { yield(&kPause); }
// HIP passes these nothing but 0 and 1.
DEVICE(int, "__ockl_wgred_add_i32", (int vote)) { return barrier(vote).yes; }
DEVICE(int, "__ockl_wgred_and_i32", (int vote)) { return !barrier(vote).no; }
DEVICE(int, "__ockl_wgred_or_i32", (int vote)) { return !!barrier(vote).yes; }

// A workgroup runs on one thread, so it needs no fence.
DEVICE(void, "llvm.nvvm.membar.cta", ()) {}
DEVICE(void, "llvm.nvvm.membar.gl", ()) { fence(); }
DEVICE(void, "llvm.nvvm.membar.sys", ()) { fence(); }
DEVICE(void, "__atomic_work_item_fence", (int, int, int scope)) {
  if (scope > __OPENCL_MEMORY_SCOPE_WORK_GROUP)
    fence();
}

DEVICE(void, "llvm.nvvm.nanosleep", ()) { yield(&kPause); }
DEVICE(void, "llvm.amdgcn.s.sleep", ()) { yield(&kPause); }
DEVICE(void, "llvm.nvvm.exit", ()) { yield(&kExit); }
DEVICE(void, "llvm.amdgcn.endpgm", ()) { yield(&kExit); }

// Cooperative groups keep their scratch space in shared memory that the GPU reserves.
DEVICE(unsigned, "llvm.nvvm.read.ptx.sreg.reserved_smem_offset_1", ()) { return 0; }
DEVICE(char *, "ptx.cvta.shared.u64", (uint64_t offset)) {
  alignas(16) static thread_local char reserved[1024];
  if (offset >= sizeof reserved)
    give_up("offsets into shared memory cannot run on the CPU");
  return reserved + offset;
}

// The emulated clock runs at 1 GHz.
DEVICE(uint64_t, "llvm.nvvm.read.ptx.sreg.clock", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.nvvm.read.ptx.sreg.clock64", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.nvvm.read.ptx.sreg.globaltimer", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.amdgcn.s.memtime", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.amdgcn.s.memrealtime", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.readcyclecounter", ()) { return nanoseconds(); }
DEVICE(uint64_t, "llvm.readsteadycounter", ()) { return nanoseconds(); }
DEVICE(uint64_t, "__ockl_cyclectr_u64", ()) { return nanoseconds(); }
DEVICE(uint64_t, "__ockl_steadyctr_u64", ()) { return nanoseconds(); }

} // namespace waveviz
