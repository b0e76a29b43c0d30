#include "launch.h"

#include <cfenv>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <sched.h>
#include <thread>
#include <unordered_map>

#include "progress.h"
#include "turns.h"
#include "workgroup.h"

namespace waveviz {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kWatch = 20ms;
// About how long it takes to hand the turn to another thread.
constexpr auto kHandOver = 30us;

thread_local const Launch *running_launch;
thread_local const Workgroup *running_workgroup;

unsigned cores() {
  cpu_set_t allowed;
  bool known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  return known ? CPU_COUNT(&allowed) : std::thread::hardware_concurrency();
}

void prepare_for_signals() {
  // A handler that held up this thread in the middle of counting would wait for it for ever.
  sigset_t blocked;
  sigfillset(&blocked);
  for (int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGPIPE})
    sigdelset(&blocked, fault);
  pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
  stack_t stack{};
  stack.ss_sp = map_stacks(1);
  stack.ss_size = kStackSize;
  sigaltstack(&stack, nullptr);
}

class Workers {
public:
  void run(const Launch &launch) {
    std::lock_guard one_kernel_at_a_time(launching_);
    std::unique_lock lock(mutex_);
    launch_ = &launch;
    turns_ = Turns(launch);
    survey_ = launch.is_counted ? std::make_unique<Survey>(launch) : nullptr;
    launched_at_ = clock_;
    uint64_t total = launch.grid.volume();
    Progress progress(launch);
    do {
      progress.show(turns_.ended());
      for (uint64_t left = total - turns_.started(); busy_ < cores_ && vacancies_ < left;)
        recruit();
    } while (!ended_.wait_for(lock, kWatch, [&] { return busy_ == 0; }));
  }

private:
  using Lock = std::unique_lock<std::mutex>;

  void recruit() {
    ++busy_;
    if (++vacancies_ > idle_) {
      ++idle_;
      std::thread([this] { work(); }).detach();
    }
    wanted_.notify_one();
  }

  void work() {
    prepare_for_signals();
    // A thread inherits the host's rounding and flushing of denormals, which a GPU does not.
    fesetenv(FE_DFL_ENV);
    note_lasting_thread();
    Workgroup workgroup;
    running_workgroup = &workgroup;
    for (Lock lock(mutex_);;) {
      wanted_.wait(lock, [&] { return vacancies_ > 0; });
      --vacancies_, --idle_;
      running_launch = launch_;
      while (!turns_.all_started()) {
        bool was_of_use = complete_next(workgroup, lock);
        // It is recruited again at the next watch.
        if (!was_of_use && turns_.holder() < turns_.started())
          break;
      }
      running_launch = nullptr;
      ++idle_;
      if (--busy_ == 0) {
        if (survey_)
          survey_->end();
        ended_.notify_one();
      }
    }
  }

  // False if it needed the turn so soon that one thread alone would have been quicker.
  bool complete_next(Workgroup &workgroup, Lock &lock) {
    uint64_t index = turns_.start_next();
    lock.unlock();
    Clock::time_point start = Clock::now();
    workgroup.start(*launch_, launch_->grid.point(index), launched_at_, survey_.get());
    Workgroup::Status status = workgroup.run();
    bool was_of_use = status == Workgroup::Status::Done || Clock::now() - start > kHandOver;
    for (lock.lock(); status != Workgroup::Status::Done; lock.lock()) {
      if (status == Workgroup::Status::Stalled) {
        turns_.pass_on(workgroup.stall());
        if (turns_.holder() == turns_.started())
          recruit();
        wake_holder();
      }
      await_turn(index, lock);
      workgroup.give_turn(turns_.lets_lanes_past());
      lock.unlock();
      status = workgroup.run();
    }
    clock_ = std::max(clock_, workgroup.clock());
    workgroup.add_to_survey();
    turns_.end(index);
    wake_holder();
    return was_of_use;
  }

  void await_turn(uint64_t index, Lock &lock) {
    std::condition_variable woken;
    awaiting_[index] = &woken;
    woken.wait(lock, [&] { return turns_.holder() == index; });
    awaiting_.erase(index);
  }

  void wake_holder() {
    if (auto holder = awaiting_.find(turns_.holder()); holder != awaiting_.end())
      holder->second->notify_one();
  }

  const unsigned cores_ = cores();
  std::mutex launching_, mutex_;
  std::condition_variable wanted_, ended_;
  const Launch *launch_ = nullptr;
  Turns turns_;
  std::unique_ptr<Survey> survey_;
  std::unordered_map<uint64_t, std::condition_variable *> awaiting_; // by workgroup
  // The device's clock: the latest time that any workgroup has reached.
  uint64_t clock_ = 0, launched_at_ = 0;
  unsigned busy_ = 0, vacancies_ = 0, idle_ = 0;
};

} // namespace

void run(const Launch &launch) {
  // Its threads outlive the static destructors.
  static auto *workers = new Workers;
  // A forked child has none of them, and its parent keeps the counts so far.
  [[maybe_unused]] static int once = pthread_atfork(nullptr, nullptr, [] {
    workers = new Workers;
    forget_tallies();
  });
  KernelUnderWay under_way;
  workers->run(launch);
}

const char *running_kernel() { return running_launch ? running_launch->symbol : nullptr; }

const char *running_line() {
  const Segment *segment = running_workgroup->running_segment();
  return segment ? segment->line : "";
}

void crash(const char *why) {
  fflush(stdout);
  fprintf(stderr, "waveviz: %s.\n", why);
  abort();
}

} // namespace waveviz
