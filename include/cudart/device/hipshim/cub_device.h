/* CUB's algorithms for the whole device. hipCUB's return HIP's status, whose numbers differ. */
#include <tuple>
#include <utility>

namespace hipshim {
template <class Call, class Tuple, size_t... Index>
hipError_t call_on_null_stream(Call call, Tuple arguments, std::index_sequence<Index...>) {
  if (std::get<sizeof...(Index)>(arguments) != 0) return hipErrorInvalidValue;
  return call(std::get<Index>(arguments)..., hipshim_stream(nullptr));
}

template <class Argument> decltype(auto) for_hipcub(Argument &&argument) {
  if constexpr (std::is_same_v<std::decay_t<Argument>, hipStream_t>) {
    return hipshim_stream(argument);
  } else {
    return std::forward<Argument>(argument);
  }
}

/* A stream written as 0 or NULL arrives here as an integer, which no longer converts. */
template <class Call, class... Arguments> cudaError_t call_hipcub(Call call, Arguments &&...arguments) {
  typedef std::tuple_element_t<sizeof...(Arguments) - 1, std::tuple<Arguments...>> Last;
  if constexpr (std::is_integral_v<Last> && !std::is_invocable_v<Call, Arguments...>) {
    const auto others = std::make_index_sequence<sizeof...(Arguments) - 1>();
    return hipshim_from_hipError(call_on_null_stream(call, std::tie(arguments...), others));
  } else {
    return hipshim_from_hipError(call(for_hipcub(std::forward<Arguments>(arguments))...));
  }
}
}

/* `Hip` is a parameter so that an algorithm that this release of hipCUB lacks fails only where it is called. */
#define HIPSHIM_CUB_CALL(...)                                                                                  \
  (void *storage, size_t &bytes, Arguments &&...arguments) {                                                   \
    const auto call = [&](auto &&...all) -> decltype(Hip::__VA_ARGS__(storage, bytes, all...)) {               \
      return Hip::__VA_ARGS__(storage, bytes, all...);                                                         \
    };                                                                                                         \
    return hipshim::call_hipcub(call, std::forward<Arguments>(arguments)...);                                  \
  }
#define HIPSHIM_CUB(name) template <class... Arguments, class Hip = Twin> static cudaError_t name HIPSHIM_CUB_CALL(name)
#define HIPSHIM_CUB_BY_CHANNEL(name)                                           \
  template <int Channels, int Active, class... Arguments, class Hip = Twin> \
  static cudaError_t name HIPSHIM_CUB_CALL(template name<Channels, Active>)

namespace cub {
struct DeviceAdjacentDifference {
  typedef hipcub::DeviceAdjacentDifference Twin;
  HIPSHIM_CUB(SubtractLeft) HIPSHIM_CUB(SubtractLeftCopy) HIPSHIM_CUB(SubtractRight) HIPSHIM_CUB(SubtractRightCopy)
};
struct DeviceCopy {
  typedef hipcub::DeviceCopy Twin;
  HIPSHIM_CUB(Batched)
};
struct DeviceHistogram {
  typedef hipcub::DeviceHistogram Twin;
  HIPSHIM_CUB(HistogramEven) HIPSHIM_CUB(HistogramRange) HIPSHIM_CUB_BY_CHANNEL(MultiHistogramEven)
  HIPSHIM_CUB_BY_CHANNEL(MultiHistogramRange)
};
struct DeviceMemcpy {
  typedef hipcub::DeviceMemcpy Twin;
  HIPSHIM_CUB(Batched)
};
struct DeviceMergeSort {
  typedef hipcub::DeviceMergeSort Twin;
  HIPSHIM_CUB(SortKeys) HIPSHIM_CUB(SortKeysCopy) HIPSHIM_CUB(SortPairs) HIPSHIM_CUB(SortPairsCopy)
  HIPSHIM_CUB(StableSortKeys) HIPSHIM_CUB(StableSortKeysCopy) HIPSHIM_CUB(StableSortPairs)
};
struct DevicePartition {
  typedef hipcub::DevicePartition Twin;
  HIPSHIM_CUB(Flagged) HIPSHIM_CUB(If)
};
struct DeviceRadixSort {
  typedef hipcub::DeviceRadixSort Twin;
  HIPSHIM_CUB(SortKeys) HIPSHIM_CUB(SortKeysDescending) HIPSHIM_CUB(SortPairs) HIPSHIM_CUB(SortPairsDescending)
};
struct DeviceReduce {
  typedef hipcub::DeviceReduce Twin;
  HIPSHIM_CUB(ArgMax) HIPSHIM_CUB(ArgMin) HIPSHIM_CUB(Max) HIPSHIM_CUB(Min) HIPSHIM_CUB(Reduce) HIPSHIM_CUB(ReduceByKey)
  HIPSHIM_CUB(Sum) HIPSHIM_CUB(TransformReduce)
};
struct DeviceRunLengthEncode {
  typedef hipcub::DeviceRunLengthEncode Twin;
  HIPSHIM_CUB(Encode) HIPSHIM_CUB(NonTrivialRuns)
};
struct DeviceScan {
  typedef hipcub::DeviceScan Twin;
  HIPSHIM_CUB(ExclusiveScan) HIPSHIM_CUB(ExclusiveScanByKey) HIPSHIM_CUB(ExclusiveSum) HIPSHIM_CUB(ExclusiveSumByKey)
  HIPSHIM_CUB(InclusiveScan) HIPSHIM_CUB(InclusiveScanByKey) HIPSHIM_CUB(InclusiveScanInit) HIPSHIM_CUB(InclusiveSum)
  HIPSHIM_CUB(InclusiveSumByKey)
};
struct DeviceSegmentedRadixSort {
  typedef hipcub::DeviceSegmentedRadixSort Twin;
  HIPSHIM_CUB(SortKeys) HIPSHIM_CUB(SortKeysDescending) HIPSHIM_CUB(SortPairs) HIPSHIM_CUB(SortPairsDescending)
};
struct DeviceSegmentedReduce {
  typedef hipcub::DeviceSegmentedReduce Twin;
  HIPSHIM_CUB(ArgMax) HIPSHIM_CUB(ArgMin) HIPSHIM_CUB(Max) HIPSHIM_CUB(Min) HIPSHIM_CUB(Reduce) HIPSHIM_CUB(Sum)
};
struct DeviceSegmentedSort {
  typedef hipcub::DeviceSegmentedSort Twin;
  HIPSHIM_CUB(SortKeys) HIPSHIM_CUB(SortKeysDescending) HIPSHIM_CUB(SortPairs) HIPSHIM_CUB(SortPairsDescending)
  HIPSHIM_CUB(StableSortKeys) HIPSHIM_CUB(StableSortKeysDescending) HIPSHIM_CUB(StableSortPairs)
  HIPSHIM_CUB(StableSortPairsDescending)
};
struct DeviceSelect {
  typedef hipcub::DeviceSelect Twin;
  HIPSHIM_CUB(Flagged) HIPSHIM_CUB(FlaggedIf) HIPSHIM_CUB(If) HIPSHIM_CUB(Unique) HIPSHIM_CUB(UniqueByKey)
};
}
