needs: [cublas, cusparse, cudart]
prefixes: {own: cusolver}
link: {cuda: cusolver, hip: hipsolver, static: [cusolver_static]}

cuda:
  title: cuSOLVER
  include: [cusolverDn.h]
  files: cusolver*.h
  version: [CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH]
  after: |
    #include <cusolverMg.h>
    #include <cusolverRf.h>
    #include <cusolverSp.h>
    #include <cusolverSp_LOWLEVEL_PREVIEW.h>

hip:
  title: hipSOLVER
  include: [hipsolver/hipsolver.h, hipsolver.h]
  files: hipsolver*
  version: [hipsolverVersionMajor, hipsolverVersionMinor, hipsolverVersionPatch]

headers:
  cusolver_common.h: {include: [library_types.h]}
  cusolverDn.h: {include: [stdio.h, cuComplex.h, cublas_v2.h, cusolver_common.h]}
  cusolverMg.h: {include: [cusolverDn.h], no_twin: ROCm has no twin of this header. Replace what the file uses of it.}
  cusolverRf.h: {include: [cuComplex.h, cusolver_common.h, driver_types.h]}
  cusolverSp.h: {include: [cublas_v2.h, cusolver_common.h, cusparse.h]}
  cusolverSp_LOWLEVEL_PREVIEW.h: {include: [cusolverSp.h]}

status:
  type: cusolverStatus_t
  success: CUSOLVER_STATUS_SUCCESS
  unsupported: CUSOLVER_STATUS_NOT_SUPPORTED
  invalid: CUSOLVER_STATUS_INVALID_VALUE
  unknown: CUSOLVER_STATUS_INTERNAL_ERROR
  from_hip:
    HIPSOLVER_STATUS_HANDLE_IS_NULLPTR: CUSOLVER_STATUS_NOT_INITIALIZED
    HIPSOLVER_STATUS_INVALID_ENUM: CUSOLVER_STATUS_INVALID_VALUE

more_functions: [cusolver/generic.yaml]

rules:
  names:
    - {cuda: cusolver*, hip: hipsolver$1, reason: HIP's convention.}
    - {cuda: CUSOLVER*, hip: HIPSOLVER$1, reason: HIP's convention.}
    - {cuda: cusolverDnHandle_t, hip: hipsolverHandle_t, reason: Its two dense APIs share one handle.}
    - {cuda: syevjInfo_t, hip: hipsolverSyevjInfo_t, reason: CUDA's name has no prefix.}
    - {cuda: gesvdjInfo_t, hip: hipsolverGesvdjInfo_t, reason: CUDA's name has no prefix.}
    - {cuda: cusolverRfGetAlgs, hip: hipsolverRfGet_Algs, reason: HIP's spelling.}
    - {cuda: cublas*_t, hip: hipsolver$1_t, reason: hipSOLVER 1.x has its own copies of hipBLAS's enums.}
    - {cuda: CUBLAS_*, hip: HIPSOLVER_$1, reason: hipSOLVER 1.x has its own copies of hipBLAS's enums.}

  functions:
    - match: cusolverDn?gesvdaStridedBatched*
      before: 2.1.0
      unsupported: true
      reason: hipSOLVER returns wrong singular vectors before 2.1.
    - match: cusolverDn?potrsBatched
      reason: CUDA writes one info, and hipSOLVER one for each matrix.
      equal: {batchSize: '1'}
      adapter: cusolver/batched.c#potrsBatched
    - match: [cusolverSpScsrlsvchol, cusolverSpDcsrlsvchol, cusolverDnX*jGetResidual, cusolverDnX*jGetSweeps]
      reason: hipSOLVER copies on the null stream, which does not wait for a non-blocking one.
      first: (void)hipDeviceSynchronize(); /* An error here comes again from the copy. */
    - match: cusolverGetVersion
      reason: Answers as the presented CUDA.
      adapter: cusolver/version.c#GetVersion
    - match: cusolverGetProperty
      reason: Answers as the presented CUDA.
      adapter: cusolver/version.c#GetProperty

    - match: cusolverDnCreate
      since: 2.3.0
      before: 3.0.0
      reason: A new hipSOLVER handle allows results that vary from run to run. cuSOLVER's does not.
      adapter: cusolver/settings.c#Create

    # Twins that do nothing.
    - match: [cusolverDnSetAdvOptions, cusolverRfBatch*]
      unsupported: true
      reason: hipSOLVER declares it, and only returns NOT_SUPPORTED.
    - match: cusolverRfSetAlgs
      reason: &fixed_setting hipSOLVER cannot change this setting, so only the one in force can be had.
      adapter: cusolver/settings.c#RfSetAlgs
    - match: cusolverRfSetMatrixFormat
      reason: *fixed_setting
      adapter: cusolver/settings.c#RfSetMatrixFormat
    - match: cusolverRfSetNumericProperties
      reason: *fixed_setting
      adapter: cusolver/settings.c#RfSetNumericProperties
    - match: cusolverRfSetResetValuesFastMode
      reason: *fixed_setting
      adapter: cusolver/settings.c#RfSetResetValuesFastMode

    # Workspaces. CUDA spells the length in two ways.
    - match: [cusolverDn?potrf_bufferSize, cusolverDn?getrf_bufferSize, cusolverDn?gebrd_bufferSize]
      except: cusolverDnX*
      before: 3.0.0
      reason: &in_bytes hipSOLVER measures the workspace in bytes here, and CUDA in elements.
      adapter: cusolver/workspace.c#bufferSize_in_Lwork
    - match: [cusolverDn?potri_bufferSize, cusolverDn?geqrf_bufferSize, cusolverDn?gesvd*_bufferSize,
        cusolverDn?or*_bufferSize, cusolverDn?un*_bufferSize, cusolverDn?sy*_bufferSize, cusolverDn?he*_bufferSize]
      except: cusolverDnX*
      before: 3.0.0
      reason: *in_bytes
      adapter: cusolver/workspace.c#bufferSize_in_lwork
    - match: cusolverDn?gesvdaStridedBatched
      before: 3.0.0
      reason: &destroys hipSOLVER destroys A, which CUDA only reads.
      require: &apart batchSize <= 1 || strideA >= (long long)lda * n
      equal: &one {batchSize: '1', m: '0'}
      adapter: cusolver/workspace.c#gesvdaStridedBatched
      replace: {lwork: 'hipshim_bytes_offered(lwork, sizeof(hipshim_element_$1))'}
    - match: cusolverDn?gesvdaStridedBatched
      reason: *destroys
      require: *apart
      equal: *one
      adapter: cusolver/workspace.c#gesvdaStridedBatched
    - match: [cusolverDn?potrf, cusolverDn?geqrf, cusolverDn?gebrd]
      except: cusolverDnX*
      before: 3.0.0
      reason: *in_bytes
      replace: {Lwork: 'hipshim_bytes_offered(Lwork, sizeof(hipshim_element_$1))'}
    - match: [cusolverDn?potri, cusolverDn?gesvd*, cusolverDn?or*, cusolverDn?un*, cusolverDn?sy*, cusolverDn?he*]
      except: [cusolverDnX*, '*_bufferSize']
      before: 3.0.0
      reason: *in_bytes
      replace: {lwork: 'hipshim_bytes_offered(lwork, sizeof(hipshim_element_$1))'}

    # gesv and gels. The first letter is the precision of the data, and the second the lowest that may be used.
    - match: cusolverDn??ge??
      call: hipsolverDn$1$1ge$3$4
      reason: hipSOLVER factors A in place at full precision. CUDA may do so too, and then gives -1 iterations.
      then: if (shim_status == CUSOLVER_STATUS_SUCCESS && iter) *iter = -1;
    - match: cusolverDn??ge??_bufferSize
      call: hipsolverDn$1$1ge$3$4_bufferSize
      reason: The work is done at full precision.

  history:
    - match: [hipsolver*, HIPSOLVER_*]
      except: hipsolverDn?gesvda*
      since: 1.5.0
      reason: ROCm 5.3 has these as ROCm 5.5 does.
    - {match: hipsolverDn?gesvda*, since: 1.6.0, reason: New in ROCm 5.4.}
    - {match: [hipsolverRf*, HIPSOLVERRF_*, HIPSOLVER_STATUS_ZERO_PIVOT], since: 1.8.0, reason: New in ROCm 5.6.}
    - match: [hipsolverDn*, HIPBLAS_*, HIPSOLVER_OP_?, HIPSOLVER_FILL_MODE_*, HIPSOLVER_SIDE_*]
      since: 2.0.0
      reason: ROCm 6.0 replaced its copies of hipBLAS's enums by hipBLAS's.
    - {match: [hipsolverSp*, HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED], since: 2.1.0, reason: New in ROCm 6.1.}
    - {match: [hipsolverDn*Params, hipsolverDnXgetr*], since: 2.2.0, reason: New in ROCm 6.2.}
    - match: [hipsolverDnXpotr*, hipsolverDnXgeqrf*, hipsolverDn?etDeterministicMode, HIPSOLVER_*DETERMINISTIC_RESULTS]
      since: 2.3.0
      reason: New in ROCm 6.3.
    - {match: hipsolverSp?csrlsvqr, since: 2.4.0, reason: New in ROCm 6.4.}
    - {match: [hipsolverSpCcsrlsvqr, hipsolverSpZcsrlsvqr], since: 3.0.0, reason: New in ROCm 7.0.}

  notes:
    - match: cusolverDnCreate
      note: hipSOLVER reports a bad argument by its status alone. No function's `info` is ever negative.
    - match: cusolverDn?gesvdaStridedBatched
      note: hipSOLVER does not write the norms of the residuals, `h_R_nrmF`.
    - match: [cusolverDnXgesvdp, cusolverDnXsyevBatched]
      note: It waits for the device, as it frees the state of the iteration.
    - match: cusolverSpCreate
      note: hipSOLVER may load rocSPARSE and SuiteSparse's CHOLMOD only now, and fails without them.
    - match: [cusolverSpScsrlsvchol*, cusolverSpDcsrlsvchol*]
      note: hipSOLVER reorders by AMD where RCM is asked for, and takes `tol` as the size of entries to drop.
    - match: [cusolverSpScsrlsvchol, cusolverSpDcsrlsvchol]
      note: hipSOLVER may leave `singularity` at -1 though the matrix is not positive definite.
