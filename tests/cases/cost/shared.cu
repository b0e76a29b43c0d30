// Two kernels call one function. -DMORE makes only the second call it more.
__device__ __attribute__((noinline)) float series(float s, int n) {
  for (int j = 0; j < n; j++)
    s = s * .5f + j;
  return s;
}

__global__ void steady(float *o) { o[threadIdx.x] = series(o[threadIdx.x], 8); }

__global__ void growing(float *o, int n) { o[threadIdx.x] = series(o[threadIdx.x], n); }

int main() {
  float *o;
  cudaMallocManaged(&o, 4 * 64);
  steady<<<1, 64>>>(o);
  growing<<<1, 64>>>(o, 8);
#ifdef MORE
  growing<<<9, 64>>>(o, 8);
#endif
  cudaDeviceSynchronize();
}
