// Two parallel loops in a row, which LLVM can run in one team of threads.
#include <stdio.h>

enum { CELLS = 1000, STEPS = 50 };
static float heat[CELLS], next[CELLS];

void smooth(void) {
#pragma omp parallel
#pragma omp for nowait
  for (int i = 1; i < CELLS - 1; i++)
    next[i] = (heat[i - 1] + heat[i] + heat[i + 1]) / 3;

#pragma omp parallel
#pragma omp for nowait
  for (int i = 1; i < CELLS - 1; i++)
    heat[i] = next[i];
}

int main(void) {
  heat[CELLS / 2] = 100;
  for (int step = 0; step < STEPS; step++)
    smooth();
  printf("%f\n", heat[CELLS / 2]);
}
