#define ID (blockIdx.x * blockDim.x + threadIdx.x)
#ifndef ROUNDS
#define ROUNDS (ID % 32 * 8)
#endif
__device__ __noinline__ int spin(int rounds) {
  int x = 0;
  for (int i = 0; i < rounds; i++)
    x = x * 31 + i;
  return x;
}
__device__ __noinline__ int relay(int x) { return spin(2) + x; }
__global__ void even(int *out) { out[ID] = spin(64); }
__global__ void ragged(int *out) { out[ID] = spin(ROUNDS); }
__global__ void odd(int *out) {
  if (ID & 1)
    out[ID] = relay(ID);
}
int main() {
  int *out;
  cudaMalloc(&out, 4 * 256);
  even<<<4, 64>>>(out);
  ragged<<<4, 64>>>(out);
  odd<<<4, 64>>>(out);
  cudaDeviceSynchronize();
}
