// Two variants of one kernel, which differ in the loop's bound alone.
__device__ float halved(float s) { return s * .5f; }

__global__ void ragged(float *o) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float s = o[i];
  for (int j = 0; j < i % 32; j++)
    s = halved(s) + j;
  o[i] = s;
}

__global__ void even(float *o) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float s = o[i];
  for (int j = 0; j < i / 32; j++)
    s = halved(s) + j;
  o[i] = s;
}

int main() {
  float *o;
  cudaMallocManaged(&o, 4 * 256);
#ifndef EVEN
  ragged<<<2, 128>>>(o);
#endif
#ifndef RAGGED
  even<<<2, 128>>>(o);
#endif
  cudaDeviceSynchronize();
}
