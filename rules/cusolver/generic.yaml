# The generic API, where it has twins.
- match: [cusolverDnXpotr*, cusolverDnXgetr*, cusolverDnXgeqrf*]
  reason: CUDA takes NULL for the default options, and hipSOLVER does not.
  adapter: cusolver/generic.c#with_default_params
  replace: {params: 'params ? params : defaults'}
- match: cusolverDnCreateParams
  since: 1.5.0
  before: 2.2.0
  reason: &no_options No option can be set here, so there is nothing to keep.
  adapter: cusolver/generic.c#CreateParams
- match: cusolverDnDestroyParams
  since: 1.5.0
  before: 2.2.0
  reason: *no_options
  body: return CUSOLVER_STATUS_SUCCESS;

# The generic API, where it has none. getrf and getrs are not here: their pivots have 64 bits, on the device.
- match: cusolverDnXpotrf_bufferSize
  fallback: true
  reason: &by_type Calls the function for the type of A, whose sizes have 32 bits.
  require: &potrf_fits computeType == dataTypeA && HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda)
  adapter: cusolver/generic.c#Xpotrf_bufferSize
- match: cusolverDnXpotrf
  fallback: true
  reason: *by_type
  require: *potrf_fits
  adapter: cusolver/generic.c#Xpotrf
- match: cusolverDnXpotrs
  fallback: true
  reason: *by_type
  require: dataTypeB == dataTypeA && HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(nrhs) && HIPSHIM_FITS_INT(lda) &&
    HIPSHIM_FITS_INT(ldb)
  adapter: cusolver/generic.c#Xpotrs
- match: cusolverDnXgeqrf_bufferSize
  fallback: true
  reason: *by_type
  require: &geqrf_fits dataTypeTau == dataTypeA && computeType == dataTypeA && HIPSHIM_FITS_INT(m) &&
    HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda)
  adapter: cusolver/generic.c#Xgeqrf_bufferSize
- match: cusolverDnXgeqrf
  fallback: true
  reason: *by_type
  require: *geqrf_fits
  adapter: cusolver/generic.c#Xgeqrf
- match: cusolverDnXsyevd_bufferSize
  reason: *by_type
  require: &syevd_fits computeType == dataTypeA && hipshim_is_real_type_of(dataTypeW, dataTypeA) &&
    HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda)
  adapter: cusolver/generic.c#Xsyevd_bufferSize
- match: cusolverDnXsyevd
  reason: *by_type
  require: *syevd_fits
  adapter: cusolver/generic.c#Xsyevd
- match: cusolverDnXsyevdx_bufferSize
  reason: *by_type
  require: &syevdx_fits computeType == dataTypeA && hipshim_is_real_type_of(dataTypeW, dataTypeA) &&
    HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda) && (range != CUSOLVER_EIG_RANGE_I || (HIPSHIM_FITS_INT(il) &&
    HIPSHIM_FITS_INT(iu)))
  adapter: cusolver/generic.c#Xsyevdx_bufferSize
- match: cusolverDnXsyevdx
  reason: *by_type
  require: *syevdx_fits
  adapter: cusolver/generic.c#Xsyevdx
- match: cusolverDnXsygvd_bufferSize
  reason: *by_type
  require: &sygvd_fits dataTypeB == dataTypeA && computeType == dataTypeA && hipshim_is_real_type_of(dataTypeW,
    dataTypeA) && HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda) && HIPSHIM_FITS_INT(ldb)
  adapter: cusolver/generic.c#Xsygvd_bufferSize
- match: cusolverDnXsygvd
  reason: *by_type
  require: *sygvd_fits
  adapter: cusolver/generic.c#Xsygvd
- match: cusolverDnXsygvdx_bufferSize
  reason: Asks the function for the type of A. CUDA gives no range here, so it asks about the whole spectrum.
  require: *sygvd_fits
  adapter: cusolver/generic.c#Xsygvdx_bufferSize
- match: cusolverDnXsygvdx
  reason: *by_type
  require: dataTypeB == dataTypeA && computeType == dataTypeA && hipshim_is_real_type_of(dataTypeW, dataTypeA) &&
    HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda) && HIPSHIM_FITS_INT(ldb) && (range != CUSOLVER_EIG_RANGE_I ||
    (HIPSHIM_FITS_INT(il) && HIPSHIM_FITS_INT(iu)))
  adapter: cusolver/generic.c#Xsygvdx
- match: cusolverDnXgesvd_bufferSize
  reason: *by_type
  require: &gesvd_fits dataTypeU == dataTypeA && dataTypeVT == dataTypeA && computeType == dataTypeA &&
    hipshim_is_real_type_of(dataTypeS, dataTypeA) && HIPSHIM_FITS_INT(m) && HIPSHIM_FITS_INT(n) &&
    HIPSHIM_FITS_INT(lda) && HIPSHIM_FITS_INT(ldu) && HIPSHIM_FITS_INT(ldvt)
  adapter: cusolver/generic.c#Xgesvd_bufferSize
- match: cusolverDnXgesvd
  reason: *by_type
  require: *gesvd_fits
  adapter: cusolver/generic.c#Xgesvd
- match: cusolverDnXgesvdp_bufferSize
  reason: &by_jacobi The same decomposition, by Jacobi's method for the type of A.
  require: &gesvdp_fits dataTypeU == dataTypeA && dataTypeV == dataTypeA && computeType == dataTypeA &&
    hipshim_is_real_type_of(dataTypeS, dataTypeA) && HIPSHIM_FITS_INT(m) && HIPSHIM_FITS_INT(n) &&
    HIPSHIM_FITS_INT(lda) && HIPSHIM_FITS_INT(ldu) && HIPSHIM_FITS_INT(ldv)
  adapter: cusolver/generic.c#Xgesvdp_bufferSize
- match: cusolverDnXgesvdp
  reason: *by_jacobi
  require: *gesvdp_fits
  adapter: cusolver/generic.c#Xgesvdp
- match: cusolverDnXsyevBatched_bufferSize
  reason: *by_jacobi
  require: &syevBatched_fits computeType == dataTypeA && hipshim_is_real_type_of(dataTypeW, dataTypeA) &&
    HIPSHIM_FITS_INT(n) && HIPSHIM_FITS_INT(lda) && HIPSHIM_FITS_INT(lda * n) && HIPSHIM_FITS_INT(batchSize)
  adapter: cusolver/generic.c#XsyevBatched_bufferSize
- match: cusolverDnXsyevBatched
  reason: *by_jacobi
  require: *syevBatched_fits
  adapter: cusolver/generic.c#XsyevBatched

# The generic API's older names, which have no workspace on the host. Nor does hipSOLVER use one.
- match: cusolverDnPotrs
  reason: &older_name An older name of the generic function.
  body: return cusolverDnXpotrs($ARGS);
- match: cusolverDnGetrs
  reason: *older_name
  body: return cusolverDnXgetrs($ARGS);
- match: cusolverDnPotrf
  reason: *older_name
  replace: &no_host_workspace {info: 'NULL, 0, info'}
  body: return cusolverDnXpotrf($ARGS);
- match: cusolverDnGe???
  reason: *older_name
  replace: *no_host_workspace
  body: return cusolverDnXge$1$2$3($ARGS);
- match: cusolverDnSyevd*
  except: '*_bufferSize'
  reason: *older_name
  replace: *no_host_workspace
  body: return cusolverDnXsyevd$1($ARGS);
- match: cusolverDnPotrf_bufferSize
  reason: *older_name
  adapter: cusolver/older_names.c#Potrf_bufferSize
- match: cusolverDnGe*_bufferSize
  reason: *older_name
  adapter: cusolver/older_names.c#Geqrf_bufferSize
- match: cusolverDnSyevd*_bufferSize
  reason: *older_name
  adapter: cusolver/older_names.c#Syevd_bufferSize
