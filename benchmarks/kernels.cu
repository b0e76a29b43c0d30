// Device code for HIP and CUDA that needs no toolkit. Most of it is the standard library's
// constexpr algorithms, which clang also compiles for the GPU.
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))

#include <stdlib.h>

#include <algorithm>
#include <numeric>

static __device__ int lane() {
#ifdef __AMDGCN__
  return __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x();
#elif defined(__NVPTX__)
  return __nvvm_read_ptx_sreg_ctaid_x() * 256 + __nvvm_read_ptx_sreg_tid_x();
#else
  return 0;
#endif
}

// One row of a ragged array for each lane.
template <class T> __global__ void row_statistics(int rows, const int *start, T *values, T *out) {
  int row = lane();
  if (row >= rows)
    return;
  T *first = values + start[row], *last = values + start[row + 1];
  if (__builtin_expect(first == last, 0))
    return;
  auto [least, most] = std::minmax_element(first, last);
  T range = *most - *least;
  switch (row % 6) {
  case 0:
    std::sort(first, last);
    last = std::unique(first, last);
    break;
  case 1:
    std::nth_element(first, first + (last - first) / 2, last);
    break;
  case 2:
    last = std::partition(first, last, [=](T x) { return x < range; });
    break;
  case 3:
    std::next_permutation(first, last);
    break;
  case 4:
    first = std::search_n(first, last, 3, range);
    break;
  }
  out[row] = std::accumulate(first, last, T(std::is_heap(first, last)));
}

template <class T> __global__ void join(int n, const int *start, const T *keys, T *out, int *sizes) {
  int row = lane();
  if (row + 2 > n)
    return;
  const T *a = keys + start[row], *b = keys + start[row + 1], *end = keys + start[row + 2];
  if (!std::is_sorted(a, b) || std::includes(a, b, b, end) || std::is_permutation(a, b, b, end)) {
    auto [low, high] = std::equal_range(b, end, *a);
    sizes[row] = high - low + (std::search(a, b, low, high) != b);
  } else {
    sizes[row] = std::set_intersection(a, b, b, end, out + start[row]) - out;
  }
}

__global__ void march(int pixels, const float *field, int limit, float *depth) {
  for (int pixel = lane(); pixel < pixels; pixel += 65536) {
    float t = 0;
    int misses = 0;
    for (int step = 0; step < limit; ++step) {
      float distance = field[(pixel + int(t)) % pixels];
      if (distance != distance)
        __builtin_trap();
      if (distance < 1e-3f)
        break;
      if (++misses >= 8) {
        misses = 0;
        depth[pixel] = t;
      }
      t += distance > 4 ? 4 : distance;
    }
    depth[pixel] += t;
  }
}

#define INSTANTIATE(T)                                                                             \
  template __global__ void row_statistics(int, const int *, T *, T *);                             \
  template __global__ void join(int, const int *, const T *, T *, int *);
INSTANTIATE(int)
INSTANTIATE(float)
INSTANTIATE(unsigned char)
INSTANTIATE(long)
