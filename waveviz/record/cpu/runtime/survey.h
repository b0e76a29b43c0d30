// Gathers what the run keeps of the launch that is under way: its cost, its grid and a few waves.
#pragma once

#include <mutex>

#include "kept.h"
#include "launch.h"
#include "trace.h"

namespace waveviz {

class Survey {
public:
  explicit Survey(const Launch &launch);
  // Hands it all to the run.
  void end() { keep(std::move(launch_)); }

private:
  friend class Surveyor;
  const uint64_t index_ = next_launch_index();
  EndedLaunch launch_;
  std::mutex waves_mutex_;
};

// One thread's part in it.
class Surveyor {
public:
  // `survey` is null for a launch that is not counted.
  void start_workgroup(Survey *survey, Dim3 id);
  void end_wave(const Trace &trace);
  void end_workgroup(const Segment &entry);

private:
  Survey *survey_ = nullptr;
  Grid::Workgroup workgroup_;
  uint64_t entry_idle_;
  // What a wave had to beat when this thread last looked. It spares most waves the lock.
  std::optional<WaveSummary> worst_;
  uint64_t lot_to_beat_;
};

} // namespace waveviz
