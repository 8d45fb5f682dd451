"""Calls the example's binding, built in the current directory on a hipSPARSE before 3.0."""

import importlib
import os
import sys
from contextlib import closing

from recorder import hip

HIP_R_64F = 1
HIPSPARSE_ORDER_ROW = 0  # CUDA's is 2.

sys.path.insert(0, os.getcwd())
dense = importlib.import_module("dense")

hip.outputs[0] = 0x7000
with closing(dense.Matrix(2, 3, 0x10, dense.Order.ROW)) as matrix:
    hip.check_only_call(
        "hipsparseCreateDnMat",
        rows=2,
        cols=3,
        ld=3,
        values=0x10,
        type=HIP_R_64F,
        order=HIPSPARSE_ORDER_ROW,
    )
    hip.outputs[:3] = 2, HIP_R_64F, HIPSPARSE_ORDER_ROW
    assert matrix.order() is dense.Order.ROW
    hip.check_only_call("hipsparseDnMatGet", descr=0x7000)
hip.check_only_call("hipsparseDestroyDnMat", descr=0x7000)
