// One lane, and the ways in which device code hands control back to the scheduler.
#pragma once

#include "fiber.h"
#include "launch.h"
#include "log.h"
#include "partings.h"

// Defines a function that device code knows as `name`. retarget.py adds the same prefix.
#define DEVICE(result, name, parameters) DEVICE_NUMBERED(result, name, parameters, __COUNTER__)
#define DEVICE_NUMBERED(result, name, parameters, n) DEVICE_AS(result, name, parameters, n)
#define DEVICE_AS(result, name, parameters, n)                                                     \
  result device_##n parameters asm("device." name);                                                \
  result device_##n parameters

namespace waveviz {

// LLVM leaves the upper bits of an `i1` argument undefined.
struct Bit {
  unsigned bits;
  operator bool() const { return bits & 1; }
};

struct Lane;

// Lanes that have met for a shuffle, vote or match.
struct Meeting {
  const Lane *lanes; // the whole wave
  Mask present;
  Mask nonzero; // those that offer a value other than 0
};

struct Offer {
  Mask members; // the lanes to wait for; 0 for just those that are running together
  uint64_t value;
  unsigned source;
  uint64_t (*answer)(const Offer &own, const Meeting &meeting);
};

// What the lanes of a workgroup share.
struct WorkgroupState {
  const Launch *launch;
  Dim3 id;
  uint64_t clock; // in nanoseconds, which pass with its waves' steps
  const Segment *entry = nullptr;
  bool has_turn = false;        // see turns.h
  bool lets_lanes_past = false; // since all waves were stuck
  struct Votes {
    unsigned yes, no;
  } votes{}, last_votes{};
};

// An atomic or volatile read, which a lane could be spinning on.
struct Poll {
  const void *address;
  unsigned bytes;

  // A hash of the address and of what it holds now.
  uint64_t finding() const {
    uint64_t found = bytes == 8   ? read<uint64_t>()
                     : bytes == 4 ? read<uint32_t>()
                     : bytes == 2 ? read<uint16_t>()
                     : bytes == 1 ? read<uint8_t>()
                                  : 0;
    found = (found * 0x9e3779b97f4a7c15 + uintptr_t(address)) * 0xbf58476d1ce4e5b9;
    return (found ^ found >> 32) * 0x94d049bb133111eb;
  }

private:
  template <typename T> T read() const { return *static_cast<const volatile T *>(address); }
};

struct Lane {
  Log log;
  void *fiber;
  Lane *follower; // runs when this one yields; the scheduler follows the last
  WorkgroupState *workgroup;
  const char *stack_limit;
  Dim3 id;
  unsigned index; // in its wave
  Poll last_poll;
  uint64_t findings; // the sum of all its polls'
  Offer offer;
  uint64_t answer;
};

inline thread_local Lane *running_lane = nullptr;

// Returns when the wave has followed the lane's log to its end.
inline void yield() {
  Lane *lane = running_lane, *follower = lane->follower;
  *lane->log.end = &kEnd;
  running_lane = follower;
  // Each stack is on a page of its own, so finding it is the slowest part of a switch.
  __builtin_prefetch(follower->follower->fiber);
  waveviz_switch(&lane->fiber, follower->fiber);
}

inline void yield(const Segment *reason) {
  *running_lane->log.end++ = reason;
  yield();
}

// Comes before anything by which workgroups can tell in what order they run.
inline void take_turn() {
  while (!running_lane->workgroup->has_turn)
    yield();
}

inline uint64_t meet(const Offer &offer) {
  running_lane->offer = offer;
  yield(&kMeet);
  return running_lane->answer;
}

} // namespace waveviz
