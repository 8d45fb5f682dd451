/* CUB's algorithms for a block and for a warp. */
namespace cub {
using hipcub::BlockAdjacentDifference, hipcub::BlockDiscontinuity, hipcub::BlockHistogram,
    hipcub::BlockLoad, hipcub::BlockMergeSort, hipcub::BlockRadixRank, hipcub::BlockRadixSort, hipcub::BlockReduce,
    hipcub::BlockRunLengthDecode, hipcub::BlockScan, hipcub::BlockShuffle, hipcub::BlockStore;
using hipcub::LoadDirectBlocked, hipcub::LoadDirectStriped, hipcub::StoreDirectBlocked, hipcub::StoreDirectStriped;

using hipcub::BlockHistogramAlgorithm, hipcub::BLOCK_HISTO_ATOMIC, hipcub::BLOCK_HISTO_SORT;
using hipcub::BlockLoadAlgorithm, hipcub::BLOCK_LOAD_DIRECT, hipcub::BLOCK_LOAD_STRIPED, hipcub::BLOCK_LOAD_VECTORIZE,
    hipcub::BLOCK_LOAD_TRANSPOSE, hipcub::BLOCK_LOAD_WARP_TRANSPOSE, hipcub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
using hipcub::BlockStoreAlgorithm, hipcub::BLOCK_STORE_DIRECT, hipcub::BLOCK_STORE_STRIPED,
    hipcub::BLOCK_STORE_VECTORIZE, hipcub::BLOCK_STORE_TRANSPOSE, hipcub::BLOCK_STORE_WARP_TRANSPOSE,
    hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED;
using hipcub::BlockReduceAlgorithm, hipcub::BLOCK_REDUCE_RAKING, hipcub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
    hipcub::BLOCK_REDUCE_WARP_REDUCTIONS;
using hipcub::BlockScanAlgorithm, hipcub::BLOCK_SCAN_RAKING, hipcub::BLOCK_SCAN_RAKING_MEMOIZE,
    hipcub::BLOCK_SCAN_WARP_SCANS;
using hipcub::WarpLoadAlgorithm, hipcub::WARP_LOAD_DIRECT, hipcub::WARP_LOAD_STRIPED, hipcub::WARP_LOAD_VECTORIZE,
    hipcub::WARP_LOAD_TRANSPOSE;
using hipcub::WarpStoreAlgorithm, hipcub::WARP_STORE_DIRECT, hipcub::WARP_STORE_STRIPED, hipcub::WARP_STORE_VECTORIZE,
    hipcub::WARP_STORE_TRANSPOSE;

/* By default hipCUB's warp is the hardware's, which may have 64 lanes. CUB's has 32. */
template <class T, int Lanes = 32, int = 0> using WarpReduce = hipcub::WarpReduce<T, Lanes>;
template <class T, int Lanes = 32, int = 0> using WarpScan = hipcub::WarpScan<T, Lanes>;
template <class T, int Items, int Lanes = 32, int = 0> using WarpExchange = hipcub::WarpExchange<T, Items, Lanes>;
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Lanes = 32, int = 0>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Lanes>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Lanes = 32, int = 0>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Lanes>;
template <class Key, int Items, int Lanes = 32, class Value = hipcub::NullType, int = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value>;
}
