"""Calls CuPy's own cusparse module, built in the current directory."""

import importlib
import os
import sys
from unittest.mock import Mock

from recorder import hip

# As in every ROCm since 6.0.
HIP_R_64F, HIP_R_16BF = 1, 14
HIPSPARSE_ORDER_ROW = 2
HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_64I = 2, 3
HIPSPARSE_STATUS_ZERO_PIVOT = 9
CUDA_R_64F, CUDA_R_16BF = 1, 14

# The stand-in has only the functions that are called, and CuPy's top level serves only to log.
sys.setdlopenflags(os.RTLD_LAZY)
sys.modules["cupy"] = Mock()
sys.path.insert(0, os.getcwd())
cusparse = importlib.import_module("cupy_backends.cuda.libs.cusparse")


def create_csc():
    index_types = cusparse.CUSPARSE_INDEX_64I, cusparse.CUSPARSE_INDEX_32I
    base = cusparse.CUSPARSE_INDEX_BASE_ONE
    return cusparse.createCsc(3, 4, 5, 0x10, 0x20, 0x30, *index_types, base, CUDA_R_64F)


def a_function_found_by_dlsym():
    hip.outputs[0] = 0x7000
    assert create_csc() == 0x7000
    hip.check_only_call(
        "hipsparseCreateCsc",
        rows=3,
        cols=4,
        nnz=5,
        offsets=0x10,
        indices=0x20,
        values=0x30,
        offset_type=HIPSPARSE_INDEX_64I,
        index_type=HIPSPARSE_INDEX_32I,
        base=1,
        type=HIP_R_64F,
    )


def dn_mat_get_writes_its_enums_back():
    hip.outputs[:3] = 6, HIP_R_16BF, HIPSPARSE_ORDER_ROW
    matrix = cusparse.dnMatGet(0x7000)
    hip.check_only_call("hipsparseDnMatGet", descr=0x7000)
    assert (matrix.rows, matrix.valueType) == (6, CUDA_R_16BF)
    assert matrix.order == cusparse.CUSPARSE_ORDER_ROW


def an_error_has_hips_name():
    hip.next_status = HIPSPARSE_STATUS_ZERO_PIVOT
    message = "no error"
    try:
        create_csc()
    except cusparse.CuSparseError as error:
        message = str(error)
    assert "HIPSPARSE_STATUS_ZERO_PIVOT" in message, message


a_function_found_by_dlsym()
dn_mat_get_writes_its_enums_back()
an_error_has_hips_name()
