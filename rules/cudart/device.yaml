# The names of device code. `port`, `explain` and `report` read this list, and a test keeps it in step with
# include/cudart/device. docs/kernels.md has the keys.

# What the compiler defines and reads.
- {names: __global__, shim: wraps, marks_kernels: true, reason: It also records the kernel's compute capability.}
- {names: __device__ __host__ __shared__ __constant__ __syncthreads, shim: leaves, reason: It is HIP's own.}
- names: __CUDA_ARCH__ __CUDA_ARCH_LIST__
  shim: adds
  kind: arch
  reason: HIP does not define it, so the code that it guards would vanish. Under the shim it is the compute capability that the build asks for.
  advice: &architecture Test __HIP_DEVICE_COMPILE__, or __gfx90a__ and its kin.
- {names: CUB_PTX_ARCH, shim: leaves, kind: arch, reason: &undefined 'HIP does not define it, so `#if` takes it for 0.', advice: *architecture}
- names: __CUDACC__
  shim: adds
  hip: __HIPCC__
  role: compiler
  kind: arch
  reason: HIP's compiler has a macro of its own.
  advice: &both The file tests that too, so this one stays, and is never defined. See that HIP's branch does all the work.
- {names: __CUDACC_RTC__, shim: leaves, hip: __HIPCC_RTC__, role: compiler, kind: arch, reason: hipRTC has a macro of its own., advice: *both}
- {names: __CUDACC_RDC__, shim: leaves, hip: __CLANG_RDC__, reason: clang has a macro of its own.}
- names: __NVCC__ __CUDACC_VER_{MAJOR,MINOR,BUILD}__
  shim: adds
  kind: version
  reason: HIP does not define it, so `#if` would take it for 0.
  advice: &version Test HIP_VERSION or __HIPCC__ too.
- {names: CUB_VERSION, shim: leaves, kind: version, reason: *undefined, advice: *version}
- names: __CUDACC_{DEBUG,EXTENDED_LAMBDA,RELAXED_CONSTEXPR}__ __CUDA_NO_BFLOAT16_CONVERSIONS__
  shim: leaves
  kind: arch
  reason: HIP neither defines nor reads it, so the code that it guards may vanish.
  advice: &compiler Test __HIPCC__ too.
- names: __CUDA_NO_HALF_{OPERATORS,CONVERSIONS}__
  shim: adds
  host: true
  from: __CUDA_*
  hip: __HIP_$1
  reason: HIP has a switch of its own. The shim honours CUDA's when it is given with -D.
- names: __CUDA_NO_{HALF2,BFLOAT16,BFLOAT162}_OPERATORS__
  shim: adds
  host: true
  kind: arch
  reason: HIP does not read this switch. The shim honours it when it is given with -D.
  advice: *compiler
- {names: _COOPERATIVE_GROUPS_H_ __MATH_CONSTANTS_H__, shim: adds, kind: arch, reason: HIP does not define this include guard., advice: *compiler}
- names: __launch_bounds__
  shim: corrects
  role: second-argument
  kind: launch-bounds
  reason: The second argument is blocks per multiprocessor in CUDA, and warps per execution unit in HIP.
  advice: Convert it, or drop it as the shim does.
- {names: __maxnreg__ __grid_constant__, shim: adds, reason: 'HIP lacks this hint, and the shim drops it.', advice: Remove it.}
- {names: __builtin_align__, shim: adds, hip: __align__, reason: HIP has only the other name.}
- names: asm __asm __asm__
  shim: leaves
  role: assembly
  kind: inline-ptx
  reason: PTX passes a syntax check, and does not assemble for AMD GPUs.
  advice: Write it in C++, or with a builtin.

# Variables and vectors.
- names: threadIdx blockIdx blockDim gridDim
  shim: wraps
  reason: It converts to the shim's uint3 and to dim3. A copy made with `auto` can only be read; convert it to uint3 for more.
- {names: warpSize, shim: wraps, reason: 'It is an int: 32 or 64, as the GPU has.'}
- names: '{,u}{char,short,int,long,longlong}{1,2,3,4} {float,double}{1,2,3,4}'
  shim: wraps
  host: true
  role: vector
  reason: HIP's has element-wise operators. The shim's is a plain struct, so a program's own operators are the ones that run.
- {names: clock clock64, shim: leaves, reason: It counts the cycles of AMD's GPU.}

# Warps.
- names: __shfl{,_up,_down,_xor}_sync __{any,all}_sync __reduce_{add,min,max,and,or,xor}_sync __syncwarp
  shim: corrects
  role: mask
  kind: warp-mask
  reason: A warp has 32 or 64 lanes on AMD GPUs, and HIP's masks have 64 bits.
  advice: Widen the mask, and use warpSize for 32.
  refused_on: &wide GPUs with 64 lanes (gfx9). Use a cooperative_groups::thread_block_tile<32>, or build for gfx10 or later.
- names: __activemask __ballot{,_sync} __match_{any,all}_sync
  shim: corrects
  kind: warp-mask
  reason: HIP's masks have 64 bits, this result too, and an unsigned int drops the upper lanes.
  advice: Use unsigned long long and __popcll.
  refused_on: *wide
- names: __shfl{,_up,_down,_xor} __any __all
  shim: corrects
  role: intrinsic
  kind: note
  reason: HIP's spans the GPU's warp, which may have 64 lanes.
  refused_on: *wide
- {names: __uni_sync, shim: adds, role: intrinsic, reason: &lacking HIP lacks it., refused_on: *wide}
- names: cooperative_groups
  shim: corrects
  role: namespace
  kind: note
  reason: HIP's groups lack reduce, the scans and memcpy_async, and their masks have 64 bits.

# Integers.
- names: min max
  shim: corrects
  role: intrinsic
  kind: note
  reason: In host code HIP's takes only int, and truncates the rest. It takes no mixed types.
  advice: Call std's there.
- {names: umin umax, shim: adds, from: u*, hip: std::$1<unsigned int>, role: intrinsic, reason: *lacking}
- {names: llmin llmax, shim: adds, from: ll*, hip: std::$1<long long>, role: intrinsic, reason: *lacking}
- {names: ullmin ullmax, shim: adds, from: ull*, hip: std::$1<unsigned long long>, role: intrinsic, reason: *lacking}
- names: __popc{,ll} __ffs{,ll} __umul24
  shim: corrects
  kind: note
  reason: HIP's result differs in signedness, which changes comparisons and shifts.
- names: __hadd
  shim: corrects
  kind: note
  reason: On integers, HIP's overflows on the way, and in ROCm 5.7 gives only 0 or 1.
- names: __{rhadd,uhadd,urhadd,sad}
  shim: corrects
  reason: HIP's overflows on the way, or is wrong in ROCm 5.7.
  advice: Compute it in 64 bits.
- names: __dp4a __dp2a_{lo,hi} __nanosleep __trap __brkpt
    __v{add,sub,haddu,neg,negss,abs,absss,addss,addus,subss,subus}{2,4} __v{absdiff,avg,min,max,sad}{s,u}{2,4}
    __v{set,cmp}{eq,ne}{2,4} __v{set,cmp}{lt,le,gt,ge}{s,u}{2,4}
  shim: adds
  role: intrinsic
  reason: *lacking

# Floating point.
- names: __{f,d}{add,sub,mul}_rn
  shim: corrects
  kind: note
  reason: HIP's may be fused into a multiply-add.
  advice: Compile with -ffp-contract=off where that matters.
- {names: '__f{div,rcp,sqrt,rsqrt}_rn', shim: corrects, kind: note, reason: HIP's may be approximate.}
- {names: __saturatef, shim: corrects, kind: note, reason: 'HIP''s keeps a NaN, where CUDA''s gives 0.'}
- names: __{float,double}2{int,uint,ll,ull}_{rn,rz,ru,rd} __half2{short,ushort,int,uint,ll,ull}_rz
  shim: corrects
  kind: note
  reason: HIP's is undefined for a NaN and outside the integer's range, where CUDA's saturates.
- names: __{f,d}{add,sub,mul,div,rcp,sqrt}_{rz,ru,rd} __fma{,f}_{rz,ru,rd}
  shim: refuses
  kind: no-twin
  reason: ROCm's arithmetic rounds only to nearest.
  advice: Use the _rn form if that will do.
- names: '{rsqrt,rcbrt,normcdf}{,f}'
  shim: corrects
  role: intrinsic
  kind: note
  reason: HIP has it only in device code, where nvcc gives it to the host too.

# Halves and bfloat16.
- names: h2rcp
  shim: corrects
  before: '6.0'
  kind: raw-half2
  reason: Before ROCm 6.0, HIP's gives the reciprocals of the raw bits.
  advice: The ported file refuses to compile there. Use __h2div, or a later ROCm.
- names: __half2 half2 make_half2 __{float22,float2,floats2}half2_rn __{half,halves,high,highs,low,lows}2half2
    __lowhigh2highlow __h2div __h{abs,neg,isinf,isnan}2 __h{add,sub,mul,fma}2{,_sat} __h{eq,ne,ge,gt,le,lt}{,u}2
    h2{ceil,cos,exp,exp10,exp2,floor,log,log10,log2,rint,rsqrt,sin,sqrt,trunc}
  shim: corrects
  before: '6.0'
  role: pair
  kind: raw-half2
  reason: Before ROCm 6.0 the x and y of HIP's half2 are raw bits.
  advice: The ported file refuses to compile there. Use a later ROCm; or use __low2half and __high2half, and remove the `#error`.
- {names: __half half __half2 half2, shim: leaves, host: true, reason: In code with kernels it is HIP's own type where that is right.}
- names: __half_raw __half2_raw
  shim: corrects
  host: true
  kind: note
  reason: HIP's takes an initializer such as {0x3c00} for a number, where CUDA's holds those bits.
- {names: '{__,}nv_bfloat16{,2}', shim: adds, host: true, from: '*nv_*', hip: __hip_$2, role: type, since: '5.7', reason: &renamed HIP has it under another name.}
- names: __nv_bfloat16{,2}_raw __nv_fp8{,x2,x4}_{e4m3,e5m2,storage_t}
  shim: adds
  host: true
  from: __nv_*
  hip: __hip_$1
  role: type
  since: '6.3'
  reason: HIP's twin has the same encoding. Its FNUZ types have another.
- names: __half2{short,ushort,int,uint,ll,ull}_{rn,ru,rd} __{short,ushort,int,uint,ll,ull}2half_{rz,ru,rd}
  shim: corrects
  reason: HIP's ignores the rounding mode.
  advice: Convert through float.
- names: __float2half_{rz,ru,rd}
  shim: corrects
  kind: note
  reason: On the host, HIP's ignores the rounding mode.
- names: __{short,ushort,int,uint,ll,ull}2half_rn __int2bfloat16_rn __double2bfloat16
    __float22{half,bfloat16}2_rn __{half,bfloat16}22float2
  shim: wraps
  reason: The shim's serves the host too, and deals in the shim's float2.
- names: __half2{char,uchar}_rz __double2half __bfloat162{char,uchar}_rz __bfloat162{short,ushort,int,uint,ll,ull}_{rn,rz,ru,rd}
    __{short,ushort,uint,ll,ull}2bfloat16_{rn,rz,ru,rd} __int2bfloat16_{rz,ru,rd} __float2bfloat16_{rn,rz,ru,rd}
    __{float,floats}2bfloat162_rn make_bfloat162 __h{eq,ne,lt,le,gt,ge}{,u}2_mask __h{max,min}2_nan __hfma{,2}_relu
  shim: adds
  role: intrinsic
  reason: *lacking
- names: __h{eq,ne,lt,le,gt,ge}{,u} __h{max,min}{,_nan} __hisinf __h{add,sub,mul,fma}_sat
  shim: corrects
  kind: note
  reason: HIP's may differ on NaNs, and on the signs of zeros and infinities.
- names: __h{,b}{eq,ne,lt,le,gt,ge}{,u}2 __h{max,min,isnan}2 __h{add,sub,mul,fma}2_sat
  shim: corrects
  reason: HIP's may differ on NaNs and signs, or misread a pair's second half.
  advice: Work on each half.

# Memory.
- names: atomic{Sub,Exch,Min,Max}
  shim: wraps
  reason: It is a template, so that a program's own overloads may stay.
- names: atomicAdd{,_system} atomicCAS atomic{And,Or,Xor}
  shim: corrects
  role: intrinsic
  kind: note
  reason: HIP may lack CUDA's forms for 16 bits, halves, bfloat16, vectors and long long. The compiler will refuse those.
- {names: 'atomic{Inc,Dec}_system', shim: adds, role: intrinsic, reason: *lacking}
- names: atomic{Add,Sub,Exch,Min,Max,Inc,Dec,And,Or,Xor,CAS}_block
  shim: adds
  role: intrinsic
  reason: *lacking
  advice: Use the form without _block.
- {names: __ldg, shim: corrects, role: intrinsic, kind: note, reason: HIP lacks its forms for bfloat16. The compiler will refuse those.}
- {names: __ldca __ldcs, shim: corrects, role: intrinsic, kind: no-twin, reason: HIP has it only for halves., advice: &plain Use a plain access.}
- {names: __ldlu __stwb __stcs, shim: adds, role: intrinsic, reason: *lacking, advice: *plain}
- names: __ldcg
  shim: corrects
  role: intrinsic
  reason: HIP has it only for halves, as a plain load that may miss what other blocks have written.
  advice: &volatile Use a volatile access.
- {names: __ldcv __stcg __stwt, shim: adds, role: intrinsic, reason: *lacking, advice: *volatile}
- names: cudaOccupancyMaxPotentialBlockSize{WithFlags,VariableSMem,VariableSMemWithFlags}
  shim: adds
  from: cuda*
  hip: hip$1
  reason: *renamed

# Textures and surfaces.
- names: tex1Dfetch tex{1D,2D,3D,Cubemap}{,Lod} tex{1D,2D,Cubemap}Layered texCubemapLayeredLod tex{1D,2D}{,Layered}Grad
  shim: wraps
  reason: It takes CUDA's texture objects, and gives the shim's vectors.
- {names: tex2Dgather, shim: corrects, reason: HIP's numbers the channels from alpha., advice: Check the last argument.}
- {names: 'tex{1D,2D}LayeredLod', shim: refuses, reason: HIP's ignores the level.}
- {names: tex3DGrad, shim: refuses, reason: HIP's ignores the first gradient.}
- {names: 'texCubemap{,Layered}Grad', shim: refuses, reason: HIP's always gives zero.}
- names: surf{1D,2D,3D,Cubemap}{read,write}
  shim: corrects
  reason: HIP's converts a texel by the surface's format, where CUDA's moves its bytes.
  advice: Give it the type of that format.
- {names: 'surf{1D,2D,Cubemap}Layered{read,write}', shim: refuses, reason: HIP's takes the layer for a level of detail.}
- names: cudaBoundaryModeClamp
  shim: refuses
  hip: hipBoundaryModeClamp
  reason: HIP's surfaces do not clamp.
  advice: Clamp the coordinates.
- names: cudaBoundaryModeTrap
  shim: leaves
  hip: hipBoundaryModeTrap
  kind: note
  reason: An access outside a surface reads zero or writes nothing, where CUDA would end the kernel.

# CUB and Thrust.
- {names: cub, shim: adds, hip: hipcub, role: namespace, reason: The shim's has those names of hipCUB that mean the same.}
- {names: 'thrust::cuda system::cuda', shim: adds, hip: hip, reason: *renamed}
- names: cub::Warp{Reduce,Scan,Exchange,Load,Store,MergeSort}
  shim: corrects
  kind: note
  reason: By default hipCUB's warp is the GPU's, which may have 64 lanes.
  advice: Name CUB's 32.
- names: cub::{Load,Store}DirectWarpStriped
  shim: corrects
  reason: hipCUB stripes by the GPU's warp, which may have 64 lanes, where CUB's has 32.
  advice: Check the arrangement.
- {names: 'cub::BlockExchange', shim: corrects, kind: note, reason: 'In its warp-striped exchanges, hipCUB''s warp may have 64 lanes.'}
- names: cub::Device{AdjacentDifference,Copy,Histogram,Memcpy,MergeSort,Partition,RadixSort,Reduce,RunLengthEncode,Scan,Select}
    cub::DeviceSegmented{RadixSort,Reduce,Sort} cub::CachingDeviceAllocator cub::Debug
  shim: wraps
  reason: It deals in CUDA's status and streams.
- {names: 'cub::Device{For,Merge,Spmv,Transform}', shim: lacks, reason: The shim's CUB lacks it.}
- {names: CUB_MIN CUB_MAX, shim: adds, role: intrinsic, reason: hipCUB may lack this name.}
- {names: CubDebug CubDebugExit, shim: adds, reason: hipCUB lacks this name., advice: Check the status yourself.}
- {names: CUB_PTX_WARP_THREADS, shim: adds, reason: hipCUB lacks this name., advice: 'Use warpSize, which may be 64.'}

# math_constants.h
- names: CUDART_INF_F CUDART_NAN_F CUDART_MIN_DENORM_F CUDART_MAX_NORMAL_F CUDART_NEG_ZERO_F CUDART_ZERO_F CUDART_ONE_F
    CUDART_SQRT_HALF_F CUDART_SQRT_HALF_HI_F CUDART_SQRT_HALF_LO_F CUDART_SQRT_TWO_F CUDART_THIRD_F CUDART_PIO4_F
    CUDART_PIO2_F CUDART_3PIO4_F CUDART_2_OVER_PI_F CUDART_SQRT_2_OVER_PI_F CUDART_PI_F CUDART_L2E_F CUDART_L2T_F
    CUDART_LG2_F CUDART_LGE_F CUDART_LN2_F CUDART_LNT_F CUDART_LNPI_F CUDART_TWO_TO_M126_F CUDART_TWO_TO_126_F
    CUDART_NORM_HUGE_F CUDART_TWO_TO_23_F CUDART_TWO_TO_24_F CUDART_TWO_TO_31_F CUDART_TWO_TO_32_F
    CUDART_REMQUO_BITS_F CUDART_REMQUO_MASK_F CUDART_TRIG_PLOSS_F CUDART_INF CUDART_NAN CUDART_NEG_ZERO
    CUDART_MIN_DENORM CUDART_ZERO CUDART_ONE CUDART_SQRT_TWO CUDART_SQRT_HALF CUDART_SQRT_HALF_HI
    CUDART_SQRT_HALF_LO CUDART_THIRD CUDART_TWOTHIRD CUDART_PIO4 CUDART_PIO4_HI CUDART_PIO4_LO CUDART_PIO2
    CUDART_PIO2_HI CUDART_PIO2_LO CUDART_3PIO4 CUDART_2_OVER_PI CUDART_PI CUDART_PI_HI CUDART_PI_LO CUDART_SQRT_2PI
    CUDART_SQRT_2PI_HI CUDART_SQRT_2PI_LO CUDART_SQRT_PIO2 CUDART_SQRT_PIO2_HI CUDART_SQRT_PIO2_LO CUDART_SQRT_2OPI
    CUDART_L2E CUDART_L2E_HI CUDART_L2E_LO CUDART_L2T CUDART_LG2 CUDART_LG2_HI CUDART_LG2_LO CUDART_LGE
    CUDART_LGE_HI CUDART_LGE_LO CUDART_LN2 CUDART_LN2_HI CUDART_LN2_LO CUDART_LNT CUDART_LNT_HI CUDART_LNT_LO
    CUDART_LNPI CUDART_LN2_X_1024 CUDART_LN2_X_1025 CUDART_LN2_X_1075 CUDART_LG2_X_1024 CUDART_LG2_X_1075
    CUDART_TWO_TO_23 CUDART_TWO_TO_52 CUDART_TWO_TO_53 CUDART_TWO_TO_54 CUDART_TWO_TO_M54 CUDART_TWO_TO_M1022
    CUDART_TRIG_PLOSS CUDART_DBL2INT_CVT
  shim: adds
  from: CUDART_*
  hip: HIP_$1
  since: '5.7'
  reason: *renamed
