#include "lcr/odds/simulator/lanes.h"

#if LCR_LANES_X86 || LCR_LANES_ARM
#define LANES 16
#define LANES_PLAY lcr_lanes_play_128
#include "lcr/odds/simulator/lanes_kernel.h"
#endif
